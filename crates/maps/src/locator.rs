//! From the user's terms to cells: characters, values, objects and metres.

use std::collections::BTreeMap;

use gridreach_core::{Cell, Size};

use crate::token::Token;
use crate::{Point, PointError, Waypoint, WorldFrame, WorldPoint};

/// Where each token that was asked for stands, in reading order.
pub(crate) type Marks = BTreeMap<Token, Vec<Cell>>;

/// What a map file says beyond its walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Locator {
    size: Size,
    pub(crate) marks: Marks,
    /// The cell under each Tiled object, by its name and by its class.
    pub(crate) objects: BTreeMap<String, Vec<Cell>>,
    /// Where a ROS map lies in the world.
    pub frame: Option<WorldFrame>,
}

impl Locator {
    /// For a map with no characters and no scale.
    pub const fn new(size: Size) -> Self {
        Self { size, marks: BTreeMap::new(), objects: BTreeMap::new(), frame: None }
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
            Point::Object(ref name) => {
                self.objects.get(name).cloned().ok_or_else(|| PointError::NotFound(point.clone()))
            }
            _ => match point.token().and_then(|token| self.marks.get(&token)) {
                Some(cells) if cells.is_empty() => Err(PointError::NotFound(point.clone())),
                Some(cells) => Ok(cells.clone()),
                None => Err(PointError::NotAskedFor(point.clone())),
            },
        }
    }

    fn cell_at(&self, x: i64, y: i64) -> Option<Cell> {
        Some(Cell::new(y.try_into().ok()?, x.try_into().ok()?))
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
