//! What it costs to enter each cell.

use std::sync::Arc;

use crate::memory::filled;
use crate::{Cell, Grid, Terrain};

#[derive(Clone, Debug)]
pub(super) struct Costs {
    pub bytes: Vec<u8>,
    /// The floor that is closed only by its cost of zero.
    pub closed: Grid,
}

impl Terrain {
    /// The same map with a cost for entering each cell, in reading order, in place of any earlier costs.
    /// Routes and distances then minimise the total cost. A cell is a wall for as long as its cost is zero.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let swamp = Terrain::new(Grid::full(Size::new(2, 3)?)).with_costs(vec![1, 9, 1, 1, 1, 1]);
    /// let route = swamp.route(Cell::new(0, 0), Cell::new(0, 2)).unwrap();
    /// assert_eq!((route.steps().len(), swamp.cost_of(&route)), (4, 4.0));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    ///
    /// # Panics
    /// If there is not exactly one cost for each cell.
    #[must_use]
    pub fn with_costs(self, costs: Vec<u8>) -> Self {
        let mut floor = self.floor();
        if let Some(earlier) = &self.costs {
            floor = floor.union(&earlier.closed);
        }
        let closed = floor.clone().difference(&Grid::from_bytes(self.size(), &costs));
        let terrain = self.with_floor(floor.difference(&closed)).with_hazards_of(&self);
        Self { costs: Some(Arc::new(Costs { bytes: costs, closed })), ..terrain }
    }

    /// The cost of each cell in reading order, if any were given.
    pub fn costs(&self) -> Option<&[u8]> {
        self.costs.as_ref().map(|costs| &costs.bytes[..])
    }

    /// The costs, which are all one if there were none.
    pub(super) fn costs_mut(&mut self) -> &mut Costs {
        let size = self.size();
        let level = || {
            Arc::new(Costs { bytes: filled(1, size.area() as usize), closed: Grid::empty(size) })
        };
        Arc::make_mut(self.costs.get_or_insert_with(level))
    }

    /// A door that a key has opened may have no cost, and then costs one.
    #[inline]
    pub(crate) fn cost(&self, cell: Cell) -> u8 {
        self.costs()
            .map_or(1, |costs| self.size().index_of(cell).map_or(1, |index| costs[index].max(1)))
    }
}
