//! A field of distances, and what can be asked of it.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fmt;

use super::backtrack::Backtrack;
use super::distance_table::{DistanceTable, UNREACHED};
use super::metric::Metric;
use super::neighbours::Orientation;
use super::range::{self, Range};
use crate::grid::window::Window;
use crate::{Cell, Grid, Route, Terrain};

/// How far every cell is from the nearest of some starts: in steps, or by the terrain's costs and
/// its octile moves if it has those. It takes four bytes a cell, or eight where distances need
/// them.
///
/// In a field from [`Terrain::distances_to`], the starts are its goals, and each walk runs the
/// other way.
#[derive(Clone)]
pub struct Distances {
    terrain: Terrain,
    metric: Metric,
    orientation: Orientation,
    field: Field,
}

#[derive(Clone)]
pub(super) enum Field {
    /// Whole numbers for the whole map, in reading order.
    Whole(Vec<u32>),
    /// Fractions or large numbers, for the whole map.
    Exact(DistanceTable),
    /// Only the cells within a limit.
    Ranged(Range),
}

impl Distances {
    pub(super) fn new(terrain: &Terrain, field: Field, orientation: Orientation) -> Self {
        let metric = match &field {
            Field::Whole(_) => Metric::plain(terrain.moves()),
            Field::Exact(table) | Field::Ranged(Range { table, .. }) => table.metric,
        };
        Self { terrain: terrain.clone(), metric, orientation, field }
    }

    /// The number of steps to `cell`, if it is reached. That takes constant time; but with costs or
    /// octile moves, it counts the steps of [`Self::route_to`], in time proportional to their
    /// number.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        if self.counts_steps() {
            self.cost_to(cell).map(|steps| steps as u32)
        } else {
            self.route_to(cell).map(|route| route.len() as u32)
        }
    }

    /// What the field minimises, if `cell` is reached: the sum of the costs of the cells entered,
    /// which are one unless the terrain has costs, with an octile diagonal counted √2 times.
    /// Constant time.
    pub fn cost_to(&self, cell: Cell) -> Option<f64> {
        Some(self.metric.value(self.distance(cell)?))
    }

    /// Whether [`Self::cost_to`] is simply the number of steps.
    pub fn counts_steps(&self) -> bool {
        self.terrain.counts_steps()
    }

    /// The cells that are reached, including the starts, in reading order. For a field from
    /// [`Terrain::distances_within`], the time depends on the limit and not on the size of the map.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let size = self.terrain.size();
        match &self.field {
            Field::Whole(_) | Field::Exact(_) => {
                let reached = Grid::from_fn(size, |cell| self.distance(cell).is_some());
                range::cells(Cow::Owned(reached), Window::whole(size))
            }
            Field::Ranged(range) => range::cells(Cow::Borrowed(&range.reached), range.bounds),
        }
    }

    /// How many cells are reached, including the starts. Linear time at most.
    pub fn reached(&self) -> u64 {
        match &self.field {
            Field::Whole(distances) => {
                distances.iter().filter(|&&distance| distance != UNREACHED).count() as u64
            }
            Field::Exact(table) => {
                self.terrain.size().cells().filter_map(|cell| table.get(cell)).count() as u64
            }
            Field::Ranged(range) => range.reached.count(),
        }
    }

    /// The furthest cell that is reached; of several, the first in reading order. Linear time at
    /// most.
    pub fn furthest(&self) -> Option<Cell> {
        if let Field::Whole(distances) = &self.field {
            // Adding one wraps `UNREACHED` to zero, so that it is never the maximum.
            let most =
                distances.iter().map(|distance| distance.wrapping_add(1)).max()?.checked_sub(1)?;
            return self
                .terrain
                .size()
                .cell_at(distances.iter().position(|&distance| distance == most)?);
        }
        // Non-negative floats sort in the same order as their bits, which unlike them are `Ord`.
        self.cells().min_by_key(|&cell| Reverse(self.cost_to(cell).map(f64::to_bits)))
    }

    /// The neighbour of `cell` that is next to it on a best route, and nearer to a start. None
    /// at a start, and where `cell` is not reached. Constant time.
    pub fn next_step(&self, cell: Cell) -> Option<Cell> {
        Some(self.backtrack().back_from(cell)?.wrapping_step(cell))
    }

    /// A best route from a start to `cell`, if it is reached; or from `cell` to a goal. Time in
    /// proportion to its length.
    pub fn route_to(&self, cell: Cell) -> Option<Route> {
        self.distance(cell).map(|_| self.backtrack().route(cell))
    }

    fn backtrack(&self) -> Backtrack<'_, impl Fn(Cell) -> Option<u64>> {
        let Self { ref terrain, metric, orientation, .. } = *self;
        let blocked = match &self.field {
            Field::Ranged(range) => &range.blocked[..],
            Field::Whole(_) | Field::Exact(_) => &[],
        };
        Backtrack { terrain, metric, orientation, blocked, distance_of: |cell| self.distance(cell) }
    }

    #[inline]
    fn distance(&self, cell: Cell) -> Option<u64> {
        match &self.field {
            Field::Whole(distances) => {
                let distance = distances[self.terrain.size().index_of(cell)?];
                (distance != UNREACHED).then(|| distance.into())
            }
            Field::Exact(table) | Field::Ranged(Range { table, .. }) => table.get(cell),
        }
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances")
            .field("reached", &self.reached())
            .field("furthest", &self.furthest())
            .finish_non_exhaustive()
    }
}
