//! A map that stays in the caller's own buffer.

use crate::search::{Goal, Open, Search};
use crate::{Cell, Grid, Moves, Size, Solver};

/// A view of one byte a cell, in reading order, where any byte but zero is open.
///
/// For a single question this beats building a [`Grid`], since a flood that ends early reads only
/// the bytes on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteGrid<'a> {
    size: Size,
    bytes: &'a [u8],
}

impl<'a> ByteGrid<'a> {
    /// A view of `bytes`. Constant time.
    ///
    /// # Panics
    /// If there is not exactly one byte for each cell.
    pub fn new(size: Size, bytes: &'a [u8]) -> Self {
        assert_eq!(bytes.len() as u64, size.area(), "wrong number of bytes for {size}");
        Self { size, bytes }
    }

    /// Whether a walk leads from `from` to `to`. A wall, or a cell off the map, reaches nothing.
    /// Linear time at worst.
    pub fn reaches(self, from: Cell, to: Cell, moves: Moves, solver: Solver) -> bool {
        let search = Search { open: Open::Bytes(self), moves, starts: &[from] };
        self.contains(from) && self.contains(to) && solver.method().meets(search, Goal::One(to))
    }

    pub(crate) const fn size(self) -> Size {
        self.size
    }

    pub(crate) fn to_grid(self) -> Grid {
        Grid::from_bytes(self.size, self.bytes)
    }

    /// The 8×8 cells from `first`, which is on the map, with a byte for each row.
    #[inline(always)]
    pub(crate) fn tile(self, first: Cell) -> u64 {
        let cols = self.size.cols();
        let bytes = &self.bytes[first.row * cols + first.col..];
        let on_map = 0xff >> (first.col + 8).saturating_sub(cols);
        (0..8).fold(0, |tile, line| {
            let rest = bytes.get(line * cols..).unwrap_or_default();
            let eight = rest.first_chunk().map_or_else(|| padded(rest), |&eight| eight);
            tile | (nonzero_bits(eight) & on_map) << (line * 8)
        })
    }

    fn contains(self, cell: Cell) -> bool {
        self.size.contains(cell) && self.bytes[cell.row * self.size.cols() + cell.col] != 0
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; 8] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
}

/// A bit for each byte that is not zero. Adding 127 carries any low bit into a byte's top bit, and
/// the multiplication moves the eight top bits next to each other.
#[inline(always)]
fn nonzero_bits(bytes: [u8; 8]) -> u64 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let word = u64::from_le_bytes(bytes);
    let tops = (((word & LOW_BITS) + LOW_BITS) | word) & !LOW_BITS;
    tops.wrapping_mul(0x0002_0408_1020_4081) >> 56
}
