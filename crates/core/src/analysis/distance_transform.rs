//! The exact Euclidean distance from each cell to the nearest wall, a row at a time.
//!
//! As in Meijster's algorithm, the two axes are taken apart. Two sweeps give each cell its gap: the
//! distance to the nearest wall in its own column. A column with gap `g` then puts a wall at
//! squared distance `g² + d²` from the cell that is `d` along the row:
//!
//! ```text
//!  map          gaps of the last row    its squared distances
//!  # . . . .
//!  . . . . #
//!  . . . . .    2 - - - 1               4 5 5 2 1
//! ```

use fearless_simd::{dispatch, mask32x16, prelude::*, u32x16};

use crate::Grid;
use crate::tuning::Tuning;

/// The gap in a column without walls is at least this.
pub(crate) const NO_WALL: u32 = 1 << 30;
/// To save memory, the upward sweep is stored only once in this many rows, and redone in between.
const CHECKPOINT_ROWS: usize = 64;

/// The cells whose squared distance from every wall is over `radius_squared`.
///
/// Each column closes an interval of the row, so no distance need be worked out.
pub(crate) fn eroded(open: &Grid, radius_squared: u64) -> Grid {
    let size = open.size();
    // For each gap, how many cells a column closes in one direction along the row, counting its
    // own. The last entry is for every gap beyond the radius.
    let mut lengths: Vec<u32> = (0..=radius_squared.isqrt().min(size.rows() as u64))
        .map(|gap| (radius_squared - gap * gap).isqrt().min(size.cols() as u64) as u32 + 1)
        .collect();
    lengths.push(0);
    let mut clear = Grid::empty(size);
    let mut rows = clear.words_mut().chunks_exact_mut(size.stride());
    each_row_of_gaps(open, |gaps| {
        // Two passes close the intervals, one rightwards and one leftwards. Each keeps a running
        // maximum of how far they extend.
        let mut closed_until = 0;
        for (col, gap) in (0..).zip(gaps.iter_mut()) {
            let length = lengths[(*gap as usize).min(lengths.len() - 1)];
            closed_until = closed_until.max(col + length);
            *gap = length.max(u32::from(closed_until > col));
        }
        let (mut closed_until, mut col) = (0, 0);
        for (word, lengths) in rows.next().unwrap_or_default().iter_mut().zip(gaps.chunks(64)).rev()
        {
            *word = lengths.iter().rev().fold(0, |word, &length| {
                closed_until = closed_until.max(col + length);
                col += 1;
                word << 1 | u64::from(closed_until < col)
            });
        }
    });
    clear
}

/// Calls `visit` with the gaps of each row, from the top. It may overwrite them.
pub(crate) fn each_row_of_gaps(open: &Grid, mut visit: impl FnMut(&mut [u32])) {
    let (rows, cols) = (open.size().rows(), open.size().cols());
    let width = cols.next_multiple_of(16);
    let groups =
        (0..rows).step_by(CHECKPOINT_ROWS).map(|first| first..rows.min(first + CHECKPOINT_ROWS));
    dispatch!(Tuning::current().level, simd => {
        let (mut above, mut below) = (vec![NO_WALL; width], vec![NO_WALL; width]);
        let mut checkpoints = Vec::new();
        for group in groups.clone().rev() {
            checkpoints.extend_from_slice(&below);
            for row in group.rev() {
                sweep(simd, open.row(row), &mut below);
            }
        }
        let mut table = vec![0; width * rows.min(CHECKPOINT_ROWS)];
        for (group, below) in groups.zip(checkpoints.chunks_exact_mut(width).rev()) {
            for (row, gaps) in group.clone().zip(table.chunks_exact_mut(width)).rev() {
                sweep(simd, open.row(row), below);
                gaps.copy_from_slice(below);
            }
            for (row, gaps) in group.zip(table.chunks_exact_mut(width)) {
                sweep(simd, open.row(row), &mut above);
                gaps.iter_mut().zip(&above).for_each(|(gap, &above)| *gap = above.min(*gap));
                visit(&mut gaps[..cols]);
            }
        }
    });
}

/// Moves a sweep on by one row: each gap grows by one, or is zero on a wall.
#[inline(always)]
fn sweep<S: Simd>(simd: S, row: &[u64], gaps: &mut [u32]) {
    for (index, gaps) in gaps.chunks_exact_mut(16).enumerate() {
        let open = mask32x16::from_bitmask(simd, row[index / 4] >> (index % 4 * 16));
        open.select(u32x16::from_slice(simd, gaps) + 1, u32x16::splat(simd, 0)).store_slice(gaps);
    }
}
