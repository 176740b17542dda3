//! `regions`.

use std::cmp::Reverse;
use std::io::{self, Write};

use gridreach::{Region, Regions};
use gridreach_render::{Ink, Picture};
use serde::Serialize;

use crate::console::counted;
use crate::explain::Words;
use crate::failure::{Outcome, Status};
use crate::map::{Ground, MapArgs};
use crate::output::{Output, Position, Report, Streamed, point};

const LISTED_IN_TEXT: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// List only this many of the largest regions [default: 20; all, in JSON]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: MapArgs,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let ground = self.map.load([])?.into_ground()?;
        let regions = ground.terrain.regions();
        let top = self.top.unwrap_or(if self.output.json { usize::MAX } else { LISTED_IN_TEXT });
        let ranking = largest_first(regions.list(), top.max(1));
        self.output.emit(&Listing { ground, regions, ranking, top })?;
        Ok(Status::Done)
    }
}

/// The indexes of the `top` largest regions. It holds no more than twice that many on the way.
fn largest_first(regions: &[Region], top: usize) -> Vec<u32> {
    let mut ranking = Vec::new();
    for batch in (0..regions.len()).step_by(top.clamp(4096, regions.len().max(4096))) {
        ranking.extend((batch..regions.len()).take(top.max(4096)).map(|index| index as u32));
        ranking.sort_unstable_by_key(|&index| (Reverse(regions[index as usize].area()), index));
        ranking.truncate(top);
    }
    ranking
}

struct Listing {
    ground: Ground,
    regions: Regions,
    ranking: Vec<u32>,
    top: usize,
}

#[derive(Serialize)]
struct Summary<L> {
    rows: usize,
    cols: usize,
    open: u64,
    regions: usize,
    largest: u64,
    list: L,
}

#[derive(Serialize)]
struct Entry {
    region: u64,
    cells: u64,
    first: Position,
    top_left: Position,
    bottom_right: Position,
}

impl Listing {
    /// Each listed region with its number, which counts from one in reading order.
    fn listed(&self) -> impl Iterator<Item = (u64, &Region)> {
        self.ranking
            .iter()
            .take(self.top)
            .map(|&index| (u64::from(index) + 1, &self.regions.list()[index as usize]))
    }

    fn largest(&self) -> Option<&Region> {
        self.ranking.first().map(|&index| &self.regions.list()[index as usize])
    }
}

impl Report for Listing {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (count, open) = (self.regions.list().len(), self.ground.terrain.safe().count());
        writeln!(out, "{} in {}", counted(count, "region"), counted(open, "open cell"))?;
        if count.min(self.top) > 0 {
            writeln!(out, "{:>8} {:>10}  {:<11}  bounding box", "region", "cells", "first cell")?;
        }
        for (number, region) in self.listed() {
            let [first, top_left, bottom_right] =
                [region.first(), region.top_left(), region.bottom_right()].map(point);
            writeln!(
                out,
                "{number:>8} {:>10}  {:<11}  {top_left} to {bottom_right}",
                region.area(),
                first.to_string()
            )?;
        }
        match count.saturating_sub(self.top) {
            0 => Ok(()),
            more => writeln!(out, "and {more} more; --top {count} lists them all"),
        }
    }

    fn json(&self) -> impl Serialize {
        let entry = |(number, region): (u64, &Region)| Entry {
            region: number,
            cells: region.area(),
            first: region.first().into(),
            top_left: region.top_left().into(),
            bottom_right: region.bottom_right().into(),
        };
        let terrain = &self.ground.terrain;
        Summary {
            rows: terrain.size().rows(),
            cols: terrain.size().cols(),
            open: terrain.safe().count(),
            regions: self.regions.list().len(),
            largest: self.largest().map_or(0, Region::area),
            list: Streamed(move || self.listed().map(entry)),
        }
    }

    fn picture(&self) -> Option<Picture> {
        let terrain = &self.ground.terrain;
        let mut picture = Words::MAP.base_picture(terrain);
        if let Some(largest) = self.largest() {
            let largest = self.regions.cells_joined_to(largest.first());
            picture = picture
                .with(Ink::Island, "other regions", terrain.safe().clone().difference(&largest))
                .with(Ink::Reached, "largest region", largest);
        }
        Some(self.ground.finish(picture.with(
            Ink::Warning,
            "warning",
            terrain.open().clone().difference(terrain.safe()),
        )))
    }
}
