//! Routes, ranges and distance fields, on a terrain and a router that are made beforehand.

use std::cell::RefCell;
use std::hint::black_box;

use gridreach_core::{Cell, Grid, Moves, Router, Terrain};
use gridreach_generate::Rng;

use crate::common::flat_search::FlatSearch;
use crate::common::{best_of_each, largest_region};

const RANGE: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// A route between the two ends of a random walk of 40 steps.
    Near,
    /// A route between the two ends of a random walk of 400 steps.
    Middling,
    /// A route between any two cells of the largest region.
    Far,
    /// A far route, after `Router::precompute`.
    Precomputed,
    /// The cells within [`RANGE`] of one cell.
    Range,
    /// The distance from one cell to every other.
    Field,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Costs {
    Uniform,
    /// In patches of 8×8, of which six in ten cost 1, and the rest 2 to 9.
    Patches,
}

pub(crate) struct Job {
    pub title: &'static str,
    pub kind: Kind,
    moves: Moves,
    costs: Costs,
}

const fn job(title: &'static str, kind: Kind, moves: Moves, costs: Costs) -> Job {
    Job { title, kind, moves, costs }
}

pub(crate) const JOBS: &[Job] = &[
    job("Near, four moves", Kind::Near, Moves::Four, Costs::Uniform),
    job("Near, eight moves", Kind::Near, Moves::Eight, Costs::Uniform),
    job("Near, octile", Kind::Near, Moves::Octile, Costs::Uniform),
    job("Near, four moves with costs", Kind::Near, Moves::Four, Costs::Patches),
    job("Near, octile with costs", Kind::Near, Moves::Octile, Costs::Patches),
    job("Middling, four moves", Kind::Middling, Moves::Four, Costs::Uniform),
    job("Middling, four moves with costs", Kind::Middling, Moves::Four, Costs::Patches),
    job("Far, four moves", Kind::Far, Moves::Four, Costs::Uniform),
    job("Far, eight moves", Kind::Far, Moves::Eight, Costs::Uniform),
    job("Far, octile", Kind::Far, Moves::Octile, Costs::Uniform),
    job("Far, four moves with costs", Kind::Far, Moves::Four, Costs::Patches),
    job("Far, octile with costs", Kind::Far, Moves::Octile, Costs::Patches),
    job("Precomputed, four moves with costs", Kind::Precomputed, Moves::Four, Costs::Patches),
    job("Precomputed, octile with costs", Kind::Precomputed, Moves::Octile, Costs::Patches),
    job("Range, four moves", Kind::Range, Moves::Four, Costs::Uniform),
    job("Range, octile", Kind::Range, Moves::Octile, Costs::Uniform),
    job("Field, octile", Kind::Field, Moves::Octile, Costs::Uniform),
    job("Field, four moves with costs", Kind::Field, Moves::Four, Costs::Patches),
    job("Field, eight moves with costs", Kind::Field, Moves::Eight, Costs::Patches),
    job("Field, octile with costs", Kind::Field, Moves::Octile, Costs::Patches),
];

/// A job on one map.
pub(crate) struct Setup {
    kind: Kind,
    pub terrain: Terrain,
    pairs: Vec<Pair>,
}

/// The ends of a route. A range and a field use only the first.
#[derive(Clone, Copy, Debug)]
struct Pair {
    from: Cell,
    to: Cell,
}

impl Job {
    pub(crate) fn on(&self, open: &Grid) -> Setup {
        let (rng, size) = (&mut Rng::new(1), open.size());
        let mut terrain = Terrain::new(open.clone()).with_moves(self.moves);
        if self.costs == Costs::Patches {
            let across = size.cols().div_ceil(8);
            let mut cost = || if rng.below(10) < 6 { 1 } else { 2 + rng.below(8) as u8 };
            let patches: Vec<u8> = (0..size.rows().div_ceil(8) * across).map(|_| cost()).collect();
            terrain = terrain.with_costs(
                size.cells().map(|cell| patches[cell.row / 8 * across + cell.col / 8]).collect(),
            );
        }
        let count = match self.kind {
            Kind::Near | Kind::Range => 2000,
            Kind::Middling => 500,
            Kind::Far | Kind::Precomputed => 12,
            Kind::Field => 3,
        };
        let (largest, mut pairs) = (largest_region(open), Vec::new());
        for _ in 0..count {
            let from = any_of(&largest, rng);
            let to = match self.kind {
                Kind::Near => random_walk(&terrain, from, 40, rng),
                Kind::Middling => random_walk(&terrain, from, 400, rng),
                Kind::Far | Kind::Precomputed => any_of(&largest, rng),
                Kind::Range | Kind::Field => from,
            };
            pairs.push(Pair { from, to });
        }
        Setup { kind: self.kind, terrain, pairs }
    }
}

fn random_walk(terrain: &Terrain, from: Cell, steps: usize, rng: &mut Rng) -> Cell {
    (0..steps).fold(from, |here, _| rng.pick(&terrain.neighbours(here).collect::<Vec<_>>()))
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
    /// Microseconds for the rival, and for gridreach.
    pub(crate) fn race(&self) -> Vec<f64> {
        let rival = &RefCell::new(FlatSearch::new(&self.terrain));
        match self.kind {
            Kind::Range => self.race_ranges(rival),
            Kind::Field => self.race_fields(rival),
            Kind::Near | Kind::Middling | Kind::Far | Kind::Precomputed => self.race_routes(rival),
        }
    }

    /// Each side hands back the cells of the route.
    fn race_routes(&self, rival: &RefCell<FlatSearch>) -> Vec<f64> {
        let router = RefCell::new(self.router());
        let theirs = |pair: &Pair| rival.borrow_mut().route(pair.from, pair.to);
        let ours = |pair: &Pair| -> Vec<Cell> {
            router.borrow_mut().route(pair.from, pair.to).expect("a route").cells().collect()
        };
        for pair in &self.pairs {
            let error = (self.cost(&ours(pair)) - self.cost(&theirs(pair))).abs();
            assert!(error < 1e-4, "the costs differ for {pair:?}");
        }
        self.time_both(theirs, ours)
    }

    fn race_ranges(&self, rival: &RefCell<FlatSearch>) -> Vec<f64> {
        let theirs = |pair: &Pair| rival.borrow_mut().range(pair.from, RANGE);
        for pair in &self.pairs {
            let mut expected = theirs(pair);
            expected.sort();
            assert_eq!(self.range(pair), expected);
        }
        self.time_both(theirs, |pair| self.range(pair))
    }

    /// The rival leaves the field in tables that it keeps, while gridreach allocates a new one.
    fn race_fields(&self, rival: &RefCell<FlatSearch>) -> Vec<f64> {
        let theirs = |pair: &Pair| rival.borrow_mut().fill(pair.from);
        let ours = |pair: &Pair| self.terrain.distances(&[pair.from]);
        for pair in &self.pairs {
            theirs(pair);
            let field = ours(pair);
            for cell in self.terrain.size().cells() {
                let [found, expected] = [field.cost_to(cell), rival.borrow().distance(cell)];
                let error = (found.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs();
                assert!(error < 1e-4, "the distances to {cell} differ");
            }
        }
        self.time_both(theirs, ours)
    }

    fn time_both<A, B>(&self, first: impl Fn(&Pair) -> A, second: impl Fn(&Pair) -> B) -> Vec<f64> {
        best_of_each(
            &self.pairs,
            &[&|pair| _ = black_box(first(pair)), &|pair| _ = black_box(second(pair))],
        )
    }

    /// Microseconds through the terrain, and through a router.
    pub(crate) fn time(&self) -> Vec<f64> {
        if self.kind == Kind::Range {
            return best_of_each(&self.pairs, &[&|pair| _ = black_box(self.range(pair))]);
        }
        let router = RefCell::new(self.router());
        self.time_both(
            |pair| self.terrain.route(pair.from, pair.to),
            |pair| router.borrow_mut().route(pair.from, pair.to),
        )
    }

    pub(crate) fn router(&self) -> Router {
        let mut router = self.terrain.router();
        if self.kind == Kind::Precomputed {
            router.precompute();
        }
        router
    }

    fn range(&self, pair: &Pair) -> Vec<Cell> {
        self.terrain.distances_within(&[pair.from], RANGE).cells().collect()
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
