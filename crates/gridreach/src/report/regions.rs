//! The regions of a map, largest first.

use std::fmt;

use gridreach_parse::counted;

use crate::{PreparedMap, Ranked, Region, Regions};

/// The regions of a map, with the largest of them listed.
#[derive(Clone, Debug)]
pub struct RegionReport<'a> {
    pub(super) map: &'a PreparedMap,
    regions: Regions,
    /// Those listed, and always the largest.
    ranking: Vec<Ranked>,
    top: usize,
}

impl PreparedMap {
    /// All regions, with the `top` largest listed. Linear time, and a sort of those listed.
    pub fn regions(&self, top: usize) -> RegionReport<'_> {
        let regions = self.terrain().regions();
        RegionReport { map: self, ranking: regions.largest(top.max(1)), regions, top }
    }
}

impl RegionReport<'_> {
    /// All the regions.
    pub const fn regions(&self) -> &Regions {
        &self.regions
    }

    /// The region with the most cells; of several, the first.
    pub fn largest(&self) -> Option<&Region> {
        self.ranking.first().map(|ranked| &ranked.region)
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = &Ranked> {
        self.ranking.iter().take(self.top)
    }
}

impl fmt::Display for RegionReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, open) = (self.regions.count(), self.map.terrain().safe().count());
        writeln!(f, "{} in {}", counted(count, "region"), counted(open, "open cell"))?;
        if count.min(self.top) > 0 {
            writeln!(f, "{:>8} {:>10}  {:<11}  bounding box", "region", "cells", "first cell")?;
        }
        for Ranked { label, region, .. } in self.listed() {
            let number = label.index() + 1;
            let (area, first) = (region.area(), region.first().to_string());
            let (top_left, bottom_right) = (region.top_left(), region.bottom_right());
            writeln!(f, "{number:>8} {area:>10}  {first:<11}  {top_left} to {bottom_right}")?;
        }
        Ok(())
    }
}
