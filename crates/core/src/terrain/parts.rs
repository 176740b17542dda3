//! What a terrain is made of.

use super::Footprint;
use crate::analysis::clearance::squared;
use crate::{Cell, Connectivity, Direction, Edge, Grid, Moves, Size, Terrain};

/// # Its cells and its rules
impl Terrain {
    /// The size of the map.
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// The cells that can be entered.
    pub fn open(&self) -> &Grid {
        &self.open
    }

    /// The open cells that can be walked on from: all but those beside a hazard.
    pub fn safe(&self) -> &Grid {
        self.hazards.as_ref().map_or(&self.open, |hazards| &hazards.safe)
    }

    /// The hazards, if any were given.
    pub fn hazards(&self) -> Option<&Grid> {
        self.hazards.as_ref().map(|hazards| &hazards.cells)
    }

    /// The steps allowed. A clearance of under one cell closes nothing, but it rules out the step
    /// between two walls that touch at a corner, and so makes eight moves octile.
    pub fn moves(&self) -> Moves {
        let radius = self.clearance();
        if radius > 0.0 && squared(radius) == 0 {
            self.moves.without_squeezing()
        } else {
            self.moves
        }
    }

    pub(crate) fn connectivity(&self) -> Connectivity {
        self.moves().connectivity()
    }

    /// The moves as they were given. Unlike [`Self::moves`], a clearance never changes them.
    pub const fn stated_moves(&self) -> Moves {
        self.moves
    }

    /// The cells that are not walls, whatever the clearance and the hazards. One pass over the
    /// words.
    pub fn floor(&self) -> Grid {
        if let Some(erosion) = &self.erosion {
            return erosion.floor.clone();
        }
        let mut floor = self.open().clone();
        if let Some(hazards) = self.hazards() {
            // A hazard is no wall, unless a mask or a cost of zero has closed its cell.
            let closed = [self.masked(), self.costs.as_ref().map(|costs| &costs.closed)];
            floor = closed.into_iter().flatten().fold(floor.union(hazards), Grid::difference);
        }
        floor
    }

    /// The cells that a mask closes, if one was given.
    pub fn masked(&self) -> Option<&Grid> {
        self.masked.as_deref()
    }

    /// What lies just outside the map.
    pub const fn edge(&self) -> Edge {
        self.edge
    }

    /// The radius that is kept clear of walls, in cells.
    pub fn clearance(&self) -> f64 {
        match self.shape() {
            Some(Footprint::Disc(radius)) => radius,
            _ => 0.0,
        }
    }

    pub(crate) fn shape(&self) -> Option<Footprint> {
        self.erosion.as_ref().map(|erosion| erosion.shape)
    }

    /// The rectangle that the walker covers, if one was given.
    pub fn footprint(&self) -> Option<Size> {
        match self.shape() {
            Some(Footprint::Rectangle(size)) => Some(size),
            _ => None,
        }
    }

    /// The cells that a walker on `cell` can step to. Constant time.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let steps =
            self.moves().directions().iter().filter(move |&&step| self.can_step(cell, step));
        steps.map(move |step| step.wrapping_step(cell))
    }

    pub(crate) fn can_step(&self, from: Cell, step: Direction) -> bool {
        let (to, safe) = (step.wrapping_step(from), self.safe());
        let cuts_a_corner = || {
            !safe.contains(Cell::new(from.row, to.col))
                || !safe.contains(Cell::new(to.row, from.col))
        };
        safe.contains(from)
            && self.open.contains(to)
            && !(step.is_diagonal() && self.moves() == Moves::Octile && cuts_a_corner())
    }
}
