//! Going through the cells of a grid.

use crate::{Cell, Grid};

/// The cells of a [`Grid`], in reading order.
///
/// ```
/// # use gridreach_core::{Cell, Grid};
/// let grid: Grid = "#.\n.#".parse()?;
/// assert_eq!(Vec::from_iter(&grid), [Cell::new(0, 1), Cell::new(1, 0)]);
/// # Ok::<(), gridreach_core::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cells<'a> {
    grid: &'a Grid,
    /// The index of the first word that has not been loaded.
    next_word: usize,
    /// The bits of the current word that have not been yielded yet.
    bits: u64,
    /// The cell that bit 0 of the current word stands for.
    first: Cell,
}

impl<'a> Cells<'a> {
    pub(super) fn of(grid: &'a Grid) -> Self {
        Self { grid, next_word: 0, bits: 0, first: Cell::default() }
    }

    /// Loads the next word that holds a cell, if there is one.
    fn load(&mut self) -> Option<()> {
        let (words, stride) = (self.grid.words(), self.grid.size().stride());
        // Most sets that are listed are sparse, so eight blank words are skipped at once.
        while words[self.next_word..].first_chunk() == Some(&[0; 8]) {
            self.next_word += 8;
        }
        let index = self.next_word + words[self.next_word..].iter().position(|&word| word != 0)?;
        (self.bits, self.next_word) = (words[index], index + 1);
        self.first = Cell::new(index / stride, index % stride * 64);
        Some(())
    }
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.bits == 0 {
            self.load()?;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Cell::new(self.first.row, self.first.col + bit))
    }
}

impl<'a> IntoIterator for &'a Grid {
    type Item = Cell;
    type IntoIter = Cells<'a>;

    fn into_iter(self) -> Cells<'a> {
        self.cells()
    }
}
