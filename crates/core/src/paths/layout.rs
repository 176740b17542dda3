//! The layout of a table in which a step is one addition, and never leaves the table.
//!
//! ```text
//!  - - - -     There is a blank row above and below, and one blank between two rows,
//!  - a b c     which is both to the right of c and to the left of d.
//!  - d e f
//!  - - - - -
//! ```

use std::ops::Range;

use fearless_simd::dispatch;

use crate::grid::pack::unpack;
use crate::memory::zeroed;
use crate::tuning::Tuning;
use crate::{Cell, Direction, Grid, Size, Terrain};

#[derive(Clone, Copy)]
pub(crate) struct Bordered {
    pub width: usize,
    rows: usize,
}

impl Bordered {
    pub(crate) const fn of(size: Size) -> Self {
        Self { width: size.cols() + 1, rows: size.rows() }
    }

    pub(crate) const fn length(self) -> usize {
        (self.rows + 2) * self.width + 1
    }

    #[inline(always)]
    pub(crate) const fn index(self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col + 1
    }

    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new((index - 1) / self.width - 1, (index - 1) % self.width)
    }

    /// Where the cells of `row` are.
    pub(crate) const fn row(self, row: usize) -> Range<usize> {
        self.index(Cell::new(row, 0))..(row + 2) * self.width
    }

    #[inline(always)]
    pub(crate) const fn offset(self, direction: Direction) -> isize {
        direction.down() * self.width as isize + direction.right()
    }

    /// A table with `byte` for each of `cells`, and else zero.
    pub(crate) fn bytes(self, cells: &Grid, byte: u8) -> Vec<u8> {
        let mut bytes = zeroed(self.length());
        dispatch!(Tuning::current().level, simd => {
            for row in 0..self.rows {
                unpack(simd, cells.row(row), byte, &mut bytes[self.row(row)]);
            }
        });
        bytes
    }

    /// A table with the cost of each open cell of `terrain`, and else zero.
    pub(crate) fn costs(self, terrain: &Terrain) -> Vec<u8> {
        let Some(given) = terrain.step_costs() else { return self.bytes(terrain.open(), 1) };
        let mut costs = self.bytes(terrain.open(), u8::MAX);
        for (row, given) in given.chunks(terrain.size().cols()).enumerate() {
            for (cost, &given) in costs[self.row(row)].iter_mut().zip(given) {
                *cost &= given.max(1);
            }
        }
        costs
    }
}
