//! Converts between one byte a cell and one bit a cell, 64 cells at a time with SIMD.

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};

use crate::memory::{prepare_output, zeroed};
use crate::tuning::Tuning;
use crate::{ByteGrid, Grid, LengthError, Size};

impl Grid {
    /// The cells whose byte is not zero, from one byte a cell in reading order. Linear time.
    ///
    /// # Panics
    /// If there is not exactly one byte for each cell.
    pub fn from_bytes(size: Size, bytes: &[u8]) -> Self {
        Self::try_from_bytes(size, bytes).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Like [`Self::from_bytes`], but returns an error if `bytes` has the wrong length.
    ///
    /// # Errors
    /// If there is not exactly one byte for each cell.
    pub fn try_from_bytes(size: Size, bytes: &[u8]) -> Result<Self, LengthError> {
        ByteGrid::try_new(size, bytes)?;
        let words = dispatch!(Tuning::current().level, simd => pack(simd, size, bytes));
        Ok(Grid::from_words(size, words))
    }

    /// Writes 1 for each cell in the set and 0 for each other, in reading order. Linear time.
    ///
    /// # Panics
    /// If `out` has not exactly one byte for each cell.
    pub fn write_bytes(&self, out: &mut [u8]) {
        prepare_output(self.size(), out);
        dispatch!(Tuning::current().level, simd => {
            for (row, out) in out.chunks_exact_mut(self.size().cols()).enumerate() {
                unpack(simd, self.row(row), 1, out);
            }
        });
    }
}

/// Packs `bytes` into the words of a grid. The last word of a row is loaded whole, so it may pick
/// up cells of the next row. The caller must clear those bits.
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

/// Fills `out` with a byte for each bit of `words`: `if_in` for a one, and zero for a zero.
#[inline(always)]
pub(crate) fn unpack<S: Simd>(simd: S, words: &[u64], if_in: u8, out: &mut [u8]) {
    let bytes = |word| {
        mask8x64::from_bitmask(simd, word).select(u8x64::splat(simd, if_in), u8x64::splat(simd, 0))
    };
    let (chunks, tail) = out.as_chunks_mut::<64>();
    for (chunk, &word) in chunks.iter_mut().zip(words) {
        bytes(word).store_slice(chunk);
    }
    if let Some(&word) = words.get(chunks.len()) {
        tail.copy_from_slice(&bytes(word).as_slice()[..tail.len()]);
    }
}
