//! Changing one cell of a terrain in place.

use std::sync::Arc;

use super::Hazards;
use crate::grid::window::Window;
use crate::{Cell, Grid, Moves, Terrain};

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CellKind {
    /// Nothing.
    Floor,
    /// A wall.
    Wall,
    /// A hazard.
    Hazard,
}

impl Terrain {
    /// Changes what `cell` holds, unless it is masked. Constant time, or a few steps for each cell within twice the
    /// clearance. The cells are copied first if a clone or a [`Regions`](crate::Regions) shares
    /// them, which then keeps the old map.
    ///
    /// ```
    /// # use gridreach_core::{Cell, CellKind, Grid, Size, Solver, Terrain};
    /// let mut corridor = Terrain::new(Grid::full(Size::new(1, 3)?));
    /// corridor.set(Cell::new(0, 1), CellKind::Wall);
    /// assert!(!corridor.reaches(Cell::new(0, 0), Cell::new(0, 2), Solver::Auto));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    ///
    /// # Panics
    /// If `cell` is off the map.
    pub fn set(&mut self, cell: Cell, kind: CellKind) {
        let size = self.size();
        assert!(size.contains(cell), "the cell is off the map");
        if self.masked().is_some_and(|masked| masked.contains(cell)) {
            return;
        }
        if kind == CellKind::Hazard && self.hazards.is_none() {
            let (cells, safe) = (Grid::empty(size), self.open().clone());
            self.hazards = Some(Arc::new(Hazards { cells, safe }));
        }
        let mut hazards = self.hazards.as_mut().map(Arc::make_mut);
        if let Some(hazards) = &mut hazards {
            hazards.cells.set(cell, kind == CellKind::Hazard);
        }

        let open = Arc::make_mut(&mut self.open);
        let mut reach = 0;
        if let Some(clearance) = self.clearance.as_mut().map(Arc::make_mut) {
            clearance.floor.set(cell, kind != CellKind::Wall);
            reach = clearance.walker.reach();
            // Walls, and an edge, that are twice as far away decide the cells that this one does.
            let window = Window::around([cell], 2 * reach, size);
            let clear = clearance.walker.room_on(window.crop(&clearance.floor), self.edge);
            for near in Window::around([cell], reach, size).cells() {
                let is_hazard =
                    hazards.as_ref().is_some_and(|hazards| hazards.cells.contains(near));
                open.set(near, clear.contains(window.inner(near)) && !is_hazard);
            }
        } else {
            open.set(cell, kind == CellKind::Floor);
        }

        let Some(Hazards { cells, safe }) = hazards else { return };
        for near in Window::around([cell], reach.max(1), size).cells() {
            let warned = near.neighbours(Moves::Four, size).any(|side| cells.contains(side));
            safe.set(near, open.contains(near) && !warned);
        }
    }
}
