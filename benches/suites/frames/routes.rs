//! Routes and ranges, on a terrain and a router that are made beforehand.

use std::cell::RefCell;
use std::hint::black_box;

use gridreach_core::{Cell, Grid, Moves, Terrain};
use gridreach_generate::Rng;

use crate::common::flat_search::FlatSearch;
use crate::common::{best_of_each, largest_region};

const NEAR_PAIRS: usize = 2000;
const FAR_PAIRS: usize = 12;
const WALK: usize = 40;
const RANGE: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// Between the two ends of a random walk.
    Near,
    /// The cells within [`RANGE`].
    Range,
    /// Between any two cells of the largest region.
    Far,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ground {
    Level,
    /// In patches of 8×8, of which six in ten cost 1, and the rest 2 to 9.
    Costly,
}

pub(crate) struct Job {
    pub title: &'static str,
    pub kind: Kind,
    moves: Moves,
    ground: Ground,
}

const fn job(title: &'static str, kind: Kind, moves: Moves, ground: Ground) -> Job {
    Job { title, kind, moves, ground }
}

pub(crate) const JOBS: &[Job] = &[
    job("Near, four moves", Kind::Near, Moves::Four, Ground::Level),
    job("Near, eight moves", Kind::Near, Moves::Eight, Ground::Level),
    job("Near, octile", Kind::Near, Moves::Octile, Ground::Level),
    job("Near, four moves with costs", Kind::Near, Moves::Four, Ground::Costly),
    job("Near, octile with costs", Kind::Near, Moves::Octile, Ground::Costly),
    job("Range, four moves", Kind::Range, Moves::Four, Ground::Level),
    job("Range, octile", Kind::Range, Moves::Octile, Ground::Level),
    job("Far, four moves", Kind::Far, Moves::Four, Ground::Level),
    job("Far, eight moves", Kind::Far, Moves::Eight, Ground::Level),
    job("Far, octile", Kind::Far, Moves::Octile, Ground::Level),
    job("Far, four moves with costs", Kind::Far, Moves::Four, Ground::Costly),
    job("Far, octile with costs", Kind::Far, Moves::Octile, Ground::Costly),
];

/// A job on one map.
pub(crate) struct Setup {
    kind: Kind,
    terrain: Terrain,
    pairs: Vec<[Cell; 2]>,
}

impl Job {
    pub(crate) fn on(&self, open: &Grid) -> Setup {
        let (rng, size) = (&mut Rng::new(1), open.size());
        let mut terrain = Terrain::new(open.clone()).with_moves(self.moves);
        if self.ground == Ground::Costly {
            let across = size.cols().div_ceil(8);
            let mut cost = || if rng.below(10) < 6 { 1 } else { 2 + rng.below(8) as u8 };
            let patches: Vec<u8> = (0..size.rows().div_ceil(8) * across).map(|_| cost()).collect();
            terrain = terrain.with_costs(
                size.cells().map(|cell| patches[cell.row / 8 * across + cell.col / 8]).collect(),
            );
        }
        let largest = largest_region(open);
        let pair = |_| {
            let from = any_of(&largest, rng);
            if self.kind == Kind::Far {
                return [from, any_of(&largest, rng)];
            }
            let step = |here, _| rng.pick(&terrain.neighbours(here).collect::<Vec<_>>());
            [from, (0..WALK).fold(from, step)]
        };
        let pairs =
            (0..if self.kind == Kind::Far { FAR_PAIRS } else { NEAR_PAIRS }).map(pair).collect();
        Setup { kind: self.kind, terrain, pairs }
    }
}

pub(crate) fn any_of(cells: &Grid, rng: &mut Rng) -> Cell {
    loop {
        let cell = Cell::new(rng.below(cells.size().rows()), rng.below(cells.size().cols()));
        if cells.contains(cell) {
            return cell;
        }
    }
}

impl Setup {
    /// Microseconds for the rival, and for a router. Each hands back cells.
    pub(crate) fn race(&self) -> Vec<f64> {
        let (flat, router) =
            (RefCell::new(FlatSearch::new(&self.terrain)), RefCell::new(self.terrain.router()));
        let theirs = |&[from, to]: &[Cell; 2]| match self.kind {
            Kind::Range => flat.borrow_mut().range(from, RANGE),
            Kind::Near | Kind::Far => flat.borrow_mut().route(from, to),
        };
        let ours = |&[from, to]: &[Cell; 2]| match self.kind {
            Kind::Range => self.range(from),
            Kind::Near | Kind::Far => {
                router.borrow_mut().route(from, to).expect("a route").cells().collect()
            }
        };
        for pair in &self.pairs {
            let (found, mut expected) = (ours(pair), theirs(pair));
            if self.kind == Kind::Range {
                expected.sort();
                assert_eq!(found, expected);
            } else {
                assert!(
                    (self.cost(&found) - self.cost(&expected)).abs() < 1e-4,
                    "the costs differ for {pair:?}"
                );
            }
        }
        best_of_each(
            &self.pairs,
            &[&|pair| _ = black_box(theirs(pair)), &|pair| _ = black_box(ours(pair))],
        )
    }

    /// Microseconds through the terrain, and through a router.
    pub(crate) fn time(&self) -> Vec<f64> {
        let router = RefCell::new(self.terrain.router());
        if self.kind == Kind::Range {
            return best_of_each(&self.pairs, &[&|&[from, _]| _ = black_box(self.range(from))]);
        }
        best_of_each(
            &self.pairs,
            &[&|&[from, to]| _ = black_box(self.terrain.route(from, to)), &|&[from, to]| {
                black_box(router.borrow_mut().route(from, to));
            }],
        )
    }

    fn range(&self, from: Cell) -> Vec<Cell> {
        self.terrain.distances_within(&[from], RANGE).cells().collect()
    }

    fn cost(&self, route: &[Cell]) -> f64 {
        let (costs, cols) = (self.terrain.costs(), self.terrain.size().cols());
        let step = |[from, to]: &[Cell; 2]| {
            let is_long =
                self.terrain.moves() == Moves::Octile && from.row != to.row && from.col != to.col;
            let cost = costs.map_or(1, |costs| costs[to.row * cols + to.col]);
            f64::from(cost) * if is_long { std::f64::consts::SQRT_2 } else { 1.0 }
        };
        route.array_windows().map(step).sum()
    }
}
