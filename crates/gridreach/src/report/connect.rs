//! The fewest walls to open.

use std::fmt;

use serde::Serialize;

use super::parts::{Opening, repair_summary};
use super::picture::{Draw, with_repair};
use crate::render::{Ink, Picture};
use crate::{Cell, Error, PreparedMap, Repair, Solver, Waypoint};

/// The fewest walls to open so that some points are joined.
#[derive(Clone, Debug, Serialize)]
pub struct ConnectReport<'a> {
    #[serde(flatten)]
    opening: Opening,
    #[serde(skip)]
    points: Vec<Cell>,
    #[serde(skip)]
    map: &'a PreparedMap,
}

impl PreparedMap {
    /// The fewest walls to open so that `points` are in one region, as by
    /// [`Terrain::connect`](crate::Terrain::connect).
    ///
    /// # Errors
    /// If a point names no cell, or some are on land and some on water.
    pub fn connect(&self, points: &[Waypoint]) -> Result<ConnectReport<'_>, Error> {
        let points = self.locate(points)?;
        let ground = self.ground(&points)?;
        let repair = ground.connect(&points).map(|repair| self.with_thin_walls(repair, ground));
        let opening = Opening::of(repair, self.scale());
        Ok(ConnectReport { opening, points, map: self })
    }
}

impl ConnectReport<'_> {
    /// The walls, unless hazards, masks, water or the edge are in the way.
    pub fn repair(&self) -> Option<&Repair> {
        self.opening.repair()
    }

    /// What stands in the way, where no opening would help.
    fn barrier(&self) -> &'static str {
        let terrain = self.map.terrain();
        match (terrain.hazards(), terrain.masked()) {
            _ if self.map.grounds.is_afloat(&self.points) => "land is",
            _ if self.map.grounds.has_water() => "water is",
            (Some(_), Some(_)) => "hazards or a mask are",
            (None, Some(_)) => "a mask is",
            (Some(_), None) => "hazards are",
            (None, None) => "the edge of the map is",
        }
    }
}

impl fmt::Display for ConnectReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(walls) = &self.opening.walls else {
            return writeln!(f, "no opening joins them: {} in the way", self.barrier());
        };
        if walls.source.walls.is_empty() {
            return writeln!(f, "open 0 walls (they are joined already)");
        }
        writeln!(f, "{}", repair_summary(&walls.source))?;
        walls.entries().try_for_each(|wall| writeln!(f, "{wall}"))
    }
}

impl Draw for ConnectReport<'_> {
    fn picture(&self) -> Picture {
        let ground = self.map.ground(&self.points).expect("the report was made on it");
        with_repair(self.map.picture(), self.repair())
            .with(Ink::Reached, "joined to a point", ground.reached(&self.points, Solver::Auto))
            .with_cells(Ink::Target, "point", &self.points)
    }
}
