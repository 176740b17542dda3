//! Any map, with its format told from its content.

mod doubts;
mod head;
mod image;
mod layers;
mod layout;
mod locator;
mod moving_ai;
mod options;
mod pairs;

mod point;
#[cfg(feature = "ros")]
mod ros;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridreach_core::{Cell, Grid, Size, Terrain};

use crate::error::{ErrorKind, ReadError, Result, counted};
use crate::source::Source;
use crate::{Notice, Parsed};
pub use locator::{Clearance, ClearanceError, Locator};
pub use options::{Legend, MapOptions, Tone, UnknownCells};
pub use pairs::Pair;
pub use point::{Point, PointError};

/// Bytes that are enough to tell a format.
const SIGNATURE_BYTES: usize = 4096;

/// A map as a file gave it: its open cells, and whatever lets a [`Point`] be found on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    open: Grid,
    hazards: Option<Grid>,
    locator: Locator,
}

struct Format {
    recognises: fn(&[u8]) -> bool,
    read: fn(&mut Source, &MapOptions) -> Result<Loaded>,
}

/// A map, and what was assumed in reading it.
struct Loaded {
    map: Map,
    format: String,
    assumed: String,
}

/// The first that recognises an input reads it.
const FORMATS: &[Format] = &[
    Format { recognises: image::is_image, read: image::read_picture },
    Format { recognises: moving_ai::recognises, read: moving_ai::read },
    Format { recognises: is_ros_yaml, read: read_ros_yaml },
    Format { recognises: |_| true, read: text::read },
];

impl Map {
    /// Reads a text, CSV, Moving AI, PBM, PGM, PPM or PNG map, or a ROS map's YAML. Linear time,
    /// and `input` needs no buffering. The first notice says what was assumed.
    ///
    /// # Errors
    /// If `input` fails, is ragged, damaged or too large, or does not go with `options`; and for
    /// PNG or ROS input without the crate feature of that name.
    pub fn read(
        input: impl Read,
        options: &MapOptions,
    ) -> std::result::Result<Parsed<Self>, ReadError> {
        Self::read_from(Source::new(input), options)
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
        Self::read(File::open(path)?, &MapOptions { folder, ..options.clone() })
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

    /// The cells that `point` names, in reading order: at least one. Constant time, or one pass
    /// over the words for a character.
    ///
    /// # Errors
    /// If the point is off the map, in metres on a map with no scale, or a character not found.
    pub fn locate(&self, point: Point) -> std::result::Result<Vec<Cell>, PointError> {
        self.locator.locate(point)
    }

    /// The map with its hazards, and four moves. Cells within `clearance` cells of a wall are
    /// closed, as by [`Grid::with_clearance`]; zero closes none.
    pub fn into_terrain(self, clearance: f64) -> Terrain {
        prepare(self, clearance).0
    }

    fn plain(open: Grid) -> Self {
        Self { locator: Locator::new(open.size()), open, hazards: None }
    }

    fn read_from(mut source: Source, options: &MapOptions) -> Result<Parsed<Self>> {
        source.decode_text();
        let head = source.ahead(SIGNATURE_BYTES);
        let format = FORMATS
            .iter()
            .find(|format| (format.recognises)(head))
            .expect("text is the last resort");
        let result = (format.read)(&mut source, options).map(|Loaded { map, format, assumed }| {
            let (rows, cols) =
                (counted(map.size().rows(), "row"), counted(map.size().cols(), "column"));
            source
                .notices
                .insert(0, Notice::note(format!("{format}, {rows} by {cols}; {assumed}")));
            if map.open.is_empty() {
                source.notices.push(Notice::warning("nothing on this map is open"));
            }
            map
        });
        source.finish(result)
    }
}

/// [`Map::into_terrain`], with what is needed to find points on it afterwards.
pub fn prepare(map: Map, clearance: f64) -> (Terrain, Locator) {
    let mut terrain = Terrain::new(map.open);
    if clearance > 0.0 {
        terrain = terrain.with_clearance(clearance);
    }
    if let Some(hazards) = map.hazards {
        terrain = terrain.with_hazards(hazards);
    }
    (terrain, map.locator)
}

fn is_ros_yaml(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    let has_key = |key: &str| {
        head.match_indices(key).any(|(at, _)| {
            head[at + key.len()..].trim_start_matches(['"', '\'', ' ']).starts_with(':')
        })
    };
    ["image", "resolution", "origin", "free_thresh"].into_iter().filter(|&key| has_key(key)).count()
        >= 2
        || head.starts_with("image:")
}

#[cfg(feature = "ros")]
use ros::read as read_ros_yaml;

#[cfg(not(feature = "ros"))]
fn read_ros_yaml(_: &mut Source, _: &MapOptions) -> Result<Loaded> {
    Err(unsupported("this is a ROS map, which needs the `ros` feature"))
}

fn unsupported(cause: impl std::fmt::Display) -> ReadError {
    ReadError::new(ErrorKind::Unsupported, cause)
}
