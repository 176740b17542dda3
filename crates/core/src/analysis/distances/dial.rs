//! Dial's form of Dijkstra's search, for any moves, costs and hazards.
//!
//! Cells wait in a ring of buckets, by the whole part of their total. No step is shorter than one,
//! so no cell can improve another in its own bucket, and the order within a bucket does not matter.

use crate::analysis::cost_map::{Bordered, CostMap};
use crate::analysis::measure::Measure;
use crate::memory::{make_room, zeroed};
use crate::{Cell, Grid, Moves, Size, Terrain};

/// More than the longest step, which is 255 times √2.
const BUCKETS: usize = 512;

/// A bit for each bucket that holds cells, so that high costs do not mean a visit to many empty ones.
#[derive(Default)]
struct InUse([u64; BUCKETS / 64]);

impl InUse {
    #[inline(always)]
    fn insert(&mut self, bucket: usize) {
        self.0[bucket / 64] |= 1 << (bucket % 64);
    }

    /// Removes the first bucket round the ring from `first` on.
    #[inline(always)]
    fn take_next(&mut self, first: usize) -> Option<usize> {
        let mut at = first;
        while at < first + BUCKETS {
            let word = &mut self.0[at % BUCKETS / 64];
            let ahead = *word >> (at % 64);
            if ahead != 0 {
                let bucket = (at + ahead.trailing_zeros() as usize) % BUCKETS;
                *word &= !(1 << (bucket % 64));
                return Some(bucket);
            }
            at += 64 - at % 64;
        }
        None
    }
}

/// For each cell, one more than its total, or zero. Pages that the search never comes to stay untouched.
#[derive(Clone)]
pub(super) struct Totals {
    raised: Vec<u64>,
    layout: Bordered,
}

impl Totals {
    pub(super) fn new(size: Size) -> Self {
        let layout = Bordered::of(size);
        Self { raised: zeroed(layout.length(size)), layout }
    }

    /// `cell` is on the map.
    pub(super) fn get(&self, cell: Cell) -> Option<u64> {
        self.raised[self.layout.index(cell)].checked_sub(1)
    }

    /// Reaches the cells whose totals are at most `most`; or stops at the nearest of `targets`, and gives that.
    pub(super) fn search(
        &mut self,
        terrain: &Terrain,
        starts: &[Cell],
        targets: Option<&Grid>,
        most: u64,
    ) -> Option<Cell> {
        match terrain.moves() {
            Moves::Four => self.search_with::<4>(Measure::Plain, terrain, starts, targets, most),
            Moves::Eight => {
                self.search_with::<8>(Measure::FewestDiagonals, terrain, starts, targets, most)
            }
            Moves::Octile => self.search_with::<8>(Measure::Octile, terrain, starts, targets, most),
        }
    }

    #[inline(always)]
    fn search_with<const WAYS: usize>(
        &mut self,
        measure: Measure,
        terrain: &Terrain,
        starts: &[Cell],
        targets: Option<&Grid>,
        most: u64,
    ) -> Option<Cell> {
        const TARGET: u8 = 2;
        const DONE: u8 = 4;
        let (layout, raised) = (self.layout, &mut self.raised);
        let costs = CostMap::new(terrain.open(), terrain.costs()).bytes;
        // The lowest bit says that a cell can be walked on from.
        let mut flags = CostMap::new(terrain.safe(), None).bytes;
        targets
            .iter()
            .flat_map(|targets| targets.cells())
            .for_each(|cell| flags[layout.index(cell)] |= TARGET);

        let mut buckets = vec![Vec::new(); BUCKETS];
        for start in terrain.open_among(starts) {
            raised[layout.index(start)] = 1;
            buckets[0].push(layout.index(start));
        }
        let (mut in_use, mut current) = (InUse::default(), 0);
        in_use.insert(0);
        while let Some(next) = in_use.take_next(current) {
            current = next;
            let mut bucket = std::mem::take(&mut buckets[current]);
            if targets.is_some() {
                let arrived = bucket.iter().filter(|&&here| flags[here] & TARGET != 0);
                if let Some(&nearest) = arrived.min_by_key(|&&here| raised[here]) {
                    return Some(layout.cell(nearest));
                }
            }
            for here in bucket.drain(..) {
                if flags[here] & (DONE | 1) != 1 {
                    continue;
                }
                flags[here] |= DONE;
                for way in 0..WAYS {
                    let direction = Moves::Eight.directions()[way];
                    let next = here.wrapping_add_signed(layout.offset(direction));
                    let total = measure.add(raised[here] - 1, costs[next], direction.is_diagonal());
                    if costs[next] == 0 || total >= raised[next].wrapping_sub(1) || total > most {
                        continue;
                    }
                    let beside = [
                        here.wrapping_add_signed(direction.right()),
                        next.wrapping_sub_signed(direction.right()),
                    ];
                    if measure == Measure::Octile
                        && direction.is_diagonal()
                        && flags[beside[0]] & flags[beside[1]] & 1 == 0
                    {
                        continue;
                    }
                    raised[next] = total + 1;
                    let later = (total / measure.unit()) as usize % BUCKETS;
                    make_room(&mut buckets[later], 1);
                    buckets[later].push(next);
                    in_use.insert(later);
                }
            }
            buckets[current] = bucket;
        }
        None
    }
}
