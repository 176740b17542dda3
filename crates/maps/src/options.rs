//! How to read a map.

use std::collections::BTreeSet;
use std::ops::{Bound, RangeBounds};
use std::path::PathBuf;

use gridreach_parse::{Hint, Result, quoted};

use crate::read::refusal::unsupported;
use crate::select::legend::{Entries, Legend, Listed, Reading, TokenSet};
use crate::select::token::Token;
use crate::{CostRule, Point, Waypoint};

/// How to read a map. Start from `MapOptions::default()`, and chain calls.
///
/// A *legend* says which cells are walls. It lists characters, as in `#+`; values, as in `1,2`,
/// `-1` or `54-83`; or on an image, greys and colours, as in `#ff0000`. On a Tiled map it lists
/// terms, as in `3`, `rocks:3`, `collides=true`, `layer=walls` or `shape=collision`.
///
/// A setting that cannot apply to the map's format is an error, so that none is silently ignored.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct MapOptions {
    pub(crate) legend: Option<Legend>,
    pub(crate) hazards: Entries,
    pub(crate) costs: Vec<CostRule>,
    /// The tokens that are to be found later.
    pub(crate) marks: BTreeSet<Token>,
    /// Those of them that are doors.
    pub(crate) doors: BTreeSet<Token>,
    /// The same two, as the terms of a Tiled map.
    pub(crate) terms: BTreeSet<String>,
    pub(crate) door_terms: BTreeSet<String>,
    /// Those of the marks and the terms that are made floor by being named: all but solid targets.
    pub(crate) floor_marks: BTreeSet<Token>,
    pub(crate) floor_terms: BTreeSet<String>,
    /// The points that some maps of a run may lack.
    pub(crate) targets: Vec<Waypoint>,
    pub(crate) threshold: Option<f64>,
    pub(crate) open_tone: Tone,
    pub(crate) unknown: Option<UnknownCells>,
    pub(crate) folder: PathBuf,
    pub(crate) layout: Option<Layout>,
    pub(crate) lines: Option<Lines>,
    pub(crate) pads: bool,
    pub(crate) layers: Vec<String>,
    /// For a mask, the family of the map that the options were stated for.
    pub(crate) mask_of: Option<Family>,
    /// Whether an image's pixels are kept, so that it can be written again.
    pub(crate) keeps_pixels: bool,
}

/// Formats whose legends mean the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Text,
    Image,
    #[cfg_attr(not(feature = "ros"), expect(dead_code))]
    Ros,
    Tiled,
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

/// The lines of a file that are the rows of its map, counted from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lines {
    pub first: u64,
    /// With none, the rows go on to the end of the file.
    pub last: Option<u64>,
}

impl Lines {
    pub(crate) fn validate(self) -> Result<()> {
        if self.first == 0 || self.last.is_some_and(|last| last < self.first) {
            return Err(unsupported(
                "lines are counted from 1, and the last cannot come before the first",
            ));
        }
        Ok(())
    }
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
    /// With these cells as walls, beside any named before, and all others as floor.
    pub fn with_walls(self, walls: &str) -> Self {
        self.with_legend(Listed::Walls, walls)
    }

    /// With these cells as floor, beside any named before, and all others as walls.
    pub fn with_open(self, open: &str) -> Self {
        self.with_legend(Listed::Floor, open)
    }

    fn with_legend(mut self, listed: Listed, entry: &str) -> Self {
        match &mut self.legend {
            Some(legend) if legend.listed == listed => legend.entries.0.push(entry.into()),
            _ => self.legend = Some(Legend::new(listed, entry)),
        }
        self
    }

    /// With these cells as hazards, written as for a legend.
    pub fn with_hazards(mut self, hazards: &str) -> Self {
        if !hazards.is_empty() {
            self.hazards.0.push(hazards.into());
        }
        self
    }

    /// With a cost for entering some cells, which are then floor. Of several rules for a cell, the last counts.
    pub fn with_cost(mut self, rule: CostRule) -> Self {
        self.costs.push(rule);
        self
    }

    /// Ready to find these characters too, as by [`Self::with_points`].
    pub fn with_symbols(self, symbols: &str) -> Self {
        self.with_points(symbols.chars().map(Point::Symbol))
    }

    /// Ready to find these points too. Their cells are floor, unless they are `#` or black, a legend
    /// makes them walls, or they are to be reached from [beside](Waypoint::beside).
    pub fn with_points(mut self, points: impl IntoIterator<Item: Into<Waypoint>>) -> Self {
        for waypoint in points.into_iter().map(Into::into) {
            self.marks.extend(waypoint.point.token());
            self.terms.extend(waypoint.term());
            if !waypoint.is_beside {
                self.floor_marks.extend(waypoint.point.token());
                self.floor_terms.extend(waypoint.term());
            }
        }
        self
    }

    /// The same for targets. In a run of [several maps](crate::Map::load_all), a map may lack a target that
    /// another one has.
    pub fn with_targets(mut self, targets: &[Waypoint]) -> Self {
        self.targets.extend_from_slice(targets);
        self.with_points(targets.iter().cloned())
    }

    /// Ready to find this door. It need not be on the map, but its other letter case must not be.
    pub fn with_door(mut self, door: &Waypoint) -> Self {
        self.doors.extend(door.point.token());
        self.door_terms.extend(door.term());
        self.with_points([door.clone()])
    }

    /// With pixels light from this share of white, and not from one half.
    pub fn with_threshold(self, share: f64) -> Self {
        Self { threshold: Some(share), ..self }
    }

    /// With pixels of this tone open.
    pub fn with_open_tone(self, open_tone: Tone) -> Self {
        Self { open_tone, ..self }
    }

    /// With transparent pixels and unexplored cells counted as this.
    pub fn with_unknown(self, unknown: UnknownCells) -> Self {
        Self { unknown: Some(unknown), ..self }
    }

    /// With cells set apart in this way. The first and the last column are then cells, whatever they look like.
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// With these lines of a text file as exactly the rows, counted from one: `4..=6`, or `4..` for the rest
    /// of the file. Nothing is then guessed about titles, sizes or the text below the map.
    pub fn with_lines(self, lines: impl RangeBounds<u64>) -> Self {
        let first = match lines.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 1,
        };
        let last = match lines.end_bound() {
            Bound::Included(&last) => Some(last),
            Bound::Excluded(&after) => Some(after.saturating_sub(1)),
            Bound::Unbounded => None,
        };
        Self { lines: Some(Lines { first, last }), ..self }
    }

    /// With indentation taken as cells, and short rows filled with walls.
    pub fn with_padding(self) -> Self {
        Self { pads: true, ..self }
    }

    /// With walls and floor looked for in this layer of a Tiled map, beside any named before.
    pub fn with_layer(mut self, name: &str) -> Self {
        self.layers.push(name.into());
        self
    }

    /// With the files that a map names looked for from this folder. [`Map::load`](crate::Map::load) sets it.
    pub fn with_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), ..self }
    }

    pub(crate) fn legend_or_default(&self) -> Legend {
        self.legend.clone().unwrap_or_else(|| Legend::new(Listed::Walls, "#Xx"))
    }

    /// The cells that the options name as hazards, marks or cells with a cost.
    pub(crate) fn named(&self, reading: Reading) -> TokenSet {
        let mut named = self.hazards.set(reading);
        named.tokens.extend(&self.marks);
        self.costs.iter().for_each(|rule| named.extend(rule.cells.set(reading)));
        named
    }

    /// Refuses cells that are written as a point or as several costs, and would be read as characters.
    pub(crate) fn expect_plain_cells(&self) -> Result<()> {
        let mut entries =
            self.legend.iter().flat_map(|legend| &legend.entries.0).chain(&self.hazards.0);
        if let Some(entry) = entries.find(|entry| entry.starts_with("value=")) {
            return Err(unsupported(format!(
                "{} is a point; a legend lists bare values, as in `12,`",
                quoted(entry)
            )));
        }
        self.costs.iter().try_for_each(CostRule::expect_one)
    }

    /// Each use of an option that lists cells.
    fn entries(&self) -> impl Iterator<Item = &Entries> {
        let legend = self.legend.iter().map(|legend| &legend.entries);
        legend.chain([&self.hazards]).chain(self.costs.iter().map(|rule| &rule.cells))
    }

    /// On a drawing, `1-3` could be a range of digits or three characters, so it is refused.
    pub(crate) fn expect_no_range(&self, reading: Reading) -> Result<()> {
        let is_range =
            |&[a, dash, b]: &[u8; 3]| a.is_ascii_digit() && dash == b'-' && b.is_ascii_digit();
        let mut entries = self.entries().flat_map(|entries| &entries.0);
        match entries.find(|entry| entry.as_bytes().array_windows().any(is_range)) {
            Some(entry) if reading == Reading::Characters => Err(unsupported(format!(
                "on a drawing, {} could be a range or single characters; write out each digit, and \
                 put any hyphen first",
                quoted(entry)
            ))),
            _ => Ok(()),
        }
    }

    /// For a table whose first cell of several characters comes too late to change how `12` is read.
    pub(crate) fn expect_same_as_values(&self) -> Result<()> {
        match self.entries().find(|it| it.set(Reading::Lists) != it.set(Reading::Values)) {
            Some(entries) => Err(unsupported(format!(
                "{} could be one value or several digits; put a comma after each value",
                quoted(&entries.0.join(" "))
            ))),
            None => Ok(()),
        }
    }

    /// The options for a file of `family`. A mask of another family than its map has a legend of its own.
    pub(crate) fn within(&self, family: Family) -> Self {
        match self.mask_of {
            Some(map) if map != family => Self { legend: None, ..self.clone() },
            _ => self.clone(),
        }
    }

    /// Refuses each option that is given, but is not among those that `format` takes.
    pub(crate) fn expect_only(&self, format: &str, takes: &[OptionKind]) -> Result<()> {
        let is_unused =
            |kind, is_given: bool| is_given && !takes.contains(&kind) && self.mask_of.is_none();
        let refuse =
            |why, hint| Err(unsupported(format!("this is {format}, {why}")).with_hint(hint));
        if is_unused(
            OptionKind::Legend,
            self.legend.is_some() || !self.hazards.0.is_empty() || !self.costs.is_empty(),
        ) {
            refuse("which has no characters for a legend to name", Some(Hint::LeaveOutLegend))
        } else if is_unused(
            OptionKind::Tones,
            self.threshold.is_some() || self.open_tone != Tone::Light,
        ) {
            refuse("to which a threshold and an open tone do not apply", Some(Hint::LeaveOutTones))
        } else if is_unused(
            OptionKind::Layout,
            self.layout.is_some() || self.lines.is_some() || self.pads,
        ) {
            refuse("to which lines, a layout and padding do not apply", None)
        } else if is_unused(OptionKind::Layers, !self.layers.is_empty()) {
            refuse("which has no layers", None)
        } else {
            Ok(())
        }
    }
}

/// Options that apply to only some formats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OptionKind {
    Legend,
    Tones,
    Layout,
    Layers,
}
