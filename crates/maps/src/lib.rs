//! Any map: first its format is told, then its text is split into cells, then the legend is applied.

#![forbid(unsafe_code)]

mod format;
mod image;
mod layers;
mod legend;
mod lists;
mod locator;
mod map_file;
mod moving_ai;
mod options;
mod point;
mod rewrite;
#[cfg(feature = "ros")]
mod ros;
mod row;
mod split;
mod text;
#[cfg(feature = "tiled")]
mod tiled;
mod token;
mod waypoint;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use gridreach_core::{Cell, Grid, Size, Terrain};
use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, Hint, Notice, Parsed, ReadError, Result, counted};

pub use legend::Legend;
pub use lists::Pair;
pub use locator::{Clearance, ClearanceError, Locator, WorldFrame, WorldPoint};
pub use map_file::MapFormat;
pub use options::{Layout, MapOptions, Tone, UnknownCells};
pub use point::{Point, PointError};
use rewrite::Transcript;
pub use rewrite::rewrite_text;
pub use waypoint::Waypoint;

/// A map as a file gave it: its open cells, and whatever lets a [`Point`] be found on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    open: Grid,
    hazards: Option<Grid>,
    water: Option<Grid>,
    unknown: Option<Grid>,
    image: Option<PathBuf>,
    locator: Locator,
}

/// A [`Map`], taken apart.
#[derive(Debug)]
pub struct MapParts {
    /// The cells that are not walls.
    pub open: Grid,
    /// The hazards.
    pub hazards: Option<Grid>,
    /// The cells that only a walk from water goes over.
    pub water: Option<Grid>,
    /// Unexplored and transparent cells, whatever they count as.
    pub unknown: Option<Grid>,
    /// What finds points.
    pub locator: Locator,
}

/// A mask that differs from its map in size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the mask has {mask} cells, but the map has {map}")]
#[non_exhaustive]
pub struct MaskError {
    /// The size of the map.
    pub map: Size,
    /// The size of the mask.
    pub mask: Size,
}

struct Request<'r> {
    options: &'r MapOptions,
    transcript: Option<&'r mut Transcript>,
}

/// A map, and what was assumed in reading it.
struct Loaded {
    map: Map,
    format: String,
    assumed: String,
}

impl Map {
    /// Reads text, a table, a nested list, an image, or a Moving AI, Tiled or ROS map. Linear time,
    /// and `input` needs no buffering. The first notice says what was assumed.
    ///
    /// # Errors
    /// If `input` fails, is ragged, damaged or too large, or does not go with `options`; and for
    /// a format whose crate feature is off.
    pub fn read(
        input: impl Read,
        options: &MapOptions,
    ) -> std::result::Result<Parsed<Self>, ReadError> {
        Self::read_from(Source::decoding(input), Request { options, transcript: None })
    }

    /// Like [`Self::read`], from a file. A ROS map's image is looked for beside it.
    ///
    /// # Errors
    /// If the file cannot be opened, and as for [`Self::read`].
    pub fn load(
        path: impl AsRef<Path>,
        options: &MapOptions,
    ) -> std::result::Result<Parsed<Self>, ReadError> {
        let folder = path.as_ref().parent().map(Path::to_path_buf).unwrap_or_default();
        let mut options = options.clone();
        options.folder = folder;
        Self::read(File::open(path)?, &options)
    }

    /// The size of the map.
    pub const fn size(&self) -> Size {
        self.open.size()
    }

    /// The cells that are not walls.
    pub const fn open(&self) -> &Grid {
        &self.open
    }

    /// The side of a cell in metres, on a ROS map.
    pub fn resolution(&self) -> Option<f64> {
        self.locator.frame.map(|frame| frame.resolution)
    }

    /// The image file that a ROS map names.
    pub fn image(&self) -> Option<&Path> {
        self.image.as_deref()
    }

    /// The cells that `point` names, in reading order: at least one. Constant time, or one pass
    /// over the words for a character.
    ///
    /// # Errors
    /// If the point is off the map, in metres on a map with no scale, or a character not found.
    pub fn locate(&self, point: Point) -> std::result::Result<Vec<Cell>, PointError> {
        self.locator.locate(&point.into())
    }

    /// The map with its hazards, and four moves. Cells within `clearance` cells of a wall are
    /// closed, as by [`Grid::with_clearance`]; zero closes none.
    pub fn into_terrain(self, clearance: f64) -> Terrain {
        let mut terrain = Terrain::new(self.open);
        if clearance > 0.0 {
            terrain = terrain.with_clearance(clearance);
        }
        self.hazards.into_iter().fold(terrain, Terrain::with_hazards)
    }

    /// The same map, with a wall wherever `mask` has one. Read it with [`MapOptions::for_mask`].
    ///
    /// # Errors
    /// If the sizes differ.
    pub fn with_mask(self, mask: &Self) -> std::result::Result<Self, MaskError> {
        if mask.size() != self.size() {
            return Err(MaskError { map: self.size(), mask: mask.size() });
        }
        let masked = |cells: Grid| cells.intersection(&mask.open);
        Ok(Self {
            open: masked(self.open),
            water: self.water.map(masked),
            unknown: self.unknown.map(masked),
            ..self
        })
    }

    fn plain(open: Grid) -> Self {
        Self {
            locator: Locator::new(open.size()),
            open,
            hazards: None,
            water: None,
            unknown: None,
            image: None,
        }
    }

    fn read_from(mut source: Source, request: Request) -> Result<Parsed<Self>> {
        let options = request.options;
        let result =
            format::read(&mut source, request).map(|Loaded { mut map, format, assumed }| {
                let (rows, cols) =
                    (counted(map.size().rows(), "row"), counted(map.size().cols(), "column"));
                source
                    .notices
                    .insert(0, Notice::note(format!("{format}, {rows} by {cols}; {assumed}")));
                source.notices.extend(map.surprise());
                map.locator.asked = options.wanted_tokens();
                map
            });
        source.finish(result)
    }

    /// What suggests a wrong legend.
    fn surprise(&self) -> Option<Notice> {
        match &self.hazards {
            _ if self.open.is_empty() => Some(Notice::warning("nothing on this map is open")),
            Some(hazards) if hazards.is_empty() => Some(Notice::warning("no cell is a hazard")),
            None if self.locator.has_tokens && self.open.count() == self.size().area() => {
                Some(Notice::warning("nothing on this map is a wall").with_hint(Hint::NameTheWalls))
            }
            _ => None,
        }
    }
}

/// Takes `map` apart.
pub fn into_parts(Map { open, hazards, water, unknown, locator, .. }: Map) -> MapParts {
    MapParts { open, hazards, water, unknown, locator }
}

fn unsupported(cause: impl std::fmt::Display) -> ReadError {
    ReadError::new(ErrorKind::Unsupported, cause)
}
