//! The regions of a map, largest first.

use std::fmt;

use gridreach_parse::counted;
use serde::Serialize;

use super::Draw;
use super::list::{List, Source};
use super::scale::{Position, Scale};
use crate::render::{Ink, Picture};
use crate::{PreparedMap, Ranked, Region, Regions};

/// The regions of a map, with the largest of them listed.
#[derive(Clone, Debug, Serialize)]
pub struct RegionReport<'a> {
    rows: usize,
    cols: usize,
    open: u64,
    regions: usize,
    /// The cells of the largest region.
    largest: u64,
    list: List<Vec<Ranked>>,
    #[serde(skip)]
    all: Regions,
    #[serde(skip)]
    largest_region: Option<Region>,
    #[serde(skip)]
    map: &'a PreparedMap,
}

#[derive(Serialize)]
pub(crate) struct Entry {
    region: usize,
    cells: u64,
    first: Position,
    top_left: Position,
    bottom_right: Position,
}

impl Source for Vec<Ranked> {
    type Entry<'a> = Entry;

    fn entries(&self, scale: Scale) -> impl Iterator<Item = Entry> {
        self.iter().map(move |Ranked { label, region, .. }| Entry {
            region: label.index() + 1,
            cells: region.area(),
            first: scale.position(region.first()),
            top_left: scale.position(region.top_left()),
            bottom_right: scale.position(region.bottom_right()),
        })
    }
}

impl PreparedMap {
    /// All regions, with the `top` largest listed. Linear time, and a sort of those listed.
    pub fn regions(&self, top: usize) -> RegionReport<'_> {
        let (terrain, all) = (self.terrain(), self.terrain().regions());
        let mut ranking = all.largest(top.max(1));
        let largest_region = ranking.first().map(|ranked| ranked.region);
        ranking.truncate(top);
        RegionReport {
            rows: terrain.size().rows(),
            cols: terrain.size().cols(),
            open: terrain.safe().count(),
            regions: all.count(),
            largest: largest_region.map_or(0, |region| region.area()),
            list: self.scale().list(ranking),
            all,
            largest_region,
            map: self,
        }
    }
}

impl RegionReport<'_> {
    /// All the regions.
    pub const fn regions(&self) -> &Regions {
        &self.all
    }

    /// The region with the most cells; of several, the first.
    pub const fn largest(&self) -> Option<&Region> {
        self.largest_region.as_ref()
    }
}

impl fmt::Display for RegionReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} in {}", counted(self.regions, "region"), counted(self.open, "open cell"))?;
        if !self.list.source.is_empty() {
            writeln!(f, "{:>8} {:>10}  {:<11}  bounding box", "region", "cells", "first cell")?;
        }
        for Entry { region, cells, first, top_left, bottom_right } in self.list.entries() {
            let (first, from, to) = (first.cell.to_string(), top_left.cell, bottom_right.cell);
            writeln!(f, "{region:>8} {cells:>10}  {first:<11}  {from} to {to}")?;
        }
        Ok(())
    }
}

impl Draw for RegionReport<'_> {
    fn picture(&self) -> Picture {
        let (open, safe) = (self.map.terrain().open(), self.map.terrain().safe());
        let picture =
            self.map.picture().with(Ink::Warning, "beside a hazard", open.clone().difference(safe));
        let Some(largest) = self.largest() else { return picture };
        let largest = self.all.cells_joined_to(largest.first());
        picture.with(Ink::Island, "other regions", safe.clone().difference(&largest)).with(
            Ink::Reached,
            "largest region",
            largest,
        )
    }
}
