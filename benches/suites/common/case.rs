//! A map at one byte a cell, with a question about it.

use gridreach_core::{ByteGrid, Cell, Grid, Moves, Size, Solver, Terrain};
use gridreach_generate::Shape;

/// A map and two cells.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    /// The size of the map.
    pub size: Size,
    /// One for an open cell, zero for a wall.
    pub bytes: Vec<u8>,
    /// Where the walk starts.
    pub from: Cell,
    /// Where it should end.
    pub to: Cell,
}

impl Case {
    /// One case for each of `count` seeds, so that no branch predictor can learn the map.
    pub(crate) fn series(shape: Shape, side: usize, count: u64) -> Vec<Self> {
        (1..=count).map(|seed| Self::across(&shape.draw(square(side), seed))).collect()
    }

    /// From the first cell of the largest region to its last.
    pub(crate) fn across(open: &Grid) -> Self {
        let largest = largest_region(open);
        let from = largest.cells().next().expect("an open cell");
        Self::new(open, from, largest.cells().last().unwrap_or(from))
    }

    /// From `from` to `to`.
    pub(crate) fn new(open: &Grid, from: Cell, to: Cell) -> Self {
        let mut bytes = vec![0; open.size().area() as usize];
        open.write_bytes(&mut bytes);
        Self { size: open.size(), bytes, from, to }
    }

    /// The place of `cell` among the bytes.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.cols() + cell.col
    }

    /// Packs the bytes.
    pub(crate) fn grid(&self) -> Grid {
        Grid::from_bytes(self.size, &self.bytes)
    }

    /// Packs the bytes, for four moves.
    pub(crate) fn terrain(&self) -> Terrain {
        Terrain::new(self.grid())
    }

    /// Our answer, from the bytes.
    pub(crate) fn joined(&self, solver: Solver) -> bool {
        ByteGrid::new(self.size, &self.bytes).reaches(self.from, self.to, Moves::Four, solver)
    }

    /// One plain pass over the bytes: the floor for any answer that looks at them all.
    pub(crate) fn one_pass(bytes: &[u8]) -> u8 {
        bytes.iter().fold(0, |sum, &byte| sum.wrapping_add(byte))
    }
}

/// The cells of a largest region.
pub(crate) fn largest_region(open: &Grid) -> Grid {
    let regions = Terrain::new(open.clone()).regions();
    let largest = regions.list().iter().max_by_key(|region| region.area());
    largest.map_or(Grid::empty(open.size()), |region| regions.cells_joined_to(region.first()))
}

/// `side` by `side`.
pub(crate) fn square(side: usize) -> Size {
    Size::square(side).expect("a size within the limits")
}
