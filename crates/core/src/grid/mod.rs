//! A set of cells, at one bit a cell.
//!
//! Each row starts a new 64-bit word, and column `c` is bit `c % 64` of word `c / 64`. So a shift
//! to the left moves cells to the right. Bits past the last column are always zero, which lets
//! every solver treat the right edge as a wall.

pub(crate) mod byte_grid;
pub(crate) mod cell;
pub(crate) mod cells;
pub(crate) mod draw;
pub(crate) mod moves;
pub(crate) mod pack;
pub(crate) mod tile;
pub(crate) mod window;

use fearless_simd::dispatch;

use crate::memory::{with_capacity, zeroed};
use crate::tuning::Tuning;
use crate::{Cell, Cells, Size};

/// A set of cells on a map of some size, at one bit a cell: the open cells, the treasures, or
/// what a walker reached.
///
/// `Display` draws it, with `.` for the cells in the set and `#` for the others. `Debug` draws no
/// more than its top left corner.
#[derive(PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    words: Vec<u64>,
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        let mut words = with_capacity(self.words.len());
        words.extend_from_slice(&self.words);
        Self { size: self.size, words }
    }
}

impl Grid {
    /// A grid from words in its own layout: `cols.div_ceil(64)` for each row. Bits past the last
    /// column are dropped.
    #[doc(hidden)]
    pub fn from_words(size: Size, words: Vec<u64>) -> Self {
        assert_eq!(words.len(), size.rows() * size.stride(), "wrong number of words for {size}");
        let mut grid = Self { size, words };
        grid.clear_margin();
        grid
    }

    /// The grid with no cell in it.
    pub fn empty(size: Size) -> Self {
        Self { size, words: zeroed(size.rows() * size.stride()) }
    }

    /// The grid with every cell in it.
    pub fn full(size: Size) -> Self {
        Self::empty(size).complement()
    }

    /// The cells for which `includes` is true. It is called once a cell, in reading order.
    pub fn from_fn(size: Size, mut includes: impl FnMut(Cell) -> bool) -> Self {
        let mut words = with_capacity(size.rows() * size.stride());
        for row in 0..size.rows() {
            words.extend((0..size.cols()).step_by(64).map(|first| {
                (first..size.cols().min(first + 64)).fold(0, |word, col| {
                    word | u64::from(includes(Cell { row, col })) << (col % 64)
                })
            }));
        }
        Self { size, words }
    }

    /// The given cells.
    ///
    /// # Panics
    /// If one is off the map.
    pub fn from_cells(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut grid = Self::empty(size);
        cells.into_iter().for_each(|cell| grid.insert(cell));
        grid
    }

    /// The size of the map.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` is in the set; never, if it is off the map. Constant time.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.words[self.word_of(cell)] >> (cell.col % 64) & 1 == 1
    }

    /// Adds `cell`. Constant time.
    ///
    /// # Panics
    /// If it is off the map.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        assert!(self.size.contains(cell), "the cell is off the map");
        let word = self.word_of(cell);
        self.words[word] |= 1 << (cell.col % 64);
    }

    /// Takes `cell` out, if it is in. Constant time.
    pub fn remove(&mut self, cell: Cell) {
        if self.size.contains(cell) {
            let word = self.word_of(cell);
            self.words[word] &= !(1 << (cell.col % 64));
        }
    }

    /// Whether no cell is in the set. At most one pass over the words.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The number of cells in the set. One pass over the words.
    pub fn count(&self) -> u64 {
        dispatch!(Tuning::current().level, _ => {
            self.words.iter().map(|word| u64::from(word.count_ones())).sum()
        })
    }

    /// The cells in the set, in reading order. One pass over the words, and a step for each cell.
    pub fn cells(&self) -> Cells<'_> {
        Cells::of(self)
    }

    /// The cells of the map that are not in the set. One pass over the words.
    #[must_use]
    pub fn complement(mut self) -> Self {
        self.words.iter_mut().for_each(|word| *word = !*word);
        self.clear_margin();
        self
    }

    /// The cells in either set. One pass over the words.
    ///
    /// # Panics
    /// If the sizes differ.
    #[must_use]
    pub fn union(self, other: &Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    /// The cells in both sets. One pass over the words.
    ///
    /// # Panics
    /// If the sizes differ.
    #[must_use]
    pub fn intersection(self, other: &Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    /// The cells in this set and not in `other`. One pass over the words.
    ///
    /// # Panics
    /// If the sizes differ.
    #[must_use]
    pub fn difference(self, other: &Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    /// The first cell in this set and not in `other`; none for a subset. One pass over the words.
    ///
    /// # Panics
    /// If the sizes differ.
    pub fn first_outside(&self, other: &Self) -> Option<Cell> {
        assert_eq!(self.size, other.size, "the grids differ in size");
        let index = self.words.iter().zip(&other.words).position(|(a, b)| a & !b != 0)?;
        let bit = (self.words[index] & !other.words[index]).trailing_zeros() as usize;
        Some(Cell::new(index / self.size.stride(), index % self.size.stride() * 64 + bit))
    }

    /// Adds `cell`, which is on the map, or takes it out.
    pub(crate) fn set(&mut self, cell: Cell, included: bool) {
        if included { self.insert(cell) } else { self.remove(cell) }
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The raw words. The caller must leave the bits past the last column zero, or call
    /// [`Self::clear_margin`] afterwards.
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// The words of one row.
    #[doc(hidden)]
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.size.stride()..][..self.size.stride()]
    }

    /// Zeroes the margin: the bits past the last column, in the last word of each row.
    pub(crate) fn clear_margin(&mut self) {
        let stride = self.size.stride();
        let spare = stride * 64 - self.size.cols();
        if spare > 0 {
            self.words.chunks_exact_mut(stride).for_each(|row| row[stride - 1] &= !0 >> spare);
        }
    }

    #[inline]
    fn word_of(&self, cell: Cell) -> usize {
        cell.row * self.size.stride() + cell.col / 64
    }

    fn combine(mut self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        assert_eq!(self.size, other.size, "the grids differ in size");
        self.words.iter_mut().zip(&other.words).for_each(|(a, &b)| *a = op(*a, b));
        self
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_cell_outside_is_found_in_any_word() {
        let size = Size::new(3, 200).unwrap();
        let (shared, extra) = (Cell::new(0, 70), Cell::new(2, 65));
        let (both, one) =
            (Grid::from_cells(size, [shared, extra]), Grid::from_cells(size, [shared]));
        assert_eq!([both.first_outside(&one), one.first_outside(&both)], [Some(extra), None]);
    }

    #[test]
    #[should_panic(expected = "off the map")]
    fn the_margin_cannot_be_written() {
        Grid::empty(Size::new(2, 3).unwrap()).insert(Cell::new(0, 3));
    }
}
