//! Many questions about one map, which may change between them.

use std::fmt;

use super::methods::{Algorithms, Query};
use crate::analysis::tracker::Tracker;
use crate::tuning::Tuning;
use crate::{Cell, CellKind, Route, Terrain};

/// Finds many routes on one map, and follows edits to it. It knows the regions at all times, so it says no
/// with no search; and it keeps its tables from one route to the next.
///
/// It has its own copy of the terrain, which only [`Self::set`] and [`Self::set_cost`] change.
///
/// ```
/// # use gridreach_core::{Cell, CellKind, Grid, Size, Terrain};
/// let mut router = Terrain::new(Grid::full(Size::new(2, 3)?)).router();
/// let (west, east) = (Cell::new(0, 0), Cell::new(0, 2));
/// router.set(Cell::new(0, 1), CellKind::Wall);
/// assert_eq!(router.route(west, east).map(|route| route.len()), Some(4));
/// router.set(Cell::new(1, 1), CellKind::Wall);
/// assert!(!router.reaches(west, east));
/// # Ok::<(), gridreach_core::SizeError>(())
/// ```
pub struct Router {
    terrain: Terrain,
    regions: Tracker,
    algorithms: Algorithms,
}

impl Terrain {
    /// Makes ready for many routes, and for edits between them. Linear time.
    pub fn router(&self) -> Router {
        let regions = Tracker::new(self.safe(), self.connectivity());
        Router { terrain: self.clone(), regions, algorithms: Algorithms::default() }
    }
}

impl Router {
    /// What [`Terrain::route`] gives.
    pub fn route(&mut self, from: Cell, to: Cell) -> Option<Route> {
        if !self.reaches(from, to) {
            return None;
        }
        // The tables are kept, so a quick try need not grow with the map.
        let (terrain, budget) = (&self.terrain, Tuning::current().limits.budget);
        self.algorithms.route(&Query { terrain, from, to, budget, is_known_to_exist: true })
    }

    /// What [`Terrain::reaches`] says, in constant time.
    pub fn reaches(&self, from: Cell, to: Cell) -> bool {
        self.terrain.reaches_by(from, to, |a, b| self.regions.joined(self.terrain.safe(), a, b))
    }

    /// As [`Terrain::set`]. Most edits take constant time. One that cuts a region in two takes time in
    /// proportion to the smaller piece, and at most a few times as long as [`Terrain::regions`].
    ///
    /// # Panics
    /// If `cell` is off the map.
    pub fn set(&mut self, cell: Cell, kind: CellKind) {
        self.edit(cell, |terrain| terrain.set(cell, kind));
    }

    /// As [`Terrain::set_cost`].
    ///
    /// # Panics
    /// If `cell` is off the map.
    pub fn set_cost(&mut self, cell: Cell, cost: u8) {
        self.edit(cell, |terrain| terrain.set_cost(cell, cost));
    }

    /// The map as it is now.
    pub const fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut Terrain)) {
        self.regions.prepare(self.terrain.safe());
        change(&mut self.terrain);
        let (safe, window) = (self.terrain.safe(), self.terrain.affected_by(cell));
        self.regions.follow(safe, window);
        self.algorithms.update(&self.terrain, window);
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router").field("terrain", &self.terrain).finish_non_exhaustive()
    }
}
