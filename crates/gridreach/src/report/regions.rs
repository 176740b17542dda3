//! The regions of a map, largest first.

use std::fmt;

use gridreach_parse::counted;

use crate::{PreparedMap, Ranked, Region, Regions};

/// The regions of a map, with the largest of them listed.
#[derive(Clone, Debug)]
pub struct RegionReport<'a> {
    map: &'a PreparedMap,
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

    fn listed(&self) -> impl Iterator<Item = &Ranked> {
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

mod json {
    use super::RegionReport;
    use crate::report::json::{JsonFrame, Position, Streamed};
    use crate::{Ranked, Region};
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json<L> {
        rows: usize,
        cols: usize,
        open: u64,
        regions: usize,
        largest: u64,
        list: L,
    }

    #[derive(Serialize)]
    struct Item {
        region: usize,
        cells: u64,
        first: Position,
        top_left: Position,
        bottom_right: Position,
    }

    impl Serialize for RegionReport<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let frame = JsonFrame(self.map.frame());
            let entry = |Ranked { label, region, .. }: &Ranked| Item {
                region: label.index() + 1,
                cells: region.area(),
                first: frame.position(region.first()),
                top_left: frame.position(region.top_left()),
                bottom_right: frame.position(region.bottom_right()),
            };
            let terrain = self.map.terrain();
            Json {
                rows: terrain.size().rows(),
                cols: terrain.size().cols(),
                open: terrain.safe().count(),
                regions: self.regions().count(),
                largest: self.largest().map_or(0, Region::area),
                list: Streamed(|| self.listed().map(entry)),
            }
            .serialize(serializer)
        }
    }
}

mod picture {
    use super::RegionReport;
    use crate::render::{Ink, Picture};
    use crate::report::picture::Draw;

    impl Draw for RegionReport<'_> {
        fn picture(&self) -> Picture {
            let terrain = self.map.terrain();
            let picture = self.map.picture().with(
                Ink::Warning,
                "beside a hazard",
                terrain.open().clone().difference(terrain.safe()),
            );
            let Some(largest) = self.largest() else { return picture };
            let largest = self.regions().cells_joined_to(largest.first());
            picture
                .with(Ink::Island, "other regions", terrain.safe().clone().difference(&largest))
                .with(Ink::Reached, "largest region", largest)
        }
    }
}
