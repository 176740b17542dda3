//! A map with its rules applied, which answers in the user's own terms.

use gridreach_maps::{ClearanceError, Grounds, Location, Locator, WorldFrame};
use gridreach_parse::counted;

use crate::maps::{Pair, PointError};
use crate::problems::Notice;
use crate::{Cell, Error, Grid, Map, Route, Rules, Terrain, Waypoint};

/// A [`Map`] with its [`Rules`] applied. It takes [`Waypoint`]s, and gives [reports](crate::report).
#[derive(Clone, Debug)]
pub struct PreparedMap {
    pub(crate) grounds: Grounds,
    pub(crate) unknown: Option<Grid>,
    pub(crate) masked_floor: Option<Grid>,
    pub(crate) is_graded: bool,
    pub(crate) locator: Locator,
}

impl PreparedMap {
    /// Applies `rules` to `map`.
    ///
    /// # Errors
    /// If the clearance does not go with the map's scale.
    pub fn new(map: Map, rules: Rules) -> Result<Self, ClearanceError> {
        Ok(Self {
            grounds: map.grounds(rules)?,
            unknown: map.unknown().cloned(),
            masked_floor: map.masked_floor().cloned(),
            is_graded: map.is_graded(),
            locator: map.into_locator(),
        })
    }

    /// What a clearance came to.
    pub fn notices(&self) -> Vec<Notice> {
        let radius = self.terrain().clearance();
        if radius == 0.0 {
            return Vec::new();
        }
        let mut closed = self.terrain().floor().difference(self.terrain().open());
        if let Some(hazards) = self.terrain().hazards() {
            closed = closed.difference(hazards);
        }
        let why = if radius < 1.0 { ", since neighbours are a whole cell apart" } else { "" };
        let (radius, closed) = (self.radius(radius), counted(closed.count(), "cell"));
        vec![Notice::note(format!("a clearance of {radius} closes {closed}{why}"))]
    }

    /// The cells and the rules. The water of a Moving AI map is closed here.
    pub const fn terrain(&self) -> &Terrain {
        self.grounds.land()
    }

    /// The cells that `points` name as starts, in order. A Tiled object is then its open cell nearest
    /// to its centre, so that it never bridges a wall.
    ///
    /// # Errors
    /// As for [`Map::locate`].
    pub fn locate(&self, points: &[Waypoint]) -> Result<Vec<Cell>, Error> {
        let mut cells = Vec::new();
        for point in points {
            cells.extend(self.starts_of(point)?);
        }
        Ok(cells)
    }

    pub(crate) fn starts_of(&self, point: &Waypoint) -> Result<Vec<Cell>, Error> {
        self.locations_of(point)?.iter().map(|location| self.start_on(location, point)).collect()
    }

    pub(crate) fn start_on(&self, location: &Location, point: &Waypoint) -> Result<Cell, Error> {
        let start = location
            .nearest(|cell| self.terrain().open().contains(cell))
            .or_else(|| location.nearest(|_| true));
        start.ok_or_else(|| {
            Error::at(point, PointError::off_the_map(point.point().clone(), self.terrain().size()))
        })
    }

    /// The cells and objects of one point, or an error with its line in a list.
    pub(crate) fn locations_of(&self, point: &Waypoint) -> Result<Vec<Location>, Error> {
        self.locator.locations(point).map_err(|error| Error::at(point, error))
    }

    /// What `route` costs, if the map has costs.
    pub(crate) fn cost_of(&self, route: &Route) -> Option<Amount> {
        self.terrain().costs().map(|_| Amount(self.terrain().cost_of(route)))
    }

    /// Refuses a pair from a scenario that is for a map of another size.
    pub(crate) fn expect_size_of(&self, pair: &Pair) -> Result<(), Error> {
        let found = self.terrain().size();
        match pair.map_size {
            Some(expected) if expected != found => {
                Err(Error::OtherMap { line: pair.line, expected, found })
            }
            _ => Ok(()),
        }
    }

    /// The land or the water, whichever `starts` are on.
    pub(crate) fn ground(&self, starts: &[Cell]) -> Result<&Terrain, Error> {
        let with = "starts both on land and on water";
        self.grounds.under(starts).ok_or(Error::Unclear { question: "a walk", with })
    }

    /// The [ground](Self::ground) of `starts`, for a `question` that has no rule for hazards.
    pub(crate) fn safe_ground(
        &self,
        starts: &[Cell],
        question: &'static str,
    ) -> Result<Terrain, Error> {
        match self.terrain().hazards() {
            Some(_) => Err(Error::Unclear { question, with: "hazards" }),
            None => self.ground(starts).cloned(),
        }
    }

    pub(crate) const fn frame(&self) -> Option<WorldFrame> {
        self.locator.frame
    }

    /// So many cells in words, with the metres if there is a scale.
    pub(crate) fn length(&self, cells: f64) -> String {
        match self.frame() {
            Some(frame) => format!("{} ({} m)", in_cells(cells), short(frame.metres(cells))),
            None => in_cells(cells),
        }
    }

    /// A width in words: in metres if there is a scale, and else in cells.
    pub(crate) fn width(&self, cells: f64) -> String {
        self.frame()
            .map_or_else(|| in_cells(cells), |frame| format!("{} m", short(frame.metres(cells))))
    }

    /// The same for a distance from a wall's centre. In metres, it is measured from the wall's edge.
    pub(crate) fn radius(&self, cells: f64) -> String {
        self.frame()
            .map_or_else(|| in_cells(cells), |frame| format!("{} m", frame.radius_in_metres(cells)))
    }

    /// `cell` in words, with its `label` and its place in the world.
    pub(crate) fn place(&self, cell: Cell, label: Option<String>) -> String {
        match self.remark(cell, label) {
            Some(remark) => format!("{cell} ({remark})"),
            None => cell.to_string(),
        }
    }

    /// What `point` calls `cell`. A Tiled object goes by its own name, unless the user gave it one.
    pub(crate) fn label(&self, cell: Cell, point: &Waypoint) -> Option<String> {
        let targets = self.targets_of(point).unwrap_or_default();
        let target = targets.iter().find(|target| target.stands().any(|stand| stand == cell));
        target.map_or(point, |target| &target.point).label()
    }

    /// The `label` of `cell` and its place in the world, as far as it has them.
    pub(crate) fn remark(&self, cell: Cell, label: Option<String>) -> Option<String> {
        match (label, self.frame().map(|frame| frame.centre(cell).to_string())) {
            (Some(name), Some(world)) => Some(format!("{name} at {world}")),
            (name, world) => name.or(world),
        }
    }
}

/// A cost or a length. In text it has up to four decimals, and in JSON a whole one has none.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Amount(pub f64);

impl std::fmt::Display for Amount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        short(self.0).fmt(f)
    }
}

impl serde::Serialize for Amount {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

fn in_cells(cells: f64) -> String {
    format!("{} cell{}", short(cells), if cells == 1.0 { "" } else { "s" })
}

fn short(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

/// A map on which only [`Point::Cell`](crate::Point::Cell) has a meaning.
impl From<Terrain> for PreparedMap {
    fn from(terrain: Terrain) -> Self {
        Self {
            locator: Locator::new(terrain.size()),
            grounds: terrain.into(),
            unknown: None,
            masked_floor: None,
            is_graded: false,
        }
    }
}
