//! Resolves points to cells, whether they are given as positions, characters, values, objects or
//! metres.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gridreach_core::{Cell, DoorPart, Moves, Size};

use crate::select::selector::{Mark, Role, Selector};
use crate::select::token::Token;
use crate::select::validation::nearest;
use crate::{Cuts, Fences, Location, Point, PointError, Waypoint, WorldFrame, WorldPoint};

/// For each character, value or colour that the options name as a point, the cells that hold it, in
/// reading order.
pub(crate) type Marks = BTreeMap<Token, Vec<Cell>>;

/// Finds points on one map. It holds what the file says beyond its walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Locator {
    size: Size,
    pub(crate) marks: Marks,
    /// On a Tiled map, the tiles and objects that each point matches.
    #[cfg(feature = "tiled")]
    pub(crate) places: Option<crate::geometry::Places>,
    /// The Tiled selectors that would match something, to suggest after a typo.
    pub(crate) in_use: BTreeSet<String>,
    /// The starts and targets that this map lacks without that being an error, as when another map
    /// of the batch has them.
    pub(crate) lacking: BTreeSet<Selector>,
    /// The x and y of the top left cell, which on an infinite Tiled map need not be zero.
    pub(crate) left: i64,
    pub(crate) top: i64,
    /// The steps that thin walls cut.
    pub cuts: Cuts,
    /// The thin walls and doors, across which no target is reached from beside.
    pub fences: Arc<Fences>,
    /// Where a ROS map lies in the world.
    pub frame: Option<WorldFrame>,
}

impl Locator {
    /// For a map with no characters and no scale.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            marks: BTreeMap::new(),
            #[cfg(feature = "tiled")]
            places: None,
            in_use: BTreeSet::new(),
            lacking: BTreeSet::new(),
            left: 0,
            top: 0,
            cuts: Cuts::default(),
            fences: Arc::default(),
            frame: None,
        }
    }

    /// Each cell or object that `waypoint` names: at least one.
    ///
    /// # Errors
    /// If it names none.
    pub fn locations(&self, waypoint: &Waypoint) -> Result<Vec<Location>, PointError> {
        if waypoint.has_bare_axes && self.frame.is_some() {
            return Err(PointError::BareAxes);
        }
        let point = &waypoint.point;
        let on_the_map = |cell: Option<Cell>| match cell {
            Some(cell) if self.size.contains(cell) => Ok(vec![Location::Cell(cell)]),
            _ => Err(PointError::off_the_map(point.clone(), self.size)),
        };
        match (point, waypoint.mark().and_then(|mark| self.has(&mark))) {
            (&Point::Cell(cell), _) => on_the_map(Some(cell)),
            (&Point::Xy { x, y }, _) => on_the_map(self.cell_at(x, y)),
            (&Point::World { x, y }, _) => {
                on_the_map(Some(self.cell_in_the_world(WorldPoint { x, y })?))
            }
            (_, None) => Err(PointError::NotAskedFor(point.clone())),
            (_, Some(false)) => Err(match waypoint.term().filter(|_| !self.in_use.is_empty()) {
                Some(term) if self.lacks_start(waypoint) => {
                    PointError::NotPicked { nearest: "only other maps have it".into(), term }
                }
                Some(term) => PointError::NotPicked { nearest: nearest(&term, &self.in_use), term },
                None => PointError::NotFound(point.clone()),
            }),
            (_, Some(true)) => {
                #[cfg(feature = "tiled")]
                if let Some((places, term)) = self.places.as_ref().zip(waypoint.term()) {
                    return Ok(places.locations(&term, self.size).collect());
                }
                Ok(point
                    .token()
                    .iter()
                    .flat_map(|token| &self.marks[token])
                    .copied()
                    .map(Location::Cell)
                    .collect())
            }
        }
    }

    /// The locations of a target. The list is empty if this map lacks the target and is allowed to,
    /// as when another map of the batch has it.
    ///
    /// # Errors
    /// As for [`Self::locations`].
    pub fn targets(&self, waypoint: &Waypoint) -> Result<Vec<Location>, PointError> {
        if self.lacks(waypoint, &Role::Target) { Ok(Vec::new()) } else { self.locations(waypoint) }
    }

    /// Whether `start` is missing from this map, but is on another map of the batch.
    pub fn lacks_start(&self, start: &Waypoint) -> bool {
        self.lacks(start, &Role::Start)
    }

    fn lacks(&self, waypoint: &Waypoint, role: &Role) -> bool {
        waypoint.selector(role).is_some_and(|selector| self.lacking.contains(&selector))
    }

    /// Whether the map holds `mark`. None, if that was not looked for.
    pub(crate) fn has(&self, mark: &Mark) -> Option<bool> {
        #[cfg(feature = "tiled")]
        if let Some((places, term)) = self.places.as_ref().zip(mark.term.as_ref()) {
            return places.has(term);
        }
        mark.token
            .map_or(Some(false), |token| self.marks.get(&token).map(|cells| !cells.is_empty()))
    }

    /// The cells and objects of a key or a door. There may be none.
    ///
    /// # Errors
    /// If it is a position off the map, or was not looked for.
    pub fn any_locations(&self, waypoint: &Waypoint) -> Result<Vec<Location>, PointError> {
        let is_absent = waypoint.mark().is_some_and(|mark| self.has(&mark) == Some(false));
        if is_absent { Ok(Vec::new()) } else { self.locations(waypoint) }
    }

    /// The cells that `door` closes until it is opened, so that none of `moves` crosses it. A cell
    /// that another wall covers is not among them, since it never opens.
    ///
    /// # Errors
    /// As for [`Self::any_locations`].
    #[cfg_attr(not(feature = "tiled"), expect(unused_variables))]
    pub fn door_parts(&self, door: &Waypoint, moves: Moves) -> Result<Vec<DoorPart>, PointError> {
        let locations = self.any_locations(door)?;
        #[cfg(feature = "tiled")]
        if let Some((places, term)) = self.places.as_ref().zip(door.term()) {
            let parts = places.door_parts(&term, moves);
            return parts.ok_or_else(|| PointError::NotAskedFor(door.point.clone()));
        }
        Ok(locations
            .iter()
            .flat_map(Location::cells)
            .map(|cell| DoorPart { cell, door: 0 })
            .collect())
    }

    /// The cells that `waypoint` names, in reading order, as for
    /// [`Map::locate`](crate::Map::locate).
    ///
    /// # Errors
    /// If `waypoint` names no cell.
    pub fn locate(&self, waypoint: &Waypoint) -> Result<Vec<Cell>, PointError> {
        let mut cells: Vec<Cell> =
            self.locations(waypoint)?.iter().flat_map(Location::cells).collect();
        cells.sort_unstable();
        cells.dedup();
        if cells.is_empty() {
            Err(PointError::off_the_map(waypoint.point.clone(), self.size))
        } else {
            Ok(cells)
        }
    }

    fn cell_at(&self, x: i64, y: i64) -> Option<Cell> {
        Some(Cell::new(
            y.checked_sub(self.top)?.try_into().ok()?,
            x.checked_sub(self.left)?.try_into().ok()?,
        ))
    }

    fn cell_in_the_world(&self, place: WorldPoint) -> Result<Cell, PointError> {
        let frame = self.frame.ok_or(PointError::NoScale(place.into()))?;
        frame.cell_at(place).ok_or_else(|| PointError::OffTheWorld {
            point: place.into(),
            bottom_left: frame.at(0.0, 0.0).into(),
            top_right: frame.at(self.size.cols() as f64, self.size.rows() as f64).into(),
        })
    }
}
