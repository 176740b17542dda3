//! Labels one strip of the map, independently of the others. `block.rs` defines runs, blocks and
//! bands.
//!
//! A run is in *contact* with a run above it where its top row and the other's bottom row are both
//! open. Only the first such column of each pair of runs counts. At its first contact a run is
//! still a set of its own, and just takes the other's parent. Only a later contact needs a union:
//!
//! ```text
//!  runs above  a a a # b b # c
//!  this run    d d # d d d d #
//!  contacts    1 1 0 0 1 1 0 0
//!              ^       ^
//!              attach   union
//! ```

use std::ops::Range;

use super::block::{Block, Runs, each_lowest, first_after};
use super::union_find::UnionFind;
use crate::{Connectivity, Grid};

pub(crate) struct Strip<'a> {
    pub open: &'a Grid,
    pub bands: Range<usize>,
}

/// A block with the ids of its runs.
#[derive(Clone, Copy, Default)]
struct Numbered {
    block: Block,
    runs: Runs,
}

impl Strip<'_> {
    /// How many ids [`Self::label`] will hand out.
    #[inline(always)]
    pub(crate) fn count_runs(&self, connectivity: Connectivity) -> usize {
        let blank = vec![0; self.open.size().stride()];
        let mut above = [&blank[..]; 2];
        let mut count = 0;
        for band in self.bands.clone() {
            let rows = self.rows(band, &blank);
            for (block, above) in blocks(rows).zip(blocks(above)) {
                let starts = if block.repeats(above) { 0 } else { block.starts(connectivity) };
                count += starts.count_ones() as usize;
            }
            above = rows;
        }
        count
    }

    /// Writes each block's first id and each run's piece, and returns the number of pieces.
    #[inline(always)]
    pub(crate) fn label(
        &self,
        connectivity: Connectivity,
        first_ids: &mut [u32],
        pieces: &mut [u32],
    ) -> u32 {
        let stride = self.open.size().stride();
        let blank = vec![0; stride];
        let mut sets = UnionFind::new(pieces);
        let mut next_id = 0;
        let mut rows_above = [&blank[..]; 2];
        // Holds the ids of the band above, until each is overwritten with this band's.
        let mut ids = vec![0; stride];
        for (index, band) in self.bands.clone().enumerate() {
            let rows = self.rows(band, &blank);
            let mut left = Block::default();
            let mut left_id = 0;
            let mut left_repeats = true;
            for ((block, above), id) in blocks(rows).zip(blocks(rows_above)).zip(&mut ids) {
                let repeats = block.repeats(above);
                let left_run = block
                    .continues(left, connectivity)
                    .then(|| left_id + left.starts(connectivity).count_ones() - 1);
                if !repeats {
                    let below = numbered(block, next_id, connectivity);
                    link_block(
                        &mut sets,
                        below,
                        numbered(above, *id, connectivity),
                        left_run,
                        connectivity,
                    );
                    *id = next_id;
                    next_id += below.runs.count();
                } else if !left_repeats && let Some(left_run) = left_run {
                    // Two blocks that both repeat were joined in the band above.
                    sets.union(left_run, *id);
                }
                (left, left_id, left_repeats) = (block, *id, repeats);
            }
            first_ids[index * stride..][..stride].copy_from_slice(&ids);
            if connectivity == Connectivity::Eight && index > 0 {
                let ids = &first_ids[(index - 1) * stride..];
                diagonal_contacts(self.open, band, &ids[..stride], &ids[stride..], |a, b| {
                    sets.union(a, b)
                });
            }
            rows_above = rows;
        }
        sets.flatten()
    }

    #[inline(always)]
    fn rows<'a>(&'a self, band: usize, blank: &'a [u64]) -> [&'a [u64]; 2] {
        let whole = 2 * band + 1 < self.open.size().rows();
        [self.open.row(2 * band), if whole { self.open.row(2 * band + 1) } else { blank }]
    }
}

#[inline(always)]
fn blocks([top, bottom]: [&[u64]; 2]) -> impl Iterator<Item = Block> {
    top.iter().zip(bottom).map(|(&top, &bottom)| Block { top, bottom })
}

/// One column for each pair of runs that touch.
///
/// With eight moves, each cell is also copied one column to the right, which is either in its own
/// run or in the gap after it. So cells that touch at a corner share a column.
#[inline(always)]
fn contacts(below: Numbered, above: Numbered, connectivity: Connectivity) -> u64 {
    let (lower, upper) = (below.block.top, above.block.bottom);
    let touching = match connectivity {
        Connectivity::Four => lower & upper,
        Connectivity::Eight => (lower | lower << 1) & (upper | upper << 1),
    };
    first_after(below.runs.starts | above.runs.starts, touching)
}

/// Joins a block's new runs to the runs above, and its first to `left_run` if it goes on from one.
#[inline(always)]
fn link_block(
    sets: &mut UnionFind,
    below: Numbered,
    above: Numbered,
    left_run: Option<u32>,
    connectivity: Connectivity,
) {
    let mut alone = below.runs.starts;
    if let Some(left_run) = left_run {
        sets.attach(below.runs.first_id, left_run);
        alone &= !1;
    }
    let contacts = contacts(below, above, connectivity);
    let firsts = first_after(alone, contacts);
    for at in each_lowest(firsts) {
        sets.attach(below.runs.id_at_lowest(at), above.runs.id_at_lowest(at));
    }
    for at in each_lowest(contacts & !firsts) {
        sets.union(below.runs.id_at_lowest(at), above.runs.id_at_lowest(at));
    }
}

/// Calls `union` with each run of `band` and each run of the band above that it touches.
#[inline(always)]
pub(crate) fn seam_contacts(
    open: &Grid,
    connectivity: Connectivity,
    band: usize,
    ids_above: &[u32],
    ids_below: &[u32],
    mut union: impl FnMut(u32, u32),
) {
    let stride = open.size().stride();
    for word in 0..stride {
        let above = numbered(Block::at(open, band - 1, word), ids_above[word], connectivity);
        let below = numbered(Block::at(open, band, word), ids_below[word], connectivity);
        for at in each_lowest(contacts(below, above, connectivity)) {
            union(below.runs.id_at_lowest(at), above.runs.id_at_lowest(at));
        }
    }
    if connectivity == Connectivity::Eight {
        diagonal_contacts(open, band, ids_above, ids_below, union);
    }
}

/// Calls `union` with each run of `band` and each run of the band above that it touches only
/// diagonally, across the boundary between two blocks.
#[inline(always)]
fn diagonal_contacts(
    open: &Grid,
    band: usize,
    ids_above: &[u32],
    ids_below: &[u32],
    mut union: impl FnMut(u32, u32),
) {
    let (upper, lower) = (open.row(2 * band - 1), open.row(2 * band));

    let id = |band, ids: &[u32], col: usize| {
        let block = numbered(Block::at(open, band, col / 64), ids[col / 64], Connectivity::Eight);
        block.runs.id_at_lowest(1 << (col % 64))
    };
    for (word, (upper, lower)) in (1..).zip(upper.windows(2).zip(lower.windows(2))) {
        let col = word * 64;
        if (upper[0] & !lower[0]) >> 63 & lower[1] & !upper[1] != 0 {
            union(id(band, ids_below, col), id(band - 1, ids_above, col - 1));
        }
        if (lower[0] & !upper[0]) >> 63 & upper[1] & !lower[1] != 0 {
            union(id(band, ids_below, col - 1), id(band - 1, ids_above, col));
        }
    }
}

#[inline(always)]
fn numbered(block: Block, first_id: u32, connectivity: Connectivity) -> Numbered {
    Numbered { block, runs: Runs { first_id, starts: block.starts(connectivity) } }
}
