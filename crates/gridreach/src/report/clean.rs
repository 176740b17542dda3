//! Cleaning a map.

use std::fmt;

use gridreach_maps::Location;
use gridreach_parse::counted;
use serde::Serialize;

use super::picture::{Draw, with_map};
use crate::render::{Ink, Picture};
use crate::{Error, Grid, PreparedMap, Solver, Terrain, Waypoint};

/// What to clean. The steps are taken in the order of these methods. The default changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Cleaning {
    min_wall: u64,
    fills_holes: bool,
    min_region: u64,
    keep: Keep,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Keep {
    #[default]
    All,
    Largest,
    Holding(Vec<Waypoint>),
}

impl Cleaning {
    /// Opens each clump of under so many walls. Walls that touch at a corner are one clump.
    pub fn min_wall(self, cells: u64) -> Self {
        Self { min_wall: cells, ..self }
    }

    /// Opens the walls that floor surrounds, as by [`Grid::with_holes_filled`].
    pub fn fill_holes(self) -> Self {
        Self { fills_holes: true, ..self }
    }

    /// Closes each region of under so many cells.
    pub fn min_region(self, cells: u64) -> Self {
        Self { min_region: cells, ..self }
    }

    /// Closes all regions but the largest.
    pub fn keep_largest(self) -> Self {
        Self { keep: Keep::Largest, ..self }
    }

    /// Closes all regions but those of `points`.
    pub fn keep(self, points: Vec<Waypoint>) -> Self {
        Self { keep: Keep::Holding(points), ..self }
    }
}

/// A cleaned map, with what changed.
#[derive(Clone, Debug, Serialize)]
pub struct CleanReport<'a> {
    opened: u64,
    closed: u64,
    regions_before: usize,
    regions: usize,
    #[serde(skip)]
    open: Grid,
    #[serde(skip)]
    map: &'a PreparedMap,
}

impl PreparedMap {
    /// The map after `cleaning`. Cells that a clearance closes are walls, and no step opens a masked
    /// one. [`Original`](crate::render::Original) writes it back. Linear time.
    ///
    /// # Errors
    /// If a point to keep names no open cell, or the map has hazards or grades of occupancy.
    pub fn clean(&self, cleaning: &Cleaning) -> Result<CleanReport<'_>, Error> {
        if self.is_graded {
            let with =
                "a ROS map in `scale` or `raw` mode, whose grades of occupancy would be lost";
            return Err(Error::Unclear { question: "cleaning", with });
        }
        self.refuse_hazards("cleaning")?;
        let terrain = self.terrain();
        let with_moves = |open| Terrain::new(open).with_moves(terrain.moves());
        let mut open = terrain.open().clone();
        if cleaning.min_wall > 1 {
            open = open.without_small_walls(cleaning.min_wall);
        }
        if cleaning.fills_holes {
            open = open.with_holes_filled();
        }
        if let Some(masked) = terrain.masked() {
            open = open.difference(masked);
        }
        if cleaning.min_region > 1 {
            open = open.without_small_regions(cleaning.min_region, terrain.moves());
        }
        open = match &cleaning.keep {
            Keep::All => open,
            Keep::Largest => open.largest_region(terrain.moves()),
            Keep::Holding(points) => {
                for point in points {
                    let locations = self.locations_of(point)?;
                    if !locations.iter().flat_map(Location::cells).any(|cell| open.contains(cell)) {
                        return Err(Error::NothingToKeep(point.clone()));
                    }
                }
                with_moves(open).reached(&self.locate(points)?, Solver::Auto)
            }
        };
        Ok(CleanReport {
            opened: open.clone().difference(&terrain.floor()).count(),
            closed: terrain.floor().difference(&open).count(),
            regions_before: terrain.regions().count(),
            regions: with_moves(open.clone()).regions().count(),
            open,
            map: self,
        })
    }
}

impl CleanReport<'_> {
    /// The open cells of the cleaned map.
    pub const fn open(&self) -> &Grid {
        &self.open
    }

    /// The walls that were opened.
    pub fn opened(&self) -> Grid {
        self.open.clone().difference(&self.map.terrain().floor())
    }

    /// The cells that were closed.
    pub fn closed(&self) -> Grid {
        self.map.terrain().floor().difference(&self.open)
    }
}

impl fmt::Display for CleanReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (opened, closed) = (counted(self.opened, "wall"), counted(self.closed, "cell"));
        let (before, now) = (counted(self.regions_before, "region"), self.regions);
        writeln!(f, "opened {opened} and closed {closed}; {before} before, {now} now")
    }
}

impl Draw for CleanReport<'_> {
    fn picture(&self) -> Picture {
        with_map(self.map, Picture::new(self.open()))
            .with(Ink::Island, "closed", self.closed())
            .with(Ink::Reached, "opened", self.opened())
    }
}
