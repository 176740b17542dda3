//! A map with its rules applied, which answers in the user's own terms.

use gridreach_maps::{ClearanceError, Grounds, Location, Locator};
use gridreach_parse::counted;

use crate::maps::{Pair, PointError};
use crate::problems::Notice;
use crate::report::Scale;
use crate::{Cell, Error, Evidence, Grid, Map, Question, Repair, Rules, Terrain, Waypoint};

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
            grounds: Grounds::of(&map, rules)?,
            unknown: map.unknown().cloned(),
            masked_floor: map.masked_floor().cloned(),
            is_graded: map.is_graded(),
            locator: map.into(),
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
        let (radius, closed) = (self.scale().radius(radius), counted(closed.count(), "cell"));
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

    /// Adds to a `repair` of `terrain` the thin walls that it would uncover. A thin wall along a
    /// solid one closes no cell of its own, and so the search for a repair does not see it.
    pub(crate) fn with_thin_walls(&self, mut repair: Repair, terrain: &Terrain) -> Repair {
        let sealed = |floor: &Grid| self.locator.cuts.sealing(floor, &[], terrain.moves());
        let (floor, walls) =
            (terrain.floor(), Grid::from_cells(terrain.size(), repair.walls.clone()));
        if let (Some(before), Some(after)) = (sealed(&floor), sealed(&walls.clone().union(&floor)))
        {
            let uncovered = after.difference(&before).intersection(&floor);
            repair.exact &= uncovered.is_empty();
            repair.walls = walls.union(&uncovered).cells().collect();
        }
        repair
    }

    /// The evidence for the answer to a `question` on this map.
    pub(crate) fn evidence(&self, question: &Question) -> Evidence {
        let mut evidence = question.explain();
        evidence.repair = evidence.repair.map(|it| self.with_thin_walls(it, question.terrain()));
        evidence
    }

    /// Refuses a map with hazards, for a `question` that has no rule for them.
    pub(crate) fn refuse_hazards(&self, question: &'static str) -> Result<(), Error> {
        match self.terrain().hazards() {
            Some(_) => Err(Error::Unclear { question, with: "hazards" }),
            None => Ok(()),
        }
    }

    pub(crate) const fn scale(&self) -> Scale {
        Scale(self.locator.frame)
    }

    /// A `cell` of `point` in words, as in `3,7 (dock at 1.5m,2m)`.
    pub(crate) fn place(&self, cell: Cell, point: &Waypoint) -> String {
        self.scale().position(cell).labelled(self.label(cell, point))
    }

    /// What `point` calls `cell`. A Tiled object goes by its own name, unless the user gave it one.
    pub(crate) fn label(&self, cell: Cell, point: &Waypoint) -> Option<String> {
        let targets = self.targets_of(point).unwrap_or_default();
        let target = targets.iter().find(|target| target.stands().any(|stand| stand == cell));
        target.map_or(point, |target| &target.point).label()
    }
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
