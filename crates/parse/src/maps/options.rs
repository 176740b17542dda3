//! How to read a map.

use std::path::PathBuf;

use super::unsupported;
use crate::error::Result;

/// How to read a map. Start from `MapOptions::default()` and set what you need.
///
/// A setting that cannot apply to the map's format is an error, so that none is silently ignored.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MapOptions {
    /// Which characters are walls, if not the format's own.
    pub legend: Option<Legend>,
    /// The characters that are hazards.
    pub hazards: Vec<char>,
    /// The characters to be found later with [`Point::Symbol`](crate::Point::Symbol).
    pub symbols: Vec<char>,
    /// The share of an image's maximum value from which a pixel is light, if not one half.
    pub threshold: Option<f64>,
    /// Which pixels are open.
    pub open_tone: Tone,
    /// What to make of pixels that are not opaque, and of a ROS map's unexplored cells.
    pub unknown: UnknownCells,
    /// The folder that a ROS map's `image` is relative to. [`Map::load`](crate::Map::load) sets it.
    pub folder: PathBuf,
}

/// Which characters of a text map are walls.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Legend {
    /// These are walls, and all others floor.
    Walls(Vec<char>),
    /// These are floor, and all others walls.
    Open(Vec<char>),
}

/// One side of an image's threshold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tone {
    /// At or above it.
    #[default]
    Light,
    /// Below it.
    Dark,
}

/// What unknown cells count as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UnknownCells {
    /// Walls.
    #[default]
    Walls,
    /// Floor.
    Open,
}

impl Legend {
    pub(super) fn symbols(&self) -> &[char] {
        match self {
            Self::Walls(symbols) | Self::Open(symbols) => symbols,
        }
    }

    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.symbols().contains(&symbol) == matches!(self, Self::Walls(_))
    }
}

impl MapOptions {
    pub(super) fn expect_no_characters(&self, format: &str) -> Result<()> {
        if self.legend.is_none() && self.hazards.is_empty() {
            return Ok(());
        }
        Err(unsupported(format!(
            "this is {format}, which has no characters for --wall, --open or --hazard to name"
        )))
    }

    pub(super) fn expect_no_tones(&self, format: &str) -> Result<()> {
        if self.threshold.is_none() && self.open_tone == Tone::Light {
            return Ok(());
        }
        Err(unsupported(format!(
            "this is {format}, to which --threshold and --invert do not apply"
        )))
    }
}
