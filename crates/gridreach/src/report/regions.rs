//! The regions of a map, largest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use gridreach_core::OneBased;
use gridreach_parse::counted;

use crate::{PreparedMap, Region, Regions};

/// The regions of a map, with the largest of them listed.
#[derive(Clone, Debug)]
pub struct RegionReport<'a> {
    pub(super) map: &'a PreparedMap,
    regions: Regions,
    /// The indexes of those listed, and always of the largest.
    ranking: Vec<u32>,
    top: usize,
}

/// A region with its number, which counts from one in reading order.
pub(super) struct Numbered<'a> {
    pub number: usize,
    pub region: &'a Region,
}

impl PreparedMap {
    /// All regions, with the `top` largest listed. Linear time, and a sort of those listed.
    pub fn regions(&self, top: usize) -> RegionReport<'_> {
        let regions = self.terrain().regions();
        RegionReport { map: self, ranking: largest_first(regions.list(), top.max(1)), regions, top }
    }
}

/// The indexes of the `top` largest regions; of equal ones, the first. It never holds more than that.
fn largest_first(regions: &[Region], top: usize) -> Vec<u32> {
    let key = |index: u32| (Reverse(regions[index as usize].area()), index);
    let indexes = (0..regions.len()).map(|index| index as u32);
    if top >= regions.len() {
        let mut all: Vec<u32> = indexes.collect();
        all.sort_unstable_by_key(|&index| key(index));
        return all;
    }
    let mut kept: BinaryHeap<_> = indexes.clone().take(top).map(key).collect();
    for candidate in indexes.skip(top).map(key) {
        if let Some(mut smallest) = kept.peek_mut()
            && candidate < *smallest
        {
            *smallest = candidate;
        }
    }
    kept.into_sorted_vec().into_iter().map(|(_, index)| index).collect()
}

impl RegionReport<'_> {
    /// All the regions.
    pub const fn regions(&self) -> &Regions {
        &self.regions
    }

    /// The region with the most cells; of several, the first.
    pub fn largest(&self) -> Option<&Region> {
        self.ranking.first().map(|&index| &self.regions.list()[index as usize])
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = Numbered<'_>> {
        let indexes = self.ranking.iter().take(self.top).map(|&index| index as usize);
        indexes.map(|index| Numbered { number: index + 1, region: &self.regions.list()[index] })
    }
}

impl fmt::Display for RegionReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, open) = (self.regions.list().len(), self.map.terrain().safe().count());
        writeln!(f, "{} in {}", counted(count, "region"), counted(open, "open cell"))?;
        if count.min(self.top) > 0 {
            writeln!(f, "{:>8} {:>10}  {:<11}  bounding box", "region", "cells", "first cell")?;
        }
        for Numbered { number, region } in self.listed() {
            let (area, first) = (region.area(), OneBased(region.first()).to_string());
            let (top_left, bottom_right) =
                (OneBased(region.top_left()), OneBased(region.bottom_right()));
            writeln!(f, "{number:>8} {area:>10}  {first:<11}  {top_left} to {bottom_right}")?;
        }
        Ok(())
    }
}
