//! Walls and open cells, at one bit a cell so that the largest maps fit in memory.

use std::collections::{BTreeSet, VecDeque};

use crate::Dice;

/// A position, counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above.
    pub row: usize,
    /// Columns to the left.
    pub col: usize,
}

/// The extent of a maze. Both sides must be at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// As many rows as columns.
    pub const fn square(side: usize) -> Self {
        Self { rows: side, cols: side }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    /// The cells that share a side with `cell`.
    pub fn around(self, Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
        let sides = [
            Cell { row: row.wrapping_sub(1), col },
            Cell { row: row + 1, col },
            Cell { row, col: col.wrapping_sub(1) },
            Cell { row, col: col + 1 },
        ];
        sides.into_iter().filter(move |cell| cell.row < self.rows && cell.col < self.cols)
    }
}

/// Which cells are open. In a cave, the others are pits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    size: Size,
    bits: Vec<u64>,
}

impl Maze {
    /// All walls.
    pub fn solid(size: Size) -> Self {
        Self { size, bits: vec![0; size.area().div_ceil(64)] }
    }

    /// Open where `open` is true. It is called once a cell, in reading order.
    pub fn from_fn(size: Size, mut open: impl FnMut(Cell) -> bool) -> Self {
        let mut bits = Vec::with_capacity(size.area().div_ceil(64));
        let (mut word, mut filled) = (0, 0);
        size.cells().for_each(|cell| {
            word |= u64::from(open(cell)) << filled;
            filled = (filled + 1) % 64;
            if filled == 0 {
                bits.push(std::mem::take(&mut word));
            }
        });
        bits.extend((filled > 0).then_some(word));
        Self { size, bits }
    }

    /// Each cell open with the given probability.
    pub fn noise(size: Size, probability: f64, dice: &mut Dice) -> Self {
        Self::from_fn(size, |_| dice.chance(probability))
    }

    /// The extent.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell`, which must be on the map, is open.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        let index = self.index(cell);
        self.bits[index / 64] >> (index % 64) & 1 == 1
    }

    /// Makes `cell` open.
    pub fn open(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.bits[index / 64] |= 1 << (index % 64);
    }

    /// Makes `cell` a wall.
    pub fn close(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.bits[index / 64] &= !(1 << (index % 64));
    }

    /// Whether each cell of a row is open.
    pub fn row(&self, row: usize) -> impl Iterator<Item = bool> {
        (0..self.size.cols).map(move |col| self.is_open(Cell { row, col }))
    }

    /// The number of open cells.
    pub fn count(&self) -> usize {
        self.bits.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Only the open cells that are joined to `start`.
    pub(crate) fn region_of(&self, start: Cell) -> Self {
        let mut region = Self::solid(self.size);
        region.open(start);
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            for next in self.size.around(cell) {
                if self.is_open(next) && !region.is_open(next) {
                    region.open(next);
                    queue.push_back(next);
                }
            }
        }
        region
    }

    /// Only the open cells that are not open in `other`.
    pub(crate) fn without(&self, other: &Self) -> Self {
        Self {
            size: self.size,
            bits: self.bits.iter().zip(&other.bits).map(|(a, b)| a & !b).collect(),
        }
    }

    /// `wanted` different open cells, or all if there are fewer, in a random order.
    pub fn choose(&self, wanted: usize, dice: &mut Dice) -> Vec<Cell> {
        // Floyd's sampling of ranks, then one pass to find the cells of those ranks.
        let count = self.count();
        let mut ranks = BTreeSet::new();
        for last in count.saturating_sub(wanted)..count {
            if !ranks.insert(dice.below(last + 1)) {
                ranks.insert(last);
            }
        }
        let (mut word, mut before) = (0, 0);
        let locate = |rank: usize| {
            while before + self.bits[word].count_ones() as usize <= rank {
                before += self.bits[word].count_ones() as usize;
                word += 1;
            }
            let rest = (before..rank).fold(self.bits[word], |bits, _| bits & (bits - 1));
            let index = word * 64 + rest.trailing_zeros() as usize;
            Cell { row: index / self.size.cols, col: index % self.size.cols }
        };
        let mut cells: Vec<Cell> = ranks.into_iter().map(locate).collect();
        dice.shuffle(&mut cells);
        cells
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.cols + cell.col
    }
}
