//! Numbers, sizes and bounding boxes of regions. Worked out only when someone asks for them.

use fearless_simd::dispatch;

use super::block::each_lowest;
use super::partition::{Partition, Root};
use crate::tuning::Tuning;
use crate::{Cell, Grid};

/// The number of a region. Regions are numbered from zero, in reading order of their first cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(u32);

impl Label {
    /// The region's place in [`Regions::list`](crate::Regions::list).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The size and the whereabouts of a region.
// A noisy map has millions, so the fields are narrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    top: u32,
    bottom: u32,
    left: u32,
    right: u32,
    first_col: u32,
    cells_after_first: u32,
}

impl Region {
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

#[derive(Clone)]
pub(super) struct RegionStats {
    ranks: Ranks,
    /// The label of each root, by rank.
    labels: Vec<Label>,
    pub regions: Vec<Region>,
}

impl RegionStats {
    pub(super) fn take(open: &Grid, partition: &Partition) -> Self {
        dispatch!(Tuning::current().level, _ => {
            let ranks = Ranks::of(&partition.parents);
            let labels = vec![Label(u32::MAX); ranks.count];
            let mut stats = Self { regions: Vec::with_capacity(ranks.count), ranks, labels };
            for row in 0..open.size().rows() {
                for (word, &cells) in open.row(row).iter().enumerate() {
                    let runs = partition.runs(open, row / 2, word);
                    for at in each_lowest(cells & !(cells << 1)) {
                        let bit = at.trailing_zeros();
                        let left = word as u32 * 64 + bit;
                        let right = left + (cells >> bit).trailing_ones() - 1;
                        stats.add(partition.root(runs.id_at_lowest(at)), row as u32, left, right);
                    }
                }
            }
            stats
        })
    }

    pub(super) fn label(&self, root: Root) -> Label {
        self.labels[self.ranks.rank(root)]
    }

    /// Counts a stretch of open cells in one row. Stretches come in reading order.
    #[inline(always)]
    fn add(&mut self, root: Root, row: u32, left: u32, right: u32) {
        let label = &mut self.labels[self.ranks.rank(root)];
        if let Some(region) = self.regions.get_mut(label.index()) {
            region.bottom = row;
            region.left = region.left.min(left);
            region.right = region.right.max(right);
            region.cells_after_first += right - left + 1;
        } else {
            *label = Label(self.regions.len() as u32);
            let (first_col, cells_after_first) = (left, right - left);
            self.regions.push(Region {
                top: row,
                bottom: row,
                left,
                right,
                first_col,
                cells_after_first,
            });
        }
    }
}

/// Numbers the roots without gaps, at two bits a run where a table would take 32.
#[derive(Clone)]
struct Ranks {
    groups: Vec<RankGroup>,
    count: usize,
}

/// 32 runs.
#[derive(Clone)]
struct RankGroup {
    roots_before: u32,
    roots: u32,
}

impl Ranks {
    #[inline(always)]
    fn of(parents: &[u32]) -> Self {
        let mut groups = Vec::with_capacity(parents.len().div_ceil(32));
        let mut count = 0;
        for (group, parents) in parents.chunks(32).enumerate() {
            let roots = parents.iter().enumerate().fold(0, |roots, (bit, &parent)| {
                roots | u32::from(parent as usize == group * 32 + bit) << bit
            });
            groups.push(RankGroup { roots_before: count, roots });
            count += roots.count_ones();
        }
        Self { groups, count: count as usize }
    }

    #[inline(always)]
    fn rank(&self, Root(id): Root) -> usize {
        let group = &self.groups[id as usize / 32];
        (group.roots_before + (group.roots & !(!0 << (id % 32))).count_ones()) as usize
    }
}
