//! Many routes on one map.

use std::fmt;

use super::plan::{self, Asker, Job, Tables};
use crate::{Cell, Regions, Route, Terrain};

/// Finds many routes on one map. It says no from the regions, with no search, and keeps its tables
/// from one route to the next.
pub struct Router {
    terrain: Terrain,
    regions: Regions,
    tables: Tables,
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
        Router {
            terrain: self.clone(),
            regions: self.regions(),
            tables: Tables::new(Asker::Router),
        }
    }
}

impl Router {
    /// What [`Terrain::route`] gives.
    pub fn route(&mut self, from: Cell, to: Cell) -> Option<Route> {
        if !self.regions.reaches(from, to) {
            return None;
        }
        plan::route(&self.terrain, Job::Route { from, to }, &mut self.tables)
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router").field("terrain", &self.terrain).finish_non_exhaustive()
    }
}
