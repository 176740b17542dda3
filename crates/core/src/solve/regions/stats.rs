//! Sizes, bounding boxes and centroids of regions. Worked out only when someone asks for them.

use fearless_simd::dispatch;

use super::block::{Block, each_lowest};
use super::partition::Partition;
use crate::memory::filled;
use crate::tuning::Tuning;
use crate::{Cell, Grid};

/// The area, the bounding box and the first cell of a region.
// A noisy map has millions, so the fields are narrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    top: u32,
    bottom: u32,
    left: u32,
    right: u32,
    first_col: u32,
    /// The area less one, so that an area of 2³² fits.
    cells_after_first: u32,
}

impl Region {
    /// A region with no cells yet, to which parts are added. Its count starts at minus one,
    /// wrapped.
    pub(crate) const UNSEEN: Self = Self {
        top: u32::MAX,
        bottom: 0,
        left: u32::MAX,
        right: 0,
        first_col: u32::MAX,
        cells_after_first: u32::MAX,
    };

    /// Takes in the cells of `part`, a block whose top left cell is `corner`.
    #[inline(always)]
    pub(crate) fn add(&mut self, corner: Cell, part: Block) {
        let (row, col) = (corner.row as u32, corner.col as u32);
        let top = row + u32::from(part.top == 0);
        let first_col = col + if part.top == 0 { part.bottom } else { part.top }.trailing_zeros();
        // Parts come from left to right, so the first in the highest row has the first cell.
        self.first_col = std::hint::select_unpredictable(top < self.top, first_col, self.first_col);
        self.top = self.top.min(top);
        self.bottom = self.bottom.max(row + u32::from(part.bottom != 0));
        self.left = self.left.min(col + part.occupied().trailing_zeros());
        self.right = self.right.max(col + 63 - part.occupied().leading_zeros());
        self.cells_after_first = self.cells_after_first.wrapping_add(part.count());
    }
    /// How many cells it has.
    pub const fn area(&self) -> u64 {
        self.cells_after_first as u64 + 1
    }

    /// Its first cell in reading order.
    pub const fn first(&self) -> Cell {
        Cell::new(self.top as usize, self.first_col as usize)
    }

    /// The top left corner of its bounding box.
    pub const fn top_left(&self) -> Cell {
        Cell::new(self.top as usize, self.left as usize)
    }

    /// The bottom right corner of its bounding box, inclusive.
    pub const fn bottom_right(&self) -> Cell {
        Cell::new(self.bottom as usize, self.right as usize)
    }
}

/// The mean position of a region's cells, counted from zero. It need not lie in the region.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Centroid {
    /// The mean row.
    pub row: f64,
    /// The mean column.
    pub col: f64,
}

/// Each region, given the label of each piece.
pub(crate) fn list(open: &Grid, partition: &Partition, labels: &[u32]) -> Vec<Region> {
    let mut regions = filled(Region::UNSEEN, partition.count);
    dispatch!(Tuning::current().level, _ => each_part(open, partition, labels, #[inline(always)] |label, corner, part| {
        regions[label as usize - 1].add(corner, part);
    }));
    regions
}

/// The centroid of each of `regions`.
pub(crate) fn centroids(
    open: &Grid,
    partition: &Partition,
    labels: &[u32],
    regions: &[Region],
) -> Vec<Centroid> {
    #[derive(Clone, Default)]
    struct Sums {
        rows: u64,
        cols: u64,
    }
    let mut sums = filled(Sums::default(), regions.len());
    dispatch!(Tuning::current().level, _ => each_part(open, partition, labels, #[inline(always)] |label, corner, part| {
        let (in_top, in_bottom) = (u64::from(part.top.count_ones()), u64::from(part.bottom.count_ones()));
        let sums = &mut sums[label as usize - 1];
        sums.rows += corner.row as u64 * (in_top + in_bottom) + in_bottom;
        sums.cols += corner.col as u64 * (in_top + in_bottom) + position_sum(part.top) + position_sum(part.bottom);
    }));
    let centroid = |(sums, region): (Sums, &Region)| {
        let area = region.area() as f64;
        Centroid { row: sums.rows as f64 / area, col: sums.cols as f64 / area }
    };
    sums.into_iter().zip(regions).map(centroid).collect()
}

/// The sum of the positions of the set bits, as 1 + 3 for `0b1010`. It takes one population count
/// for each binary digit of a position.
#[inline(always)]
fn position_sum(word: u64) -> u64 {
    /// For each digit, the positions that have it.
    const WITH_DIGIT: [u64; 6] = [
        0xaaaa_aaaa_aaaa_aaaa,
        0xcccc_cccc_cccc_cccc,
        0xf0f0_f0f0_f0f0_f0f0,
        0xff00_ff00_ff00_ff00,
        0xffff_0000_ffff_0000,
        0xffff_ffff_0000_0000,
    ];
    (0..6).map(|digit| u64::from((word & WITH_DIGIT[digit]).count_ones()) << digit).sum()
}

/// Calls `add` with a region's label, a block's top left cell, and some of the region's cells in
/// that block, until all cells have been given.
///
/// Most of a block is usually one region. Its runs are gathered without a branch and given at once.
#[inline(always)]
pub(crate) fn each_part(
    open: &Grid,
    partition: &Partition,
    labels: &[u32],
    mut add: impl FnMut(u32, Cell, Block),
) {
    let connectivity = partition.connectivity;
    for strip in partition.strips() {
        for band in strip.bands.clone() {
            for word in 0..open.size().stride() {
                let (block, runs) =
                    (Block::at(open, band, word), partition.runs(&strip, open, band, word));
                if runs.starts == 0 {
                    continue;
                }
                let label = |at| labels[strip.piece(runs.id_at_lowest(at))];
                let mut give = |label: u32, starts| {
                    let columns = block.columns_from(starts, connectivity);
                    let part = Block { top: block.top & columns, bottom: block.bottom & columns };
                    add(label, Cell::new(2 * band, 64 * word), part);
                };
                // Pairs of open cells one above the other are likely in the block's largest region.
                let last_column = 1 << 63 >> block.occupied().leading_zeros();
                let main = label((block.top & block.bottom) | last_column);
                let others = if partition.count == 1 {
                    0
                } else {
                    strip.starts_where(runs, |piece| labels[piece] != main)
                };
                give(main, runs.starts ^ others);
                for at in each_lowest(others) {
                    give(label(at), at & at.wrapping_neg());
                }
            }
        }
    }
}
