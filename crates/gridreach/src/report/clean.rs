//! Cleaning a map, and writing it back.

use std::fmt;
use std::io::{self, Write};

use gridreach_maps::rewrite_text;
use gridreach_parse::counted;

use crate::{Cell, Error, Grid, MapOptions, PreparedMap, ReadError, Solver, Terrain, Waypoint};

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
#[derive(Clone, Debug)]
pub struct CleanReport<'a> {
    pub(super) map: &'a PreparedMap,
    open: Grid,
    /// The number of regions before and after.
    pub(super) regions: [usize; 2],
}

impl PreparedMap {
    /// The map after `cleaning`. Unknown cells stay as they are, and cells that a clearance closes
    /// are walls. Linear time.
    ///
    /// # Errors
    /// If a point to keep names no open cell, or the map has hazards.
    pub fn clean(&self, cleaning: &Cleaning) -> Result<CleanReport<'_>, Error> {
        let terrain = self.plain_terrain(&[], "cleaning")?;
        let with_moves = |open| Terrain::new(open).with_moves(terrain.moves());
        let mut open = terrain.open().clone();
        if cleaning.min_wall > 1 {
            open = open.without_small_walls(cleaning.min_wall);
        }
        if cleaning.fills_holes {
            open = open.with_holes_filled();
        }
        open = self.with_unknown_as_before(open);
        if cleaning.min_region > 1 {
            open = open.without_small_regions(cleaning.min_region, terrain.moves());
        }
        open = match &cleaning.keep {
            Keep::All => open,
            Keep::Largest => open.largest_region(terrain.moves()),
            Keep::Holding(points) => {
                let cells = self.locate(points)?;
                if !cells.iter().any(|&cell| open.contains(cell)) {
                    return Err(Error::Unclear {
                        question: "cleaning",
                        with: "no open cell among the points to keep",
                    });
                }
                with_moves(open).reached(&cells, Solver::Auto)
            }
        };
        let open = self.with_unknown_as_before(open);
        let regions =
            [terrain.clone(), with_moves(open.clone())].map(|terrain| terrain.regions().count());
        Ok(CleanReport { map: self, open, regions })
    }

    fn with_unknown_as_before(&self, open: Grid) -> Grid {
        let Some(unknown) = &self.unknown else { return open };
        open.difference(unknown).union(&unknown.clone().intersection(self.terrain().open()))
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

    /// The text `original`, which gave the map under `options`, with every character kept that did
    /// not change. None if it is no text map.
    ///
    /// # Errors
    /// If the changed text would not be read back as the cleaned map.
    pub fn rewrite(
        &self,
        original: &[u8],
        options: &MapOptions,
    ) -> Result<Option<Vec<u8>>, ReadError> {
        rewrite_text(original, options, &self.open)
    }

    /// The YAML of a ROS map with the same frame, whose image has the name `image`. None if the map has no frame.
    pub fn ros_yaml(&self, image: &str) -> Option<String> {
        let frame = self.map.frame()?;
        let escaped = |c: char| {
            if c.is_control() || "\"\\".contains(c) {
                format!("\\u{:04x}", u32::from(c))
            } else {
                c.into()
            }
        };
        let image: String = image.chars().map(escaped).collect();
        let (resolution, x, y, yaw) = (frame.resolution, frame.origin.x, frame.origin.y, frame.yaw);
        Some(format!(
            "image: \"{image}\"\nmode: trinary\nresolution: {resolution}\norigin: [{x}, {y}, {yaw}]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
        ))
    }

    /// Writes the PGM image for [`Self::ros_yaml`], in the three greys of nav2's map saver.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_ros_image(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.open.size();
        let is_unknown =
            |cell| self.map.unknown.as_ref().is_some_and(|unknown| unknown.contains(cell));
        let grey = |cell| {
            if is_unknown(cell) {
                205
            } else if self.open.contains(cell) {
                254
            } else {
                0
            }
        };
        writeln!(out, "P5\n{} {}\n255", size.cols(), size.rows())?;
        (0..size.rows()).try_for_each(|row| {
            out.write_all(
                &(0..size.cols()).map(|col| grey(Cell::new(row, col))).collect::<Vec<u8>>(),
            )
        })
    }
}

impl fmt::Display for CleanReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (opened, closed) =
            (counted(self.opened().count(), "wall"), counted(self.closed().count(), "cell"));
        writeln!(
            f,
            "opened {opened} and closed {closed}; {} before, {} now",
            counted(self.regions[0], "region"),
            self.regions[1]
        )
    }
}
