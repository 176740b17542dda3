//! From one byte a cell to one bit a cell, 64 cells in a vector compare.

use fearless_simd::{dispatch, prelude::*, u8x64};

use crate::memory::zeroed;
use crate::tuning::Tuning;
use crate::{ByteGrid, Grid, LengthError, Size, grid_from_words};

impl Grid {
    /// The cells whose byte is not zero, from one byte a cell in reading order. Linear time.
    ///
    /// # Panics
    /// If there is not exactly one byte for each cell.
    pub fn from_bytes(size: Size, bytes: &[u8]) -> Self {
        Self::try_from_bytes(size, bytes).unwrap_or_else(|error| panic!("{error}"))
    }

    /// [`Self::from_bytes`], for bytes that may not fit.
    ///
    /// # Errors
    /// If there is not exactly one byte for each cell.
    pub fn try_from_bytes(size: Size, bytes: &[u8]) -> Result<Self, LengthError> {
        ByteGrid::try_new(size, bytes)?;
        let words = dispatch!(Tuning::current().level, simd => pack(simd, size, bytes));
        Ok(grid_from_words(size, words))
    }
}

/// A row's last word is loaded whole, so it takes in cells of the next row; the caller drops them.
#[inline(always)]
fn pack<S: Simd>(simd: S, size: Size, bytes: &[u8]) -> Vec<u64> {
    let mut words = zeroed(size.rows() * size.stride());
    for (row, packed) in words.chunks_exact_mut(size.stride()).enumerate() {
        let (chunks, tail) = bytes[row * size.cols()..].as_chunks();
        for (word, chunk) in packed.iter_mut().zip(chunks) {
            *word = !u8x64::load_array_ref(simd, chunk).simd_eq(0).to_bitmask();
        }
        if let Some(last) = packed.get_mut(chunks.len()) {
            *last = tail.iter().rev().fold(0, |word, &byte| word << 1 | u64::from(byte != 0));
        }
    }
    words
}
