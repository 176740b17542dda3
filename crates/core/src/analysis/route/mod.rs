//! Shortest routes.

mod breadth_first;
mod hadlock;

use crate::analysis::bfs::{Bfs, TARGET};
use crate::solve::sample::Sample;
use crate::solve::search::Open;
use crate::{Cell, Direction, Grid, Moves, Terrain};

/// A walk from one cell to another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    start: Cell,
    end: Cell,
    steps: Vec<Direction>,
}

impl Route {
    pub(crate) const fn new(start: Cell, end: Cell, steps: Vec<Direction>) -> Self {
        Self { start, end, steps }
    }

    /// The first cell.
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// The last cell.
    pub const fn end(&self) -> Cell {
        self.end
    }

    /// The steps, of which there are none if the walk ends where it starts.
    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    /// Its length in cells, where a diagonal step counts √2.
    pub fn length(&self) -> f64 {
        let diagonals = self.steps.iter().filter(|step| step.down() * step.right() != 0).count();
        (self.steps.len() - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2
    }

    /// The cells at which it turns.
    pub fn corners(&self) -> impl Iterator<Item = Cell> + '_ {
        let turns = self.steps.array_windows().map(|[before, after]| before != after);
        self.cells().skip(1).zip(turns).filter_map(|(cell, turns)| turns.then_some(cell))
    }

    /// The cells on the way, with both ends.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(self.start), move |&cell| {
            Some(steps.next()?.wrapping_step(cell))
        })
    }
}

impl Terrain {
    /// A shortest route from `from` to `to`, if there is one. Which of several is not promised.
    /// Linear time.
    pub fn route(&self, from: Cell, to: Cell) -> Option<Route> {
        let safe = self.safe();
        if let Some(water) = self.afloat(&[from]) {
            water.route(from, to)
        } else if !self.open().contains(to) {
            None
        } else if self.moves() == Moves::Four
            && safe.contains(from)
            && safe.contains(to)
            && !Sample::of(Open::Bits(safe)).is_corridors()
        {
            hadlock::route(safe, from, to)
        } else {
            let mut bfs = Bfs::new(self, &[from]);
            let target = bfs.index(to);
            bfs.states[target] |= TARGET;
            breadth_first::route(bfs, self.moves())
        }
    }

    /// A shortest route from any of `starts` to any of `targets`, if there is one. Which of
    /// several is not promised. Linear time.
    ///
    /// # Panics
    /// If `targets` differs from the map in size.
    pub fn route_to_any(&self, starts: &[Cell], targets: &Grid) -> Option<Route> {
        assert_eq!(self.size(), targets.size(), "the grids differ in size");
        if let (&[from], &[to]) = (starts, &targets.cells().take(2).collect::<Vec<_>>()[..]) {
            return self.route(from, to);
        }
        if let Some(water) = self.afloat(starts) {
            let routes = [water, self.land()].map(|ground| ground.route_to_any(starts, targets));
            return routes.into_iter().flatten().min_by_key(|route| route.steps.len());
        }
        let mut bfs = Bfs::new(self, starts);
        bfs.flag(targets, TARGET);
        breadth_first::route(bfs, self.moves())
    }
}
