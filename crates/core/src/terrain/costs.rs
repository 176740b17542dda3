//! What it costs to enter each cell.

use std::sync::Arc;

use crate::{Cell, Grid, Terrain};

impl Terrain {
    /// The same map with a cost for entering each cell, in reading order. A cost of zero makes a wall.
    /// Routes and distances then minimise the total cost.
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
        let floor = self.floor().intersection(&Grid::from_bytes(self.size(), &costs));
        Self { costs: Some(Arc::new(costs)), ..self.with_floor(floor).with_hazards_of(&self) }
    }

    /// The cost of each cell in reading order, if any were given.
    pub fn costs(&self) -> Option<&[u8]> {
        self.costs.as_deref().map(Vec::as_slice)
    }

    /// A wall that has been opened since costs one.
    #[inline]
    pub(crate) fn cost(&self, cell: Cell) -> u8 {
        self.costs().zip(self.size().index_of(cell)).map_or(1, |(costs, index)| costs[index].max(1))
    }
}
