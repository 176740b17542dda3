//! How to read a map.

use std::path::PathBuf;

use super::unsupported;
use crate::error::Result;
use crate::{Hint, Point};

/// How to read a map. Start from `MapOptions::default()`, and set fields or chain calls.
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
    /// With these characters as walls, and all others as floor.
    #[must_use]
    pub fn with_walls(self, walls: &str) -> Self {
        Self { legend: Some(Legend::Walls(walls.chars().collect())), ..self }
    }

    /// With these characters as floor, and all others as walls.
    #[must_use]
    pub fn with_open(self, open: &str) -> Self {
        Self { legend: Some(Legend::Open(open.chars().collect())), ..self }
    }

    /// With these characters as hazards.
    #[must_use]
    pub fn with_hazards(self, hazards: &str) -> Self {
        Self { hazards: hazards.chars().collect(), ..self }
    }

    /// Ready to find these characters too.
    #[must_use]
    pub fn with_symbols(mut self, symbols: &str) -> Self {
        self.symbols.extend(symbols.chars());
        self
    }

    /// Ready to find these points too.
    #[must_use]
    pub fn with_points(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        for point in points {
            if let Point::Symbol(symbol) = point {
                self.symbols.push(symbol);
            }
        }
        self
    }

    /// With pixels light from this share of white.
    #[must_use]
    pub fn with_threshold(self, share: f64) -> Self {
        Self { threshold: Some(share), ..self }
    }

    /// With pixels of this tone open.
    #[must_use]
    pub fn with_open_tone(self, open_tone: Tone) -> Self {
        Self { open_tone, ..self }
    }

    /// With unknown cells counted as this.
    #[must_use]
    pub fn with_unknown(self, unknown: UnknownCells) -> Self {
        Self { unknown, ..self }
    }

    pub(super) fn expect_no_characters(&self, format: &str) -> Result<()> {
        if self.legend.is_none() && self.hazards.is_empty() {
            return Ok(());
        }
        Err(unsupported(format!("this is {format}, which has no characters for a legend to name"))
            .with_hint(Some(Hint::LeaveOutLegend)))
    }

    pub(super) fn expect_no_tones(&self, format: &str) -> Result<()> {
        if self.threshold.is_none() && self.open_tone == Tone::Light {
            return Ok(());
        }
        Err(unsupported(format!(
            "this is {format}, to which a threshold and an open tone do not apply"
        ))
        .with_hint(Some(Hint::LeaveOutTones)))
    }
}
