//! Changing one cell of a terrain in place. An edit keeps these sets of cells in step:
//!
//! | Set | Holds |
//! |---|---|
//! | `open` | The cells that the walker can enter |
//! | `hazards.cells` | The hazards |
//! | `hazards.safe` | The open cells that are not beside a hazard. At any other, a walk must stop. |
//! | `erosion.floor` | For a wide walker, the cells that are not walls, even if it cannot fit |
//! | `costs.closed` | The cells that would be floor, but for a cost of zero |
//!
//! A *wide* walker has a clearance, which is a radius, or a rectangular footprint. A *masked* cell is
//! one that [`Terrain::with_mask`] has closed for good.

use std::sync::Arc;

use super::{Footprint, Hazards};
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

/// # Changing it
impl Terrain {
    /// Changes what `cell` holds, unless it is masked. A cell that is opened with a cost of zero
    /// gets a cost of one.
    ///
    /// It takes constant time; with a clearance or a footprint, a few steps for each cell within
    /// twice that distance. If a clone or a [`Regions`](crate::Regions) shares the cells, they are
    /// copied first, and the other keeps the old map.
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
        let index = self.size().index_of(cell).expect("the cell is off the map");
        if self.is_masked(cell) {
            return;
        }
        if self.costs().is_some_and(|costs| costs[index] == 0) {
            let costs = self.costs_mut();
            costs.set(index, u8::from(kind != CellKind::Wall));
            costs.closed.remove(cell);
            self.update_footprint_costs(cell);
        }
        self.place(cell, kind != CellKind::Wall, kind == CellKind::Hazard);
    }

    /// Changes what it costs to enter `cell`, as by [`Self::with_costs`]. If there were no costs,
    /// every other cell costs one. The time is that of [`Self::set`], and the costs are copied
    /// first if they are shared.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let (mut road, bridge) = (Terrain::new(Grid::full(Size::new(1, 3)?)), Cell::new(0, 1));
    /// road.set_cost(bridge, 0);
    /// assert!(!road.open().contains(bridge));
    /// road.set_cost(bridge, 5);
    /// assert!(road.open().contains(bridge) && road.costs() == Some(&[1, 5, 1]));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    ///
    /// # Panics
    /// If `cell` is off the map.
    pub fn set_cost(&mut self, cell: Cell, cost: u8) {
        let index = self.size().index_of(cell).expect("the cell is off the map");
        let is_hazard = self.hazards().is_some_and(|hazards| hazards.contains(cell));
        let is_not_wall = match &self.erosion {
            Some(erosion) => erosion.floor.contains(cell),
            None => self.open.contains(cell) || is_hazard && !self.is_masked(cell),
        };
        let costs = self.costs_mut();
        costs.set(index, cost);
        let was_closed = costs.closed.contains(cell);
        if (is_not_wall || was_closed) && was_closed != (cost == 0) {
            costs.closed.set(cell, cost == 0);
            self.place(cell, cost != 0, is_hazard);
        }
        self.update_footprint_costs(cell);
    }

    fn is_masked(&self, cell: Cell) -> bool {
        self.masked().is_some_and(|masked| masked.contains(cell))
    }

    /// Records what `cell` holds, and works out again which cells round it are open and safe.
    fn place(&mut self, cell: Cell, is_not_wall: bool, is_hazard: bool) {
        let size = self.size();
        if is_hazard && self.hazards.is_none() {
            let (cells, safe) = (Grid::empty(size), self.open().clone());
            self.hazards = Some(Arc::new(Hazards { cells, safe }));
        }
        let (affected, mut hazards) =
            (self.affected_by(cell), self.hazards.as_mut().map(Arc::make_mut));
        if let Some(hazards) = &mut hazards {
            hazards.cells.set(cell, is_hazard);
        }
        let open = Arc::make_mut(&mut self.open);
        let Some(erosion) = self.erosion.as_mut().map(Arc::make_mut) else {
            open.set(cell, is_not_wall && !is_hazard);
            let Some(Hazards { cells, safe }) = hazards else { return };
            for near in affected.cells() {
                let is_beside_hazard =
                    near.neighbours(Moves::Four, size).any(|side| cells.contains(side));
                safe.set(near, open.contains(near) && !is_beside_hazard);
            }
            return;
        };

        // For a wide walker, build a small terrain from scratch and copy the cells of `near` back
        // from it. Its window holds every wall and hazard that can affect those cells.
        erosion.floor.set(cell, is_not_wall);
        let window = affected.widened(erosion.shape.reach() + 1, size);
        let floor = window.crop(&erosion.floor);
        let mut piece = Self::new(floor.clone())
            .with_edge(self.edge)
            .with_floor_and_shape(floor, Some(erosion.shape));
        if let Some(hazards) = &hazards {
            piece = piece.with_hazards(window.crop(&hazards.cells));
        }
        for near in affected.cells() {
            open.set(near, piece.open.contains(window.to_local(near)));
            if let Some(hazards) = &mut hazards {
                hazards.safe.set(near, piece.safe().contains(window.to_local(near)));
            }
        }
    }

    /// The cells that a change to `cell` can open, close or make safe.
    pub(crate) fn affected_by(&self, cell: Cell) -> Window {
        let reach = self.shape().map_or(0, Footprint::reach) + usize::from(self.hazards.is_some());
        Window::around([cell], reach, self.size())
    }
}
