//! The fewest walls to open.

use std::fmt;

use super::words::repair_summary;
use crate::{Cell, Error, PreparedMap, Repair, Waypoint};

/// The fewest walls to open so that some points are joined.
#[derive(Clone, Debug)]
pub struct ConnectReport<'a> {
    map: &'a PreparedMap,
    points: Vec<Cell>,
    repair: Option<Repair>,
}

impl PreparedMap {
    /// The fewest walls to open so that `points` are in one region, as by
    /// [`Terrain::connect`](crate::Terrain::connect).
    ///
    /// # Errors
    /// If a point names no cell, or some are on land and some on water.
    pub fn connect(&self, points: &[Waypoint]) -> Result<ConnectReport<'_>, Error> {
        let points = self.locate(points)?;
        Ok(ConnectReport { map: self, repair: self.ground(&points)?.connect(&points), points })
    }
}

impl ConnectReport<'_> {
    /// The walls, unless hazards, masks, water or the edge are in the way.
    pub const fn repair(&self) -> Option<&Repair> {
        self.repair.as_ref()
    }
}

impl fmt::Display for ConnectReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.repair {
            None => {
                let terrain = self.map.terrain();
                let barrier = match (terrain.hazards(), terrain.masked()) {
                    _ if self.map.grounds.is_afloat(&self.points) => "land is",
                    _ if self.map.grounds.has_water() => "water is",
                    (Some(_), Some(_)) => "hazards or a mask are",
                    (None, Some(_)) => "a mask is",
                    (Some(_), None) => "hazards are",
                    (None, None) => "the edge of the map is",
                };
                writeln!(f, "no opening joins them: {barrier} in the way")
            }
            Some(repair) if repair.walls.is_empty() => {
                writeln!(f, "open 0 walls (they are joined already)")
            }
            Some(repair) => {
                writeln!(f, "{}", repair_summary(repair))?;
                repair
                    .walls
                    .iter()
                    .try_for_each(|&wall| writeln!(f, "{}", self.map.place(wall, None)))
            }
        }
    }
}

mod json {
    use super::ConnectReport;
    use crate::report::json::{JsonFrame, Walls};
    use serde::{Serialize, Serializer};

    impl Serialize for ConnectReport<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let frame = JsonFrame(self.map.frame());
            let walls =
                self.repair().map(|repair| frame.positions(|| repair.walls.iter().copied()));
            Walls { walls, exact: self.repair().is_none_or(|repair| repair.exact) }
                .serialize(serializer)
        }
    }
}

mod picture {
    use super::ConnectReport;
    use crate::render::{Ink, Picture};
    use crate::report::picture::{Draw, with_repair};

    impl Draw for ConnectReport<'_> {
        fn picture(&self) -> Picture {
            let ground = self.map.ground(&self.points).expect("the report has one");
            with_repair(self.map.picture(), self.repair())
                .with(
                    Ink::Reached,
                    "joined to a point",
                    ground.reached(&self.points, Default::default()),
                )
                .with_cells(Ink::Target, "point", &self.points)
        }
    }
}
