//! The cost of entering each cell, in a form in which a step is one addition.

use fearless_simd::dispatch;

use crate::grid::pack::unpack;
use crate::memory::zeroed;
use crate::tuning::Tuning;
use crate::{Cell, Direction, Grid, Size};

/// A byte for each cell: its cost, or zero if it is closed. Each row is followed by one zero, and
/// there is a row of zeros above and below.
pub(crate) struct CostMap {
    pub bytes: Vec<u8>,
    pub layout: Bordered,
}

/// Where each cell is in an array with such a border.
#[derive(Clone, Copy)]
pub(crate) struct Bordered {
    pub width: usize,
}

impl Bordered {
    pub(crate) const fn of(size: Size) -> Self {
        Self { width: size.cols() + 1 }
    }

    pub(crate) const fn length(self, size: Size) -> usize {
        (size.rows() + 2) * self.width + 1
    }

    pub(crate) const fn index(self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col + 1
    }

    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new((index - 1) / self.width - 1, (index - 1) % self.width)
    }

    pub(crate) const fn offset(self, direction: Direction) -> isize {
        direction.down() * self.width as isize + direction.right()
    }
}

impl CostMap {
    /// With no `costs`, each open cell costs one.
    pub(crate) fn new(open: &Grid, costs: Option<&[u8]>) -> Self {
        let (size, layout) = (open.size(), Bordered::of(open.size()));
        let mut bytes = zeroed(layout.length(size));
        dispatch!(Tuning::current().level, simd => {
            for row in 0..size.rows() {
                let line = &mut bytes[layout.index(Cell::new(row, 0))..][..size.cols()];
                unpack(simd, open.row(row), if costs.is_some() { u8::MAX } else { 1 }, line);
                if let Some(costs) = costs {
                    for (byte, &cost) in line.iter_mut().zip(&costs[row * size.cols()..]) {
                        *byte &= cost.max(1);
                    }
                }
            }
        });
        Self { bytes, layout }
    }
}
