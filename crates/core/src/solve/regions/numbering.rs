//! Numbers the regions in reading order of their first cells.
//!
//! A region's first cell is in a run that touches nothing above, so only those runs are looked at.
//! In each band of two rows, the runs with a cell in the top row come first:
//!
//! ```text
//!  top     # # . # # # .
//!  bottom  . # . # . # #
//!  number  3   1   4   2
//! ```

use fearless_simd::dispatch;

use super::block::{Block, each_lowest, first_after};
use super::partition::{Partition, Root};
use crate::Grid;
use crate::memory::{with_capacity, zeroed};
use crate::tuning::Tuning;

/// The number of a region. Regions are numbered from zero, in reading order of their first cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub(crate) u32);

impl Label {
    /// The region's place in [`Regions::list`](crate::Regions::list).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// For each [`Root`], its label's index plus one, as in a label image.
#[derive(Clone)]
pub(crate) struct Numbering(Vec<u32>);

impl Numbering {
    pub(crate) fn of(open: &Grid, partition: &Partition) -> Self {
        dispatch!(Tuning::current().level, _ => Self::take(open, partition))
    }

    #[inline(always)]
    fn take(open: &Grid, partition: &Partition) -> Self {
        let mut numbers: Vec<u32> = zeroed(partition.count);
        let mut count = 0;
        // The regions that start in this band, by whether the run has a cell in the top row.
        let (mut upper, mut lower) = (Vec::new(), Vec::new());
        for strip in partition.strips() {
            for band in strip.bands.clone() {
                if count as usize == numbers.len() {
                    return Self(numbers);
                }
                let (mut uppers, mut lowers) = (0, 0);
                for word in 0..open.size().stride() {
                    let block = Block::at(open, band, word);
                    let above = if band == 0 { 0 } else { open.row(2 * band - 1)[word] };
                    let ends = block.ends(partition.connectivity);
                    let (runs, in_top) =
                        (partition.runs(&strip, open, band, word), first_after(block.top, ends));
                    if upper.len() < uppers.max(lowers) + 64 {
                        upper.resize(2 * upper.len() + 64, 0);
                        lower.resize(upper.len(), 0);
                    }
                    for at in each_lowest(ends & !first_after(block.top & above, ends)) {
                        let Root(root) = partition.root(&strip, runs.id_at_lowest(at));
                        // Roots are numbered band by band too, so a root under `count` has its
                        // number already.
                        let (is_new, is_upper) = (
                            usize::from(root >= count),
                            (in_top >> at.trailing_zeros() & 1) as usize,
                        );
                        // Write to both lists, and advance at most one of them: this needs no
                        // branch.
                        (upper[uppers], lower[lowers]) = (root, root);
                        uppers += is_new & is_upper;
                        lowers += is_new & !is_upper;
                    }
                }
                for roots in [&upper[..uppers], &lower[..lowers]] {
                    for &root in roots {
                        let number = &mut numbers[root as usize];
                        let is_new = u32::from(*number == 0);
                        count += is_new;
                        *number |= count * is_new;
                    }
                }
            }
        }
        Self(numbers)
    }

    pub(crate) fn label(&self, root: Root) -> Label {
        Label(self.0[root.0 as usize] - 1)
    }

    /// For each piece (a region's connected part within one strip), its label's index plus one.
    pub(crate) fn of_pieces(&self, partition: &Partition) -> Vec<u32> {
        let mut labels = with_capacity(partition.roots.len());
        labels.extend(partition.roots.iter().map(|&root| self.0[root as usize]));
        labels
    }
}
