//! How to read a map.

use std::collections::BTreeSet;
use std::path::PathBuf;

use gridreach_parse::{Hint, Result};

use crate::legend::Entries;
use crate::token::Token;
use crate::{Legend, Waypoint, unsupported};

/// How to read a map. Start from `MapOptions::default()`, and set fields or chain calls.
///
/// A setting that cannot apply to the map's format is an error, so that none is silently ignored.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MapOptions {
    /// Which cells are walls, if not the format's own.
    pub legend: Option<Legend>,
    /// The cells that are hazards, written as for a [`Legend`].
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
    pub(crate) layout: Option<Layout>,
    pub(crate) pads: bool,
    pub(crate) layers: Vec<String>,
    pub(crate) grey_is_unknown: bool,
    wanted: Vec<Token>,
    is_lenient: bool,
}

/// How the cells of a text map are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Each character is a cell.
    Chars,
    /// Characters with spaces or bars between them.
    Spaced,
    /// Fields between commas, semicolons, tabs or spaces.
    Table,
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

impl MapOptions {
    /// With these characters, values or colours as walls, and all others as floor.
    #[must_use]
    pub fn with_walls(self, walls: &str) -> Self {
        Self { legend: Some(Legend::Walls(walls.chars().collect())), ..self }
    }

    /// With these characters, values or colours as floor, and all others as walls.
    #[must_use]
    pub fn with_open(self, open: &str) -> Self {
        Self { legend: Some(Legend::Open(open.chars().collect())), ..self }
    }

    /// With these characters, values or colours as hazards.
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
    pub fn with_points(mut self, points: impl IntoIterator<Item: Into<Waypoint>>) -> Self {
        self.wanted.extend(points.into_iter().filter_map(|point| point.into().token()));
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

    /// With cells set apart in this way, and not as the first rows suggest.
    #[must_use]
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// With indentation taken as cells, and short rows filled with walls.
    #[must_use]
    pub fn with_padding(self) -> Self {
        Self { pads: true, ..self }
    }

    /// With the walls of this tile layer of a Tiled map, beside any named before.
    #[must_use]
    pub fn with_layer(mut self, name: &str) -> Self {
        self.layers.push(name.into());
        self
    }

    /// With grey 205 unknown on a ROS map, whatever its `free_thresh` says.
    #[must_use]
    pub fn with_unknown_grey(self) -> Self {
        Self { grey_is_unknown: true, ..self }
    }

    /// The options for a [mask](crate::Map::with_mask) of a map that is read with these: the same,
    /// as far as they apply to its format, but only its walls count.
    #[must_use]
    pub fn for_mask(&self) -> Self {
        Self {
            hazards: Vec::new(),
            symbols: Vec::new(),
            wanted: Vec::new(),
            unknown: UnknownCells::Open,
            is_lenient: true,
            ..self.clone()
        }
    }

    pub(crate) fn legend_or_default(&self) -> Legend {
        self.legend.clone().unwrap_or_else(|| Legend::Walls(vec!['#', 'X', 'x']))
    }

    pub(crate) fn hazard_entries(&self) -> Entries {
        Entries(vec![String::from_iter(&self.hazards)])
    }

    /// Each token that is to be found later, once.
    pub(crate) fn wanted_tokens(&self) -> BTreeSet<Token> {
        self.symbols
            .iter()
            .map(|&symbol| Token::of_char(symbol))
            .chain(self.wanted.iter().copied())
            .collect()
    }

    /// Refuses each setting that is given, but is not among those that `format` takes.
    pub(crate) fn expect_only(&self, format: &str, takes: &[Setting]) -> Result<()> {
        let settings = [
            (Setting::Legend, self.legend.is_some() || !self.hazards.is_empty()),
            (Setting::Tones, self.threshold.is_some() || self.open_tone != Tone::Light),
            (Setting::Layout, self.layout.is_some() || self.pads),
            (Setting::Layers, !self.layers.is_empty()),
            (Setting::Grey, self.grey_is_unknown),
        ];
        let unused =
            settings.into_iter().find(|(setting, given)| *given && !takes.contains(setting));
        let (what, hint) = match unused.filter(|_| !self.is_lenient) {
            None => return Ok(()),
            Some((Setting::Legend, _)) => {
                ("which has no characters for a legend to name", Some(Hint::LeaveOutLegend))
            }
            Some((Setting::Tones, _)) => {
                ("to which a threshold and an open tone do not apply", Some(Hint::LeaveOutTones))
            }
            Some((Setting::Layout, _)) => ("to which a layout and padding do not apply", None),
            Some((Setting::Layers, _)) => ("which has no layers", None),
            Some((Setting::Grey, _)) => ("but only a ROS map has a grey for unknown cells", None),
        };
        Err(unsupported(format!("this is {format}, {what}")).with_hint(hint))
    }
}

/// Options that apply to only some formats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Legend,
    Tones,
    Layout,
    Layers,
    Grey,
}
