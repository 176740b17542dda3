//! How to read a map.

use std::collections::BTreeSet;
use std::ops::{Bound, RangeBounds};
use std::path::PathBuf;

use gridreach_parse::{Hint, Result, quoted};

use crate::read::refusal::unsupported;
use crate::select::legend::{Entries, Reading};
use crate::select::selector::{Pattern, Role, Selector};
use crate::{CostRule, Point, Waypoint};

const LEAVE_OUT_TONES: Hint = Hint::UseOption("leave out --threshold and --invert");

const LEAVE_OUT_LEGEND: Hint = Hint::UseOption("leave out --wall, --open, --hazard and --cost");

/// How to read a map. Start from `MapOptions::default()`, and chain calls.
///
/// A *legend* says which cells are walls. It lists characters, as in `#+`; values, as in `1,2`,
/// `-1` or `54-83`; or on an image, greys and colours, as in `#ff0000`. On a Tiled map it lists
/// selectors, as in `3`, `rocks:3`, `collides=true`, `layer=walls` or `shape=collision`.
///
/// A setting that cannot apply to the map's format is an error, so that none is silently ignored.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct MapOptions {
    pub(crate) selectors: Vec<Selector>,
    pub(crate) allows_missing: bool,
    pub(crate) threshold: Option<f64>,
    pub(crate) open_tone: Tone,
    pub(crate) unknown: Option<UnknownCells>,
    pub(crate) folder: PathBuf,
    pub(crate) layout: Option<Layout>,
    pub(crate) lines: Option<Lines>,
    pub(crate) pads: bool,
    pub(crate) layers: Vec<String>,
    /// When a mask is being read, the family of the map that it will be laid on.
    pub(crate) mask_of: Option<Family>,
    /// Whether an image's pixels are kept, so that it can be written again.
    pub(crate) keeps_pixels: bool,
    #[cfg(feature = "tiled")]
    pub(crate) projects: crate::tiled::Projects,
}

/// A group of formats in which a legend has the same meaning.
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
    /// At or above the threshold.
    #[default]
    Light,
    /// Below the threshold.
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
    /// Adds these cells to the walls. All cells that are not listed are floor.
    pub fn with_walls(self, walls: &str) -> Self {
        self.with_entry(Role::Wall, walls)
    }

    /// Adds these cells to the floor. All cells that are not listed are walls. Reading a map with
    /// both this and [`Self::with_walls`] is an error.
    pub fn with_open(self, open: &str) -> Self {
        self.with_entry(Role::Floor, open)
    }

    /// Adds these cells to the hazards. They are written as in a legend.
    pub fn with_hazards(self, hazards: &str) -> Self {
        if hazards.is_empty() { self } else { self.with_entry(Role::Hazard, hazards) }
    }

    /// Adds a cost for entering some cells, which are then floor. If several rules match a cell,
    /// the last counts.
    pub fn with_cost(mut self, rule: CostRule) -> Self {
        self.selectors.push(rule.selector());
        self
    }

    /// Looks for each of these characters while the map is read, as [`Self::with_points`] does.
    pub fn with_symbols(self, symbols: &str) -> Self {
        self.with_points(symbols.chars().map(Point::Symbol))
    }

    /// Looks for these points while the map is read, so that they can be located later. Their cells
    /// are floor, unless they are `#` or black, a legend makes them walls, or they are to be
    /// reached from [beside](Waypoint::beside).
    pub fn with_points(self, points: impl IntoIterator<Item: Into<Waypoint>>) -> Self {
        self.with_marks(&Role::Point, points.into_iter().map(Into::into))
    }

    /// Looks for these starts while the map is read. In a batch of [several
    /// maps](crate::Map::load_all), each map needs one of them, and each must be on some map.
    pub fn with_starts(self, starts: &[Waypoint]) -> Self {
        self.with_marks(&Role::Start, starts.iter().cloned())
    }

    /// Looks for these targets while the map is read. In a batch of [several
    /// maps](crate::Map::load_all), a map may lack a target that another one has.
    pub fn with_targets(self, targets: &[Waypoint]) -> Self {
        self.with_marks(&Role::Target, targets.iter().cloned())
    }

    /// Looks for this key and its door while the map is read. A map may lack both. But if the key
    /// is on some map of a batch and the door is on none, the door is refused as a typo.
    pub fn with_key(self, key: &Waypoint, door: &Waypoint) -> Self {
        let role = Role::Door(key.mark().map(Pattern::Mark));
        self.with_marks(&Role::Key, [key.clone()]).with_marks(&role, [door.clone()])
    }

    /// Accepts a wall, a hazard, a cost, a door or a target that matches nothing. Use it to check
    /// one level with the options of a whole set.
    pub fn with_missing_allowed(self) -> Self {
        Self { allows_missing: true, ..self }
    }

    fn with_entry(mut self, role: Role, entry: &str) -> Self {
        self.selectors.push(Selector { role, pattern: Pattern::Entry(entry.into()) });
        self
    }

    fn with_marks(mut self, role: &Role, points: impl IntoIterator<Item = Waypoint>) -> Self {
        let selectors: BTreeSet<Selector> =
            points.into_iter().filter_map(|it| it.selector(role)).collect();
        self.selectors.extend(selectors);
        self
    }

    /// A copy for one batch of maps, which searches each folder for a Tiled project only once.
    #[doc(hidden)]
    pub fn for_a_batch(&self) -> Self {
        Self {
            #[cfg(feature = "tiled")]
            projects: crate::tiled::Projects::remembered(),
            ..self.clone()
        }
    }

    /// Sets the share of white from which a pixel counts as light. The default is 0.5.
    pub fn with_threshold(self, share: f64) -> Self {
        Self { threshold: Some(share), ..self }
    }

    /// Sets whether the light or the dark pixels are open. The default is light.
    pub fn with_open_tone(self, open_tone: Tone) -> Self {
        Self { open_tone, ..self }
    }

    /// Sets what transparent pixels and unexplored cells count as. The default is walls.
    pub fn with_unknown(self, unknown: UnknownCells) -> Self {
        Self { unknown: Some(unknown), ..self }
    }

    /// States how the cells of a text map are separated. The first and the last column are then
    /// cells, even if they look like row numbers or a frame.
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// States exactly which lines of a text file are the rows, counted from one: `4..=6`, or `4..`
    /// for the rest of the file. Nothing is then guessed about titles, sizes or the text below the
    /// map.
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

    /// Takes indentation as cells, and fills short rows with walls.
    pub fn with_padding(self) -> Self {
        Self { pads: true, ..self }
    }

    /// Adds a layer of a Tiled map to those in which walls and floor are looked for.
    pub fn with_layer(mut self, name: &str) -> Self {
        self.layers.push(name.into());
        self
    }

    /// Sets the folder from which the files that a map names are looked for.
    /// [`Map::load`](crate::Map::load) sets it to the map's own folder.
    pub fn with_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), ..self }
    }

    /// Refuses a list of cells that is written as a point, `value=12`, or as several costs,
    /// `W=9,.=2`. Either would be misread as single characters.
    pub(crate) fn expect_plain_cells(&self) -> Result<()> {
        self.costs().iter().try_for_each(CostRule::expect_one)?;
        if let Some(entry) = self.all_entries().find(|entry| entry.starts_with("value=")) {
            return Err(unsupported(format!(
                "{} is a point; a legend lists bare values, as in `12,`",
                quoted(entry)
            )));
        }
        Ok(())
    }

    /// The text of each wall, floor, hazard and cost option.
    fn all_entries(&self) -> impl Iterator<Item = &str> {
        self.selectors.iter().filter_map(Selector::entry)
    }

    /// Refuses a legend that lists both the walls and the floor.
    pub(crate) fn expect_one_legend(&self) -> Result<()> {
        let has = |role| self.selectors.iter().any(|selector| selector.role == role);
        if has(Role::Wall) && has(Role::Floor) {
            return Err(unsupported(
                "a legend lists either the walls or the floor, and these options list both",
            ));
        }
        Ok(())
    }

    /// On a drawing, `1-3` could be a range of digits or three characters, so it is refused.
    pub(crate) fn expect_no_range(&self, reading: Reading) -> Result<()> {
        let is_range =
            |&[a, dash, b]: &[u8; 3]| a.is_ascii_digit() && dash == b'-' && b.is_ascii_digit();
        match self.all_entries().find(|entry| entry.as_bytes().array_windows().any(is_range)) {
            Some(entry) if reading == Reading::Characters => Err(unsupported(format!(
                "on a drawing, {} could be a range or single characters; write out each digit, and \
                 put any hyphen first",
                quoted(entry)
            ))),
            _ => Ok(()),
        }
    }

    /// Refuses an entry such as `12`, which could be two digits or one value. This is for a table
    /// whose first cell of several characters comes after the sniffed part, when the entry has
    /// already been read as digits.
    pub(crate) fn expect_same_as_values(&self) -> Result<()> {
        let set = |entry: &str, reading| Entries(vec![entry.into()]).set(reading);
        match self.all_entries().find(|it| set(it, Reading::Lists) != set(it, Reading::Values)) {
            Some(entry) => Err(unsupported(format!(
                "{} could be one value or several digits; put a comma after each value",
                quoted(entry)
            ))),
            None => Ok(()),
        }
    }

    /// The options to use for a file of `family`. A mask of another family than its map, such as an
    /// image over a text map, does not inherit the map's legend.
    pub(crate) fn within(&self, family: Family) -> Self {
        match self.mask_of {
            Some(map) if map != family => Self { selectors: Vec::new(), ..self.clone() },
            _ => self.clone(),
        }
    }

    /// Refuses each option that is given, but is not among those that `format` takes.
    pub(crate) fn expect_only(&self, format: &str, takes: &[OptionKind]) -> Result<()> {
        let is_unused =
            |kind, is_given: bool| is_given && !takes.contains(&kind) && self.mask_of.is_none();
        let refuse =
            |why, hint| Err(unsupported(format!("this is {format}, {why}")).with_hint(hint));
        if is_unused(OptionKind::Legend, self.all_entries().next().is_some()) {
            refuse("which has no characters for a legend to name", Some(LEAVE_OUT_LEGEND))
        } else if is_unused(
            OptionKind::Tones,
            self.threshold.is_some() || self.open_tone != Tone::Light,
        ) {
            refuse("to which a threshold and an open tone do not apply", Some(LEAVE_OUT_TONES))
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
