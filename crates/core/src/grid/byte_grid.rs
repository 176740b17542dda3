//! A map that stays in the caller's own buffer.

use std::fmt;

use fearless_simd::{prelude::*, u8x64};

use crate::{Cell, Grid, LengthError, Size};

/// A borrowed map with one byte for each cell, in reading order. Any byte but zero is open.
///
/// For a single question this beats building a [`Grid`], since a flood that ends early reads only
/// the bytes on its way.
#[derive(Clone, Copy, PartialEq, Eq)]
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
        Self::try_new(size, bytes).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Like [`Self::new`], but returns an error if `bytes` has the wrong length.
    ///
    /// # Errors
    /// If there is not exactly one byte for each cell.
    pub const fn try_new(size: Size, bytes: &'a [u8]) -> Result<Self, LengthError> {
        if bytes.len() as u64 == size.area() {
            Ok(Self { size, bytes })
        } else {
            Err(LengthError { size, found: bytes.len() })
        }
    }

    pub(crate) const fn size(self) -> Size {
        self.size
    }

    pub(crate) fn to_grid(self) -> Grid {
        Grid::from_bytes(self.size, self.bytes)
    }

    /// The 8×8 tile whose top left cell is `first`, which must be on the map. Row `r`, column `c`
    /// of the tile is bit `8r + c` of the result.
    #[inline(always)]
    pub(crate) fn tile(self, simd: impl Simd, first: Cell) -> u64 {
        let cols = self.size.cols();
        let bytes = &self.bytes[first.row * cols + first.col..];
        let mut cells = [0; 64];
        if bytes.len() >= 7 * cols + 8 {
            for (line, cells) in cells.chunks_exact_mut(8).enumerate() {
                cells.copy_from_slice(&bytes[line * cols..][..8]);
            }
        } else {
            cells = last_rows(bytes, cols);
        }
        // At the right edge, the eight bytes of a row spill into the next row. Mask those out.
        let on_map = u64::from_le_bytes([0xff >> (first.col + 8).saturating_sub(cols); 8]);
        !u8x64::load_array_ref(simd, &cells).simd_eq(0).to_bitmask() & on_map
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.size.contains(cell) && self.bytes[cell.row * self.size.cols() + cell.col] != 0
    }
}

impl fmt::Debug for ByteGrid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Byte{:?}", self.to_grid())
    }
}

/// The bytes of a tile that hangs over the end of the buffer.
#[cold]
fn last_rows(bytes: &[u8], cols: usize) -> [u8; 64] {
    let mut cells = [0; 64];
    for (cells, row) in cells.chunks_exact_mut(8).zip(bytes.chunks(cols)) {
        match row.first_chunk::<8>() {
            Some(eight) => cells.copy_from_slice(eight),
            None => cells[..row.len()].copy_from_slice(row),
        }
    }
    cells
}
