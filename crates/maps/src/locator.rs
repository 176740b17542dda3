//! From the user's terms to cells: characters, values, objects and metres.

use std::collections::BTreeMap;

use gridreach_core::{Cell, Size};

use crate::token::Token;
use crate::{Point, PointError, Waypoint, WorldFrame, WorldPoint};

/// Where each token that was asked for stands, in reading order.
pub(crate) type Marks = BTreeMap<Token, Vec<Cell>>;

/// The cells of a Tiled object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its name, or else its class and its id.
    pub label: String,
    /// Those whose centres it covers, nearest to its own centre first; or else the one under that.
    /// There are none if it is off the map.
    pub cells: Vec<Cell>,
    /// Those that must be closed too, if no step is to cross it.
    pub cut: Vec<Cell>,
}

/// What a map file says beyond its walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Locator {
    size: Size,
    pub(crate) marks: Marks,
    #[cfg(feature = "tiled")]
    pub(crate) places: crate::tiled::Places,
    /// The x and y of the top left cell, which on an infinite Tiled map need not be zero.
    pub(crate) left: i64,
    pub(crate) top: i64,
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
            places: Default::default(),
            left: 0,
            top: 0,
            frame: None,
        }
    }

    /// Each Tiled object that `point` names: at least one. None, if it is another kind of point.
    ///
    /// # Errors
    /// If no object has its name or class.
    pub fn areas(&self, point: &Point) -> Result<Option<Vec<Area>>, PointError> {
        #[cfg(feature = "tiled")]
        if let Point::Object(name) = point {
            if self.places.is_incomplete {
                return Err(PointError::NotAskedFor(point.clone()));
            }
            let areas = self.places.areas(name, self.size);
            if !areas.is_empty() {
                return Ok(Some(areas));
            }
        }
        if matches!(point, Point::Object(_)) {
            Err(PointError::NotFound(point.clone()))
        } else {
            Ok(None)
        }
    }

    /// As [`Map::locate`](crate::Map::locate).
    ///
    /// # Errors
    /// If `waypoint` names no cell.
    pub fn locate(&self, waypoint: &Waypoint) -> Result<Vec<Cell>, PointError> {
        if waypoint.has_bare_axes && self.frame.is_some() {
            return Err(PointError::BareAxes);
        }
        let point = &waypoint.point;
        let on_the_map = |cell: Option<Cell>| match cell {
            Some(cell) if self.size.contains(cell) => Ok(vec![cell]),
            _ => Err(PointError::OffTheMap { point: point.clone(), size: self.size }),
        };
        match *point {
            Point::Cell(cell) => on_the_map(Some(cell)),
            Point::Xy { x, y } => on_the_map(self.cell_at(x, y)),
            Point::World { x, y } => Ok(vec![self.cell_in_the_world(WorldPoint { x, y })?]),
            Point::Object(_) => {
                let mut cells: Vec<Cell> =
                    self.areas(point)?.into_iter().flatten().flat_map(|area| area.cells).collect();
                cells.sort_unstable();
                cells.dedup();
                if cells.is_empty() { on_the_map(None) } else { Ok(cells) }
            }
            _ => match point.token().and_then(|token| self.marks.get(&token)) {
                Some(cells) if cells.is_empty() => Err(PointError::NotFound(point.clone())),
                Some(cells) => Ok(cells.clone()),
                None => Err(PointError::NotAskedFor(point.clone())),
            },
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
