//! Many routes on one map.

use std::fmt;

use super::Route;
use super::jumps::JumpSearch;
use crate::{Cell, Moves, Regions, Terrain};

/// Finds many routes on one map. It says no from the regions, with no search, and keeps the tables
/// of an octile search from one route to the next.
pub struct Router {
    terrain: Terrain,
    regions: Regions,
    jumps: Option<JumpSearch>,
}

impl Terrain {
    /// Makes ready for many routes. Linear time.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Moves, Size, Terrain};
    /// let mut router = Terrain::new(Grid::full(Size::new(2, 3)?)).with_moves(Moves::Octile).router();
    /// let route = router.route(Cell::new(0, 0), Cell::new(1, 2)).unwrap();
    /// assert_eq!(route.length(), 1.0 + 2_f64.sqrt());
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub fn router(&self) -> Router {
        let can_jump = self.moves() == Moves::Octile && self.costs().is_none();
        Router {
            terrain: self.clone(),
            regions: self.regions(),
            jumps: can_jump.then(|| JumpSearch::new(self.safe())),
        }
    }
}

impl Router {
    /// What [`Terrain::route`] gives.
    pub fn route(&mut self, from: Cell, to: Cell) -> Option<Route> {
        match &mut self.jumps {
            Some(jumps) if self.regions.joined(from, to) => jumps.route(from, to),
            _ if self.regions.reaches(from, to) => self.terrain.route(from, to),
            _ => None,
        }
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router").field("terrain", &self.terrain).finish_non_exhaustive()
    }
}
