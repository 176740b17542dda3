//! A map as its file gives it.

use std::path::{Path, PathBuf};

use gridreach_core::{Cell, Grid, Size};

use crate::options::Family;
use crate::{Locator, Point, PointError};

/// Red, green, blue and opacity, from zero to the image's white.
pub(crate) type Pixel = [u16; 4];

/// A map as a file gave it: its open cells, and whatever lets a [`Point`] be found on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub(crate) family: Family,
    pub(crate) open: Grid,
    pub(crate) hazards: Option<Grid>,
    /// The water of a Moving AI map, which only a walk that starts on it may enter.
    pub(crate) water: Option<Grid>,
    pub(crate) unknown: Option<Grid>,
    pub(crate) masked: Option<Grid>,
    /// The masked cells that would be open without the mask.
    pub(crate) masked_floor: Option<Grid>,
    /// The cost of each cell, in reading order. Until `Map::settle` has run, zero means that no
    /// cost rule applies.
    pub(crate) costs: Option<Vec<u8>>,
    pub(crate) locator: Locator,
    /// The other files that it names.
    pub(crate) sources: Vec<PathBuf>,
    /// Whether it is a Tiled map that has no fixed edge.
    pub(crate) is_infinite: bool,
    /// Whether a ROS map has cells between free and occupied.
    pub(crate) is_graded: bool,
    /// An image's pixels in reading order, if the options keep them.
    pub(crate) pixels: Vec<Pixel>,
    /// The value of white: 255, unless an image states another.
    pub(crate) white: u16,
}

impl Map {
    pub(crate) fn new(family: Family, open: Grid) -> Self {
        Self {
            family,
            locator: Locator::new(open.size()),
            open,
            hazards: None,
            water: None,
            is_infinite: false,
            unknown: None,
            masked: None,
            masked_floor: None,
            costs: None,
            sources: Vec::new(),
            is_graded: false,
            pixels: Vec::new(),
            white: 255,
        }
    }

    /// The size of the map.
    pub const fn size(&self) -> Size {
        self.open.size()
    }

    /// The cells that are neither walls nor masked. The thin walls of a Tiled map are sealed here
    /// for four moves only; `PreparedMap` seals them for its own moves.
    pub const fn open(&self) -> &Grid {
        &self.open
    }

    /// The unexplored and transparent cells, whatever they count as.
    pub const fn unknown(&self) -> Option<&Grid> {
        self.unknown.as_ref()
    }

    /// The cells that only a mask closes, if one was given.
    pub const fn masked_floor(&self) -> Option<&Grid> {
        self.masked_floor.as_ref()
    }

    /// Whether it is a ROS map with cells between free and occupied.
    pub const fn is_graded(&self) -> bool {
        self.is_graded
    }

    /// The side of a cell in metres, on a ROS map.
    pub fn resolution(&self) -> Option<f64> {
        self.locator.frame.map(|frame| frame.resolution)
    }

    /// A ROS map's `origin`: the x and y of its bottom left corner in metres, and its yaw in
    /// radians.
    pub fn origin(&self) -> Option<[f64; 3]> {
        self.locator.frame.map(|frame| [frame.origin.x, frame.origin.y, frame.yaw])
    }

    /// The other files that it names, such as a ROS map's image or a Tiled map's tilesets.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().map(PathBuf::as_path)
    }

    /// The cells that `point` names, in reading order: at least one.
    ///
    /// # Errors
    /// If the point is off the map, in metres on a map with no scale, or not found.
    pub fn locate(&self, point: Point) -> Result<Vec<Cell>, PointError> {
        self.locator.locate(&point.into())
    }
}

/// Drops the grids, and keeps only what is needed to find points.
impl From<Map> for Locator {
    fn from(map: Map) -> Self {
        map.locator
    }
}
