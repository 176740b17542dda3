//! A bit plane: one bit for each cell, collected while a map is read and then made a [`Grid`].
//!
//! It grows with the cells actually read, so a header that claims a huge size allocates nothing.

use gridreach_core::{Grid, Size, reserve_words};

use crate::error::{ErrorKind, ReadError, Result};

/// The rows read so far. Each starts on a new 64-bit word, with its first cell in the lowest bit.
#[derive(Default, Debug)]
pub struct Plane {
    words: Vec<u64>,
    /// How many bits of the last word are in use, or zero if the next cell starts a new word.
    filled: u32,
}

impl Plane {
    /// Appends the low `count` bits of `bits`, from 1 to 64 of them, to the current row.
    #[inline(always)]
    pub fn push(&mut self, bits: u64, count: u32) -> Result<()> {
        let bits = bits & !0 >> (64 - count);
        match self.words.last_mut() {
            Some(last) if self.filled > 0 => {
                *last |= bits << self.filled;
                if self.filled + count > 64 {
                    self.push_word(bits >> (64 - self.filled))?;
                }
            }
            _ => self.push_word(bits)?,
        }
        self.filled = (self.filled + count) % 64;
        Ok(())
    }

    /// Appends whole words to a row that has only whole words so far.
    #[inline(always)]
    pub fn extend(&mut self, words: impl ExactSizeIterator<Item = u64>) -> Result<()> {
        if self.words.capacity() - self.words.len() < words.len() {
            self.grow(words.len())?;
        }
        let start = self.words.len();
        self.words.resize(start + words.len(), 0);
        for (slot, word) in self.words[start..].iter_mut().zip(words) {
            *slot = word;
        }
        Ok(())
    }

    pub fn push_cell(&mut self, set: bool) -> Result<()> {
        self.push(u64::from(set), 1)
    }

    pub fn end_row(&mut self) {
        self.filled = 0;
    }

    /// Makes a grid of ragged rows. `lengths` gives the number of cells pushed to each row, and
    /// each is padded with `fill` to the width of `size`.
    pub fn into_filled_grid(
        self,
        size: Size,
        lengths: impl Iterator<Item = usize>,
        fill: bool,
    ) -> Result<Grid> {
        let (mut filled, mut words) = (Self::default(), self.words.into_iter());
        for length in lengths {
            for (first, word) in (0..length).step_by(64).zip(&mut words) {
                filled.push(word, (length - first).min(64) as u32)?;
            }
            for first in (length..size.cols()).step_by(64) {
                filled.push(if fill { !0 } else { 0 }, (size.cols() - first).min(64) as u32)?;
            }
            filled.end_row();
        }
        Ok(filled.into_grid(size))
    }

    pub fn into_grid(mut self, size: Size) -> Grid {
        self.words.shrink_to_fit();
        Grid::from_words(size, self.words)
    }

    #[inline(always)]
    fn push_word(&mut self, word: u64) -> Result<()> {
        if self.words.len() == self.words.capacity() {
            self.grow(1)?;
        }
        self.words.push(word);
        Ok(())
    }

    #[cold]
    fn grow(&mut self, more: usize) -> Result<()> {
        reserve_words(&mut self.words, more.max(4096)).map_err(|_| {
            ReadError::new(ErrorKind::OutOfMemory, "there is not enough memory for this map")
        })
    }
}
