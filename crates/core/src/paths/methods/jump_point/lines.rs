//! Where a straight jump stops, marked ahead of time, so that a jump is a search for one bit.
//!
//! A jump stops at a wall, and where a wall beside its line has just ended:
//!
//! ```text
//!  above     . # # . . .
//!  line      . . . . . #
//!  forward   0 0 0 1 0 1
//! ```

use std::ops::Range;

use crate::memory::{filled, zeroed};
use crate::{Grid, Size};

/// The rows of a map, or its columns, as bits. Each line has a word of walls before it, and there
/// is a line of walls before the first and after the last, so that every scan meets a stop.
pub(super) struct Lines {
    open: Vec<u64>,
    /// A bit for each cell at which a jump towards higher positions stops.
    forward: Vec<u64>,
    /// A bit for each cell at which a jump towards lower positions stops.
    backward: Vec<u64>,
    /// The bits from one line to the next.
    pitch: isize,
}

impl Lines {
    pub(super) fn rows(map: &Grid) -> Self {
        let (size, stride) = (map.size(), map.size().stride() + 1);
        let mut open: Vec<u64> = zeroed((size.rows() + 2) * stride + 2);
        for row in 0..size.rows() {
            open[(row + 1) * stride + 1..][..stride - 1].copy_from_slice(map.row(row));
        }
        let (forward, backward) = (filled(!0, open.len()), filled(!0, open.len()));
        let mut lines = Self { open, forward, backward, pitch: 64 * stride as isize };
        lines.words_of_the_map().for_each(|word| lines.mark_stops(word));
        lines
    }

    /// Opens or closes a cell of the map.
    pub(super) fn set(&mut self, line: isize, at: isize, is_open: bool) {
        if self.is_open(line, at) == is_open {
            return;
        }
        let bit = self.bit(line, at);
        self.open[bit / 64] ^= 1 << (bit % 64);
        for line in line - 1..=line + 1 {
            for word in [at - 1, at + 1].map(|at| self.bit(line, at) / 64) {
                if self.words_of_the_map().contains(&word) {
                    self.mark_stops(word);
                }
            }
        }
    }

    fn words_of_the_map(&self) -> Range<usize> {
        let stride = self.pitch as usize / 64;
        stride + 1..self.open.len() - 2 - stride
    }

    #[inline(always)]
    fn mark_stops(&mut self, word: usize) {
        let (open, stride) = (&self.open, self.pitch as usize / 64);
        let opens_forward = |at: usize| open[at] & !(open[at] << 1 | open[at - 1] >> 63);
        let opens_backward = |at: usize| open[at] & !(open[at] >> 1 | open[at + 1] << 63);
        self.forward[word] =
            !open[word] | opens_forward(word - stride) | opens_forward(word + stride);
        self.backward[word] =
            !open[word] | opens_backward(word - stride) | opens_backward(word + stride);
    }

    pub(super) fn columns(map: &Grid) -> Self {
        Self::rows(&transposed(map))
    }

    /// `line` and `at` may lie one cell outside the map.
    #[inline(always)]
    pub(super) fn is_open(&self, line: isize, at: isize) -> bool {
        let bit = self.bit(line, at);
        self.open[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// How many steps of `sign`, which is 1 or -1, lead from `at` to the next stop.
    #[inline(always)]
    pub(super) fn steps_to_stop(&self, line: isize, at: isize, sign: isize) -> isize {
        let first = self.bit(line, at + sign);
        let (mut index, bit) = (first / 64, first % 64);
        if sign > 0 {
            let mut stops = self.forward[index] & !0 << bit;
            while stops == 0 {
                index += 1;
                stops = self.forward[index];
            }
            (64 * index + stops.trailing_zeros() as usize - first) as isize + 1
        } else {
            let mut stops = self.backward[index] & !0 >> (63 - bit);
            while stops == 0 {
                index -= 1;
                stops = self.backward[index];
            }
            (first - (64 * index + 63 - stops.leading_zeros() as usize)) as isize + 1
        }
    }

    #[inline(always)]
    const fn bit(&self, line: isize, at: isize) -> usize {
        ((line + 1) * self.pitch + 64 + at) as usize
    }
}

fn transposed(map: &Grid) -> Grid {
    let size = map.size();
    let turned =
        Size::new(size.cols(), size.rows()).expect("the limits are the same for both sides");
    let mut words: Vec<u64> = zeroed(turned.rows() * turned.stride());
    for band in 0..turned.stride() {
        for word in 0..size.stride() {
            let mut block = [0; 64];
            for (row, bits) in (64 * band..size.rows()).zip(&mut block) {
                *bits = map.row(row)[word];
            }
            transpose_block(&mut block);
            for (col, bits) in (64 * word..size.cols()).zip(block) {
                words[col * turned.stride() + band] = bits;
            }
        }
    }
    Grid::from_words(turned, words)
}

/// Transposes 64×64 bits: swaps the two off-diagonal quarters, then those of each quarter, and so
/// on.
fn transpose_block(block: &mut [u64; 64]) {
    let (mut half, mut low_halves) = (32, u64::from(u32::MAX));
    while half > 0 {
        for upper in (0..64).filter(|row| row & half == 0) {
            let differing = (block[upper] >> half ^ block[upper + half]) & low_halves;
            block[upper] ^= differing << half;
            block[upper + half] ^= differing;
        }
        half /= 2;
        low_halves ^= low_halves << half;
    }
}
