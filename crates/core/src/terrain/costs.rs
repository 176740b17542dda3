//! What it costs to enter each cell.

use std::sync::Arc;

use super::footprint::highest_under;
use crate::memory::{filled, with_capacity};
use crate::{Cell, Grid, Size, Terrain};

#[derive(Clone, Debug)]
pub(super) struct Costs {
    pub bytes: Vec<u8>,
    /// The cells that would be floor if their cost were not zero.
    pub closed: Grid,
    /// How many cells cost more than one. While none does, the methods for uniform costs apply.
    costly_cells: u64,
    /// No cell costs more than this. It does not fall when a cost is lowered.
    highest: u8,
}

impl Costs {
    fn new(bytes: Vec<u8>, closed: Grid) -> Self {
        let mut costly_cells = 0;
        // Each chunk of 128 is counted in a byte, which takes far fewer vector instructions than a
        // wide sum.
        for chunk in bytes.chunks(128) {
            costly_cells += u64::from(chunk.iter().map(|&cost| u8::from(cost > 1)).sum::<u8>());
        }
        let highest = bytes.iter().copied().fold(1, u8::max);
        Self { bytes, closed, costly_cells, highest }
    }

    pub(super) fn set(&mut self, index: usize, cost: u8) {
        self.costly_cells += u64::from(cost > 1);
        self.costly_cells -= u64::from(self.bytes[index] > 1);
        self.highest = self.highest.max(cost);
        self.bytes[index] = cost;
    }
}

impl Terrain {
    /// Sets the cost of entering each cell, in reading order, replacing any earlier costs. Routes
    /// and distances then minimise the total cost. A cell is a wall for as long as its cost is
    /// zero.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let swamp = Terrain::new(Grid::full(Size::new(2, 3)?)).with_costs(vec![1, 9, 1, 1, 1, 1]);
    /// let route = swamp.route(Cell::new(0, 0), Cell::new(0, 2)).unwrap();
    /// assert_eq!((route.len(), swamp.cost_of(&route)), (4, 4.0));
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
        Self { costs: Some(Arc::new(Costs::new(costs, closed))), ..terrain }.with_footprint_costs()
    }

    /// The cost of each cell in reading order, if any were given.
    pub fn costs(&self) -> Option<&[u8]> {
        self.costs.as_ref().map(|costs| &costs.bytes[..])
    }

    /// The costs, for editing. A terrain without costs first gets a cost of one for each cell.
    pub(super) fn costs_mut(&mut self) -> &mut Costs {
        let size = self.size();
        let uniform = || Arc::new(Costs::new(filled(1, size.area() as usize), Grid::empty(size)));
        Arc::make_mut(self.costs.get_or_insert_with(uniform))
    }

    /// If the terrain has costs and a footprint, works out the cost of each position. That is the
    /// highest cost under the footprint there.
    pub(super) fn with_footprint_costs(self) -> Self {
        let footprint_costs = self.costs().zip(self.footprint()).map(|(costs, footprint)| {
            let mut copy = with_capacity(costs.len());
            copy.extend_from_slice(costs);
            Arc::new(highest_under(copy, self.size(), footprint))
        });
        Self { footprint_costs, ..self }
    }

    /// Recomputes `footprint_costs` for the positions that cover `cell`, whose cost has changed.
    pub(super) fn update_footprint_costs(&mut self, cell: Cell) {
        let (Some(costs), Some(footprint)) = (&self.costs, self.footprint()) else { return };
        let (map, positions) = (self.size(), self.affected_by(cell));
        let index = |size: Size, cell: Cell| cell.row * size.cols() + cell.col;
        let window = positions.widened(footprint.rows().max(footprint.cols()), map);
        let piece = window.cells().map(|under| costs.bytes[index(map, under)]).collect();
        let highest = highest_under(piece, window.size, footprint);

        let uniform = || Arc::new(filled(1, map.area() as usize));
        let all = Arc::make_mut(self.footprint_costs.get_or_insert_with(uniform));
        for position in positions.cells() {
            all[index(map, position)] = highest[index(window.size, window.to_local(position))];
        }
    }

    /// What a step to each cell costs, in reading order; or `None`, if every step costs one.
    /// Callers must read a zero as one. Such a cell is a wall, so it is entered only if it is also
    /// a door that a key has opened.
    #[inline]
    pub(crate) fn step_costs(&self) -> Option<&[u8]> {
        let costs = self.costs.as_ref().filter(|costs| costs.costly_cells > 0)?;
        Some(self.footprint_costs.as_deref().unwrap_or(&costs.bytes))
    }

    /// What a step to `cell` costs.
    #[inline]
    pub(crate) fn cost(&self, cell: Cell) -> u8 {
        let Some(costs) = self.step_costs() else { return 1 };
        self.size().index_of(cell).map_or(1, |index| costs[index].max(1))
    }

    /// No step costs more than this.
    pub(crate) fn highest_cost(&self) -> u8 {
        self.costs.as_ref().map_or(1, |costs| costs.highest)
    }
}
