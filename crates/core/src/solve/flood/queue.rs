//! The tiles that a flood has yet to visit, nearest to its target first.
//!
//! There is a stack for each distance, all threaded through one vector. A tile's neighbours are
//! at nearly its own distance, so the search for the nearest stack is constant time on average.

use crate::grid::tile::{Tile, Visit};

const NONE: u32 = u32::MAX;

struct Entry {
    visit: Visit,
    below: u32,
}

pub(super) struct BucketQueue {
    target: Tile,
    /// The top of the stack for each distance.
    tops: Vec<u32>,
    /// No stack before this one has an entry.
    nearest: usize,
    entries: Vec<Entry>,
    /// The head of the free list: entries that have been popped and can be reused.
    free: u32,
}

impl BucketQueue {
    /// A queue for tiles up to `last`.
    pub(super) fn new(target: Tile, last: Tile) -> Self {
        let tops = vec![NONE; distance(Tile { row: 0, col: 0 }, last) + 1];
        Self { target, nearest: tops.len(), tops, entries: Vec::with_capacity(256), free: NONE }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, visit: Visit) {
        let distance = distance(visit.tile, self.target);
        let entry = Entry { visit, below: self.tops[distance] };
        self.nearest = self.nearest.min(distance);
        if let Some(used) = self.entries.get_mut(self.free as usize) {
            self.tops[distance] = self.free;
            self.free = std::mem::replace(used, entry).below;
        } else {
            self.tops[distance] = self.entries.len() as u32;
            self.entries.push(entry);
        }
    }

    /// Just after [`Self::pop`], the distance of the tile that it gave.
    #[inline(always)]
    pub(super) fn nearest(&self) -> usize {
        self.nearest
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Visit> {
        while *self.tops.get(self.nearest)? == NONE {
            self.nearest += 1;
        }
        let top = self.tops[self.nearest];
        let entry = &mut self.entries[top as usize];
        self.tops[self.nearest] = std::mem::replace(&mut entry.below, self.free);
        self.free = top;
        Some(entry.visit)
    }
}

/// The Manhattan distance with the longer axis counted twice. That keeps the flood near the
/// straight line to its target, and off the edges of the map.
#[inline(always)]
fn distance(a: Tile, b: Tile) -> usize {
    let (rows, cols) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
    (rows + cols + rows.max(cols)) as usize
}
