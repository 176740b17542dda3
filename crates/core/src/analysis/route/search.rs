//! The choice of search for a route.

use super::jumps::JumpSearch;
use super::{Route, breadth_first, hadlock};
use crate::analysis::bfs::{Bfs, TARGET};
use crate::analysis::distances::corridors::Corridors;
use crate::memory::zeroed;
use crate::solve::sample::Sample;
use crate::solve::search::Open;
use crate::{Cell, Grid, Moves, Solver, Terrain};

impl Terrain {
    /// A best route from `from` to `to`, if there is one: the cheapest if there are costs, and else the
    /// shortest. Of those with eight moves, it has the fewest diagonals; beyond that, which of several
    /// is not promised. Linear time, or nearly.
    pub fn route(&self, from: Cell, to: Cell) -> Option<Route> {
        let safe = self.safe();
        if !self.open().contains(to) {
            return None;
        }
        let is_plain = self.costs().is_none() && safe.contains(from) && safe.contains(to);
        match self.moves() {
            Moves::Four if is_plain && !Sample::of(Open::Bits(safe)).is_corridors() => {
                hadlock::route(safe, from, to)
            }
            Moves::Four if is_plain && self.hazards().is_none() => {
                let (corridors, mut totals) =
                    (Corridors::new(self), zeroed(self.size().area() as usize));
                corridors.search([from].into_iter(), Some(to), &mut totals);
                corridors.route(&totals, to)
            }
            Moves::Four if self.costs().is_none() => {
                self.search_by_cells(&[from], &Grid::from_cells(self.size(), [to]))
            }
            _ if !self.reaches(from, to, Solver::Auto) => None,
            Moves::Octile if is_plain => JumpSearch::new(safe).route(from, to),
            _ => self.search_by_cells(&[from], &Grid::from_cells(self.size(), [to])),
        }
    }

    /// A best route from any of `starts` to any of `targets`, as by [`Self::route`].
    ///
    /// # Panics
    /// If `targets` differs from the map in size.
    pub fn route_to_any(&self, starts: &[Cell], targets: &Grid) -> Option<Route> {
        assert_eq!(self.size(), targets.size(), "the grids differ in size");
        match (starts, &targets.cells().take(2).collect::<Vec<_>>()[..]) {
            (&[from], &[to]) => self.route(from, to),
            _ => self.search_by_cells(starts, targets),
        }
    }

    /// The same; but if no target is reached, the route ends at the reached cell that is nearest to
    /// one in a straight line. Of several, that is the one with the best route. None, if there is no
    /// target or no open start.
    ///
    /// # Panics
    /// If `targets` differs from the map in size.
    pub fn route_towards(&self, starts: &[Cell], targets: &Grid) -> Option<Route> {
        let reached = self.reached(starts, Solver::Auto);
        if reached.is_empty() || targets.is_empty() {
            return None;
        }
        let within = |squared| {
            reached.clone().difference(&targets.clone().complement().beyond_walls(squared))
        };
        // No reached cell is within a squared distance under `low`, and some are within `high`.
        let (mut low, mut high) = (0, 0);
        while within(high).is_empty() {
            (low, high) = (high + 1, 4 * high + 1);
        }
        while low < high {
            let middle = u64::midpoint(low, high);
            if within(middle).is_empty() { low = middle + 1 } else { high = middle }
        }
        self.route_to_any(starts, &within(high))
    }

    /// What `route` costs here: the cost of each cell that it enters, times √2 for an octile diagonal.
    pub fn cost_of(&self, route: &Route) -> f64 {
        let (mut straight, mut diagonal) = (0, 0);
        for (cell, step) in route.cells().skip(1).zip(route.steps()) {
            let sum = if step.is_diagonal() && self.moves() == Moves::Octile {
                &mut diagonal
            } else {
                &mut straight
            };
            *sum += u64::from(self.cost(cell));
        }
        straight as f64 + diagonal as f64 * std::f64::consts::SQRT_2
    }

    fn search_by_cells(&self, starts: &[Cell], targets: &Grid) -> Option<Route> {
        if self.moves() == Moves::Four && self.costs().is_none() {
            let mut bfs = Bfs::new(self, starts);
            bfs.flag(targets, TARGET);
            return breadth_first::route(bfs, self.connectivity());
        }
        let (field, nearest) = self.measured(starts, Some(targets), u64::MAX);
        field.route_to(nearest?)
    }
}
