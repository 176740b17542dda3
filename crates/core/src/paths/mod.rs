//! Routes and distances. `methods` has the searches, and `plan.rs` tries them in turn.

mod backtrack;
pub(crate) mod buckets;
mod distance_table;
mod distances;
mod landmarks;
pub(crate) mod layout;
mod legs;
pub(crate) mod methods;
mod metric;
mod nearest;
mod neighbours;
mod plan;
mod range;
mod route;

use crate::memory::{prepare_output, zeroed};
use crate::{Cell, Grid, Solver, Terrain};
pub use distances::Distances;
use distances::Field;
use methods::{Algorithms, Query, best_first};
pub use methods::{Declined, Method};
use metric::Metric;
use neighbours::Orientation;
pub use route::Route;
pub use router::{Avoiding, Router};

pub(crate) fn route(terrain: &Terrain, from: Cell, to: Cell) -> Option<Route> {
    Algorithms::default().route(&Query::new(terrain, from, to))
}

pub(crate) fn distances(terrain: &Terrain, starts: &[Cell]) -> Distances {
    Distances::new(terrain, terrain.field_from(starts), Orientation::Forward)
}

/// # More on routes and distances
impl Terrain {
    /// A best route from any of `starts` to any of `targets`, as by [`Self::route`].
    ///
    /// # Panics
    /// If `targets` differs from the map in size.
    pub fn route_to_any(&self, starts: &[Cell], targets: &Grid) -> Option<Route> {
        Algorithms::default().route_to_any(self, starts, targets)
    }

    /// A best route from any of `starts` to any of `targets`, or as near to one as it can get.
    ///
    /// If no target is reached, the route ends at the reached cell that is nearest to one in a
    /// straight line. Of several such cells, it takes the one with the best route. There is no
    /// route only if there is no target or no open start.
    ///
    /// # Panics
    /// If `targets` differs from the map in size.
    pub fn route_towards(&self, starts: &[Cell], targets: &Grid) -> Option<Route> {
        assert_eq!(self.size(), targets.size(), "the grids differ in size");
        let reached = self.reached(starts, Solver::Auto);
        if reached.is_empty() || targets.is_empty() {
            return None;
        }
        let ends = nearest::nearest(&reached, targets);
        match *starts {
            [from] if self.step_costs().is_none() && ends.count() <= plan::FEW_GOALS as u64 => {
                let query = |to| Query { is_known_to_exist: true, ..Query::new(self, from, to) };
                Algorithms::default().best_route(ends.cells().map(query).collect())
            }
            _ => self.route_to_any(starts, &ends),
        }
    }

    /// As [`Self::distances`], but a cell that is further than `limit` is not reached. The search
    /// stops there, so a small range takes a short time, however large the map.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let range = Terrain::new(Grid::full(Size::square(99)?)).distances_within(&[Cell::new(0, 0)], 1);
    /// assert!(range.cells().eq([Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)]));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub fn distances_within(&self, starts: &[Cell], limit: u32) -> Distances {
        let field = Field::Ranged(best_first::range(self, starts, limit));
        Distances::new(self, field, Orientation::Forward)
    }

    /// How far every cell is from the nearest of `goals`, by walks that lead *to* them. This is the
    /// field for a monster to follow. It differs from [`Self::distances`] under costs, since a walk
    /// pays for its last cell and not its first; and among hazards, since it may end beside one but
    /// not start there. Linear time.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let slope = Terrain::new(Grid::full(Size::new(1, 3)?)).with_costs(vec![1, 2, 9]);
    /// let (low, high) = (Cell::new(0, 0), Cell::new(0, 2));
    /// assert_eq!(slope.distances_to(&[low]).cost_to(high), Some(3.0));
    /// assert_eq!(slope.distances(&[low]).cost_to(high), Some(11.0));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub fn distances_to(&self, goals: &[Cell]) -> Distances {
        let is_symmetric = self.step_costs().is_none() && self.hazards().is_none();
        let field = if is_symmetric {
            self.field_from(goals)
        } else {
            Field::Exact(best_first::whole_table(
                self,
                Metric::of(self),
                goals,
                Orientation::Reverse,
            ))
        };
        Distances::new(self, field, Orientation::Reverse)
    }

    /// Writes how far each cell is from the nearest of `starts`, in reading order, and `u32::MAX`
    /// where no walk leads. An octile length is rounded. Linear time.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let terrain = Terrain::new(Grid::from_bytes(Size::new(2, 2)?, &[1, 0, 1, 1]));
    /// let mut steps = [0; 4];
    /// terrain.write_distances(&[Cell::new(0, 0)], &mut steps);
    /// assert_eq!(steps, [0, u32::MAX, 1, 2]);
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    ///
    /// # Panics
    /// If `out` has not exactly one item for each cell, or a total of costs does not fit in one.
    /// [`Self::distances`] holds any total.
    pub fn write_distances(&self, starts: &[Cell], out: &mut [u32]) {
        prepare_output(self.size(), out);
        let written = Algorithms::default().write_distances(self, starts, out);
        written.expect("each distance fits in 32 bits");
    }

    fn field_from(&self, starts: &[Cell]) -> Field {
        if !self.has_whole_distances() {
            return Field::Exact(Algorithms::default().distance_table(self, starts));
        }
        let mut distances = zeroed(self.size().area() as usize);
        self.write_distances(starts, &mut distances);
        Field::Whole(distances)
    }
}

// Declared last, so that rustdoc lists the router's methods of `Terrain` after those above.
mod router;
