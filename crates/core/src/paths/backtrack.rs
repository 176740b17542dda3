//! Backtracking: from the end of a finished search to its start, by what the search has recorded.

use std::iter::repeat_n;

use super::distance_table::DistanceTable;
use super::metric::Metric;
use super::neighbours::{Neighbours, Orientation};
use crate::grid::ones;
use crate::memory::reserve;
use crate::{Cell, Direction, Moves, Route, Terrain};

/// The steps of a route of four moves, found from its end.
///
/// `step_back` is asked whether the route can have come to the present cell by a step in some
/// direction. If so, it moves back by that step. At the start, it says no to every direction.
#[inline(always)]
pub(super) fn straight_steps(mut step_back: impl FnMut(Direction) -> bool) -> Vec<Direction> {
    let mut steps = Vec::new();
    while let Some(&heading) = Moves::Four.directions().iter().find(|&&turn| step_back(turn)) {
        // Most steps go straight on, so try no other direction until this one fails.
        let mut count = 1;
        while step_back(heading) {
            count += 1;
        }
        reserve(&mut steps, count);
        steps.extend(repeat_n(heading, count));
    }
    steps.reverse();
    steps
}

/// The route to `end`, which the forward search that filled `table` has reached.
pub(super) fn route_to(end: Cell, terrain: &Terrain, table: &DistanceTable) -> Route {
    let (metric, orientation) = (table.metric, Orientation::Forward);
    let distance_of = |cell| table.get(cell);
    Backtrack { terrain, metric, orientation, blocked: &[], distance_of }.route(end)
}

/// Backtracking under any rules, through the distance that a search has found for each cell.
pub(super) struct Backtrack<'a, F> {
    pub terrain: &'a Terrain,
    pub metric: Metric,
    pub orientation: Orientation,
    /// Open cells that the search treated as walls. An octile diagonal must not cut their corners.
    pub blocked: &'a [Cell],
    pub distance_of: F,
}

impl<F: Fn(Cell) -> Option<u64>> Backtrack<'_, F> {
    /// The direction of the neighbour from which the search came to `cell`.
    #[inline(always)]
    pub(super) fn back_from(&self, cell: Cell) -> Option<Direction> {
        let Self { terrain, metric, orientation, blocked, ref distance_of } = *self;
        let distance = distance_of(cell)?;
        let neighbours = Neighbours::new(terrain, metric.moves, orientation.opposite());
        for way in ones(neighbours.of(cell).into()) {
            let direction = Moves::Eight.directions()[way];
            let next = direction.wrapping_step(cell);
            let entered = if orientation == Orientation::Forward { cell } else { next };
            let step = metric.step(terrain.cost(entered), way >= 4);
            let cuts_a_corner = || {
                let corners = [Cell::new(cell.row, next.col), Cell::new(next.row, cell.col)];
                metric.moves == Moves::Octile && blocked.iter().any(|cell| corners.contains(cell))
            };
            if distance_of(next).is_some_and(|less| less + step == distance) && !cuts_a_corner() {
                return Some(direction);
            }
        }
        None
    }

    /// The route between `cell` and the place where the search began.
    pub(super) fn route(&self, cell: Cell) -> Route {
        let (mut here, mut steps) = (cell, Vec::with_capacity(32));
        while let Some(direction) = self.back_from(here) {
            reserve(&mut steps, 1);
            steps.push(direction);
            here = direction.wrapping_step(here);
        }
        if self.orientation == Orientation::Reverse {
            return Route::new(self.terrain, cell, here, steps);
        }
        steps.reverse();
        steps.iter_mut().for_each(|step| *step = step.reversed());
        Route::new(self.terrain, here, cell, steps)
    }
}
