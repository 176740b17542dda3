//! Connected components of equal value, in an image whose cells hold integers such as class
//! numbers.
//!
//! A run is a stretch of one value in a row. One compare of 64 cells with their left neighbours
//! marks where runs start, and one with the row above marks where they touch a run of the same
//! value:
//!
//! ```text
//!  above     5 5 2 2 0 7
//!  row       5 5 5 2 0 7
//!  starts    1 0 0 1 0 1
//!  contacts  1 0 0 1 0 1    the first column of each pair of runs
//! ```
//!
//! Union-find then joins the runs. They are in reading order, and so the regions are too.

use fearless_simd::{dispatch, prelude::*};

use super::lanes::Value;

use crate::memory::{filled, prepare_output, with_capacity, zeroed};
use crate::solve::regions::block::{Block, Runs, each_lowest, first_after};
use crate::solve::regions::paint::{masked, spread};
use crate::solve::regions::union_find::UnionFind;
use crate::tuning::Tuning;
use crate::{Cell, Centroid, Connectivity, Grid, Moves, Region, Size, Solver, Terrain};

/// A view of one value a cell, in reading order. Neighbours are joined if their values are equal.
/// The default value, which is zero, is background.
///
/// ```
/// # use gridreach_core::{Moves, Size, ValueGrid, Wrap};
/// let classes = ValueGrid::new(Size::new(1, 4)?, &[7_u8, 3, 0, 7]);
/// let mut labels = [0; 4];
/// assert_eq!(classes.write_labels(Moves::Four, Wrap::NONE, &mut labels), 3);
/// assert_eq!(classes.write_labels(Moves::Four, Wrap::BOTH, &mut labels), 2);
/// assert_eq!(labels, [1, 2, 0, 1]);
/// # Ok::<(), gridreach_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ValueGrid<'a, T> {
    size: Size,
    values: &'a [T],
}

/// Which opposite edges of a map are neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wrap {
    /// The first and the last row.
    pub rows: bool,
    /// The first and the last column.
    pub cols: bool,
}

impl Wrap {
    /// A flat map.
    pub const NONE: Self = Self { rows: false, cols: false };
    /// A torus.
    pub const BOTH: Self = Self { rows: true, cols: true };
}

/// A region of a [`ValueGrid`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ValueRegion<T> {
    /// What its cells hold.
    pub value: T,
    /// Its area and bounding box.
    pub region: Region,
    /// The mean position of its cells.
    pub centroid: Centroid,
}

/// 64 cells of a row.
#[derive(Clone, Copy)]
struct Word {
    runs: Runs,
    /// The cells that are not background.
    occupied: u64,
}

/// Every run's label. Run 0 stands for the background.
struct RunLabels {
    words: Vec<Word>,
    labels: Vec<u32>,
    count: usize,
}

impl<'a, T: Value> ValueGrid<'a, T> {
    /// A view of `values`. Constant time.
    ///
    /// # Panics
    /// If there is not exactly one value for each cell, or there are 2³² − 1 cells or more.
    pub fn new(size: Size, values: &'a [T]) -> Self {
        assert_eq!(
            values.len() as u64,
            size.area(),
            "there must be one value for each cell of {size}"
        );
        assert!(size.area() < u32::MAX.into(), "the labels of {size} could overflow");
        Self { size, values }
    }

    /// Writes a label image: 0 for the background, and each region's number from 1, in reading
    /// order. Returns the number of regions. Linear time, on one thread.
    ///
    /// # Panics
    /// If `out` has not exactly one item for each cell.
    pub fn write_labels(self, moves: Moves, wrap: Wrap, out: &mut [u32]) -> usize {
        prepare_output(self.size, out);
        let runs = self.label_runs(moves, wrap);
        runs.paint(self.size, out);
        runs.count
    }

    /// Every region, in order of label. Linear time.
    pub fn regions(self, moves: Moves) -> Vec<ValueRegion<T>> {
        let regions = self.label_runs(moves, Wrap::NONE).measure(self.size).into_iter();
        regions
            .map(|(region, centroid)| ValueRegion {
                value: self.value(region.first()),
                region,
                centroid,
            })
            .collect()
    }

    /// The cells that are joined to `start` by its own value, which may be zero. Linear time.
    ///
    /// # Panics
    /// If `start` is off the map.
    pub fn flood(self, start: Cell, moves: Moves) -> Grid {
        self.flood_from_each(&[start], moves)
    }

    /// The cells that are joined to any of `starts` by that start's own value. Linear time.
    ///
    /// # Panics
    /// If a start is off the map.
    pub fn flood_from_each(self, starts: &[Cell], moves: Moves) -> Grid {
        let first = starts.first().map_or(T::default(), |&start| self.value(start));
        if starts.iter().all(|&start| self.value(start) == first) {
            return self.flood_value(first, starts, moves);
        }
        // One labelling serves all the values but zero, which has no labels.
        let mut labels = zeroed(self.values.len());
        let mut is_started =
            zeroed::<bool>(self.write_labels(moves, Wrap::default(), &mut labels) + 1);
        let label = |cell: Cell| labels[cell.row * self.size.cols() + cell.col] as usize;
        for &start in starts {
            is_started[label(start)] = label(start) != 0;
        }
        let labelled = Grid::from_fn(self.size, |cell| is_started[label(cell)]);
        labelled.union(&self.flood_value(T::default(), starts, moves))
    }

    /// Floods the cells that hold `wanted`, from those of `starts` that do.
    fn flood_value(self, wanted: T, starts: &[Cell], moves: Moves) -> Grid {
        let mut same = with_capacity(self.values.len());
        same.extend(self.values.iter().map(|&value| u8::from(value == wanted)));
        Terrain::new(Grid::from_bytes(self.size, &same))
            .with_moves(moves)
            .reached(starts, Solver::Auto)
    }

    fn value(self, cell: Cell) -> T {
        self.values[self.size.index_of(cell).expect("the cell is on the map")]
    }

    fn label_runs(self, moves: Moves, wrap: Wrap) -> RunLabels {
        dispatch!(Tuning::current().level, simd => {
            let (words, run_count) = self.find_runs(simd);
            // Painting loads eight labels at a time.
            let mut labels = zeroed(run_count + 8);
            let mut sets = UnionFind::new(&mut labels[..run_count]);
            self.link_rows(simd, &words, moves.connectivity(), &mut sets);
            self.link_edges(&words, moves, wrap, &mut sets);
            let count = sets.flatten() as usize - 1;
            RunLabels { words, labels, count }
        })
    }

    #[inline(always)]
    fn find_runs(self, simd: impl Simd) -> (Vec<Word>, usize) {
        let (cols, mut words, mut next_id) =
            (self.size.cols(), with_capacity(self.size.rows() * self.size.stride()), 1);
        for row in 0..self.size.rows() {
            for col in (0..cols).step_by(64) {
                let index = row * cols + col;
                let occupied = self.occupied(simd, index) & !0 >> (col + 64).saturating_sub(cols);
                let continues = self.equals_back(simd, index, 1) & !u64::from(col == 0);
                let runs = Runs { first_id: next_id, starts: occupied & !continues };
                next_id += runs.count();
                words.push(Word { runs, occupied });
            }
        }
        (words, next_id as usize)
    }

    #[inline(always)]
    fn link_rows(
        self,
        simd: impl Simd,
        words: &[Word],
        connectivity: Connectivity,
        sets: &mut UnionFind,
    ) {
        let (cols, stride) = (self.size.cols(), self.size.stride());
        for row in 1..self.size.rows() {
            let mut carry = 0;
            for (word, col) in (0..cols).step_by(64).enumerate() {
                let (Word { runs, occupied }, above) =
                    (words[row * stride + word], words[(row - 1) * stride + word].runs);
                let index = row * cols + col;
                let under_same = self.equals_back(simd, index, cols) & occupied;
                let contacts = under_same & (runs.starts | !(under_same << 1 | carry));
                carry = under_same >> 63;

                let firsts = first_after(runs.starts, contacts);
                for at in each_lowest(firsts) {
                    sets.attach(runs.id_at_lowest(at), above.id_at_lowest(at));
                }
                for at in each_lowest(contacts & !firsts) {
                    sets.union(runs.id_at_lowest(at), above.id_at_lowest(at));
                }
                if connectivity == Connectivity::Eight {
                    // A corner matters only at an end of a run, and only where the cell above
                    // differs. Anywhere else, a side has joined the same two runs already.
                    //
                    //   7 2 2 2 7     The first 7 below meets the run up and to its left,
                    //   2 7 7 7 2     and the last one meets the run up and to its right.
                    let last_col = if col + 64 >= cols { 1 << (cols - 1 - col) } else { 0 };
                    let ends = !(occupied & !runs.starts) >> 1 | 1 << 63;
                    let up_left = self.equals_back(simd, index, cols + 1)
                        & runs.starts
                        & !u64::from(col == 0);
                    let up_right =
                        self.equals_back(simd, index, cols - 1) & occupied & ends & !last_col;
                    for at in each_lowest(up_left & !under_same) {
                        let starts_here = (above.starts >> at.trailing_zeros() & 1) as u32;
                        sets.union(runs.id_at_lowest(at), above.id_at_lowest(at) - starts_here);
                    }
                    for at in each_lowest(up_right & !under_same) {
                        sets.union(runs.id_at_lowest(at), above.id_at_lowest(at) + 1);
                    }
                }
            }
        }
    }

    /// Joins each cell of the last row and column to its neighbours across the edges that wrap.
    fn link_edges(self, words: &[Word], moves: Moves, wrap: Wrap, sets: &mut UnionFind) {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let last_row = (0..if wrap.rows { cols } else { 0 }).map(|col| Cell::new(rows - 1, col));
        let last_col = (0..if wrap.cols { rows } else { 0 }).map(|row| Cell::new(row, cols - 1));
        let id = |cell: Cell| {
            words[cell.row * self.size.stride() + cell.col / 64]
                .runs
                .id_at_lowest(1 << (cell.col % 64))
        };
        let along = |at: usize, step: isize, length: usize, wraps: bool| {
            if wraps {
                (at + length).wrapping_add_signed(step) % length
            } else {
                at.wrapping_add_signed(step)
            }
        };
        for cell in last_row.chain(last_col).filter(|&cell| self.value(cell) != T::default()) {
            for step in moves.connectivity().directions() {
                let next = Cell::new(
                    along(cell.row, step.down(), rows, wrap.rows),
                    along(cell.col, step.right(), cols, wrap.cols),
                );
                if self.size.contains(next) && self.value(next) == self.value(cell) {
                    sets.union(id(cell), id(next));
                }
            }
        }
    }

    /// Which of the 64 values from `index` on are not background.
    #[inline(always)]
    fn occupied(self, simd: impl Simd, index: usize) -> u64 {
        match self.values[index..].first_chunk() {
            Some(here) => !T::equal(simd, here, &[T::default(); 64]),
            None => self.one_by_one(index, &|at| self.values[at] != T::default()),
        }
    }

    /// A bit for each of the 64 values from `index` on that equals the value `back` places before
    /// it.
    #[inline(always)]
    fn equals_back(self, simd: impl Simd, index: usize, back: usize) -> u64 {
        if index >= back
            && let Some(here) = self.values[index..].first_chunk()
            && let Some(earlier) = self.values[index - back..].first_chunk()
        {
            return T::equal(simd, here, earlier);
        }
        self.one_by_one(index, &|at| at >= back && self.values[at] == self.values[at - back])
    }

    /// Tests the 64 places from `index` on, where a vector would reach outside the image.
    #[cold]
    fn one_by_one(self, index: usize, holds: &dyn Fn(usize) -> bool) -> u64 {
        let mut bits = 0;
        for at in index..self.values.len().min(index + 64) {
            bits |= u64::from(holds(at)) << (at - index);
        }
        bits
    }
}

impl RunLabels {
    fn paint(&self, size: Size, out: &mut [u32]) {
        dispatch!(Tuning::current().level, simd => {
            for (words, row) in self.words.chunks(size.stride()).zip(out.chunks_mut(size.cols())) {
                for (word, cells) in words.iter().zip(row.chunks_mut(64)) {
                    let labels = &self.labels[word.runs.first_id as usize - 1..];
                    let (eights, rest) = cells.as_chunks_mut::<8>();
                    for (col, eight) in (0..).step_by(8).zip(&mut *eights) {
                        masked(spread(simd, word.runs.starts, labels, col), word.occupied >> col).store_slice(eight);
                    }
                    if !rest.is_empty() {
                        let col = 8 * eights.len();
                        let last = masked(spread(simd, word.runs.starts, labels, col), word.occupied >> col);
                        rest.copy_from_slice(&last.as_slice()[..rest.len()]);
                    }
                }
            }
        });
    }

    fn measure(&self, size: Size) -> Vec<(Region, Centroid)> {
        let mut regions = filled((Region::UNSEEN, Centroid { row: 0.0, col: 0.0 }), self.count);
        for (index, &Word { runs, occupied }) in self.words.iter().enumerate() {
            let corner = Cell::new(index / size.stride(), index % size.stride() * 64);
            // The first cell of a word may be in the middle of a run.
            for at in each_lowest(runs.starts | occupied & 1) {
                let first = at.trailing_zeros();
                let length = 1 + ((occupied & !runs.starts) >> first >> 1).trailing_ones();
                let (region, sums) =
                    &mut regions[self.labels[runs.id_at_lowest(at) as usize] as usize - 1];
                region.add(corner, Block { top: !0 >> (64 - length) << first, bottom: 0 });
                sums.row += f64::from(length) * corner.row as f64;
                sums.col += f64::from(length)
                    * (corner.col as f64 + f64::from(2 * first + length - 1) / 2.0);
            }
        }
        for (region, sums) in &mut regions {
            *sums = Centroid {
                row: sums.row / region.area() as f64,
                col: sums.col / region.area() as f64,
            };
        }
        regions
    }
}
