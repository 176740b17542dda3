//! A bucket queue (Dial's) for integer keys that lie close together: a ring with a bucket for each
//! key.

use crate::grid::ones;
use crate::memory::reserve;

/// The least that a full bucket grows by. Growing from nothing by doubling would take most of a
/// short search.
const FIRST_ROOM: usize = 60;

pub(crate) struct Buckets<T> {
    /// Key `k` is in bucket `k % ring.len()`. The length is a power of two, and exceeds
    /// `most - least`.
    ring: Vec<Vec<T>>,
    /// A bit for each bucket that holds items, so that a wide gap is crossed at once.
    in_use: Vec<u64>,
    /// Bounds on the keys in the queue: each is in `least..=most`.
    least: u64,
    most: u64,
}

impl<T> Default for Buckets<T> {
    fn default() -> Self {
        Self::of_length(8)
    }
}

impl<T> Buckets<T> {
    fn of_length(length: usize) -> Self {
        let ring = std::iter::repeat_with(Vec::new).take(length).collect();
        Self { ring, in_use: vec![0; length.div_ceil(64)], least: u64::MAX, most: 0 }
    }

    /// Empties it, and keeps its memory.
    pub(crate) fn clear(&mut self) {
        for (word, in_use) in self.in_use.iter_mut().enumerate() {
            ones(std::mem::take(in_use)).for_each(|bit| self.ring[64 * word + bit].clear());
        }
        (self.least, self.most) = (u64::MAX, 0);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, key: u64, item: T) {
        let (least, most) = (self.least.min(key), self.most.max(key));
        if most - least >= self.ring.len() as u64 {
            self.grow(most - least);
        }
        (self.least, self.most) = (least, most);
        let slot = self.slot(key);
        self.in_use[slot / 64] |= 1 << (slot % 64);
        let bucket = &mut self.ring[slot];
        if bucket.len() == bucket.capacity() {
            reserve(bucket, FIRST_ROOM);
        }
        bucket.push(item);
    }

    /// Moves all items with the least key into `empty`, and gives that key.
    #[inline(always)]
    pub(crate) fn take_least(&mut self, empty: &mut Vec<T>) -> Option<u64> {
        let slot = self.least_slot()?;
        self.in_use[slot / 64] ^= 1 << (slot % 64);
        std::mem::swap(&mut self.ring[slot], empty);
        Some(self.least)
    }

    #[inline(always)]
    fn least_slot(&mut self) -> Option<usize> {
        while self.least <= self.most {
            let slot = self.slot(self.least);
            let ahead = self.in_use[slot / 64] >> (slot % 64);
            if ahead != 0 {
                self.least += u64::from(ahead.trailing_zeros());
                return Some(slot + ahead.trailing_zeros() as usize);
            }
            self.least += (64 - slot % 64).min(self.ring.len() - slot) as u64;
        }
        None
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.ring.len() - 1)
    }

    #[cold]
    fn grow(&mut self, spread: u64) {
        let mut wider = Self::of_length((2 * spread as usize).next_power_of_two());
        let mut bucket = Vec::new();
        while let Some(key) = self.take_least(&mut bucket) {
            let slot = wider.slot(key);
            wider.in_use[slot / 64] |= 1 << (slot % 64);
            wider.ring[slot] = std::mem::take(&mut bucket);
        }
        *self = wider;
    }
}
