//! From the user's terms to cells: characters, values, objects and metres.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use gridreach_core::{Cell, Grid, Size};

use crate::token::Token;
use crate::waypoint::Spot;
use crate::{Pair, Point, PointError, Waypoint};

/// What a map file says beyond its walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Locator {
    size: Size,
    /// Where the tokens that were asked for stand.
    pub(crate) marks: BTreeMap<Token, Grid>,
    pub(crate) asked: BTreeSet<Token>,
    /// Whether the cells are characters or numbers.
    pub(crate) has_tokens: bool,
    /// The cell under each Tiled object, by its name and by its class.
    pub(crate) objects: BTreeMap<String, Vec<Cell>>,
    /// Where a ROS map lies in the world.
    pub frame: Option<WorldFrame>,
}

/// Where a ROS map lies in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldFrame {
    /// The side of a cell, in metres.
    pub resolution: f64,
    /// The bottom left corner.
    pub origin: WorldPoint,
    /// The turn that the file gives. It is kept, but not applied.
    pub yaw: f64,
    pub(crate) size: Size,
}

/// A place in the world, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldPoint {
    /// To the right.
    pub x: f64,
    /// Upward.
    pub y: f64,
}

impl From<WorldPoint> for Point {
    fn from(WorldPoint { x, y }: WorldPoint) -> Self {
        Self::World { x, y }
    }
}

impl fmt::Display for WorldPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Point::from(*self).fmt(f)
    }
}

impl WorldFrame {
    /// The centre of `cell`.
    pub fn centre(self, cell: Cell) -> WorldPoint {
        self.at(cell.col as f64 + 0.5, (self.size.rows() - cell.row) as f64 - 0.5)
    }

    /// The length of so many cells.
    pub fn metres(self, cells: f64) -> f64 {
        rounded(cells * self.resolution)
    }

    /// The place so many cells from the origin.
    fn at(self, right: f64, up: f64) -> WorldPoint {
        WorldPoint {
            x: rounded(self.origin.x + right * self.resolution),
            y: rounded(self.origin.y + up * self.resolution),
        }
    }

    fn cell_at(self, WorldPoint { x, y }: WorldPoint) -> Option<Cell> {
        // The nudge keeps a point on a cell's border from being rounded into the cell before.
        let cells = |metres: f64| {
            Some(metres / self.resolution + 1e-9).filter(|&n| n >= 0.0).map(|n| n as usize)
        };
        let row = (self.size.rows() - 1).checked_sub(cells(y - self.origin.y)?)?;
        Some(Cell::new(row, cells(x - self.origin.x)?)).filter(|&cell| self.size.contains(cell))
    }
}

/// To a micrometre, and never minus zero.
fn rounded(metres: f64) -> f64 {
    (metres * 1e6).round() / 1e6 + 0.0
}

impl Locator {
    /// For a map with no characters and no scale.
    pub const fn new(size: Size) -> Self {
        Self {
            size,
            marks: BTreeMap::new(),
            asked: BTreeSet::new(),
            has_tokens: false,
            objects: BTreeMap::new(),
            frame: None,
        }
    }

    /// As [`Map::locate`](crate::Map::locate).
    ///
    /// # Errors
    /// If `waypoint` names no cell.
    pub fn locate(&self, waypoint: &Waypoint) -> Result<Vec<Cell>, PointError> {
        let (size, token) = (self.size, waypoint.token());
        if let Some(cells) =
            token.and_then(|token| self.marks.get(&token)).filter(|cells| !cells.is_empty())
        {
            return Ok(cells.cells().collect());
        }
        let no_such = || PointError::NoSuch(waypoint.spot.to_string());
        match waypoint.spot {
            _ if waypoint.has_bare_axes && self.frame.is_some() => Err(PointError::BareAxes),
            Spot::Point(Point::Cell(cell)) if size.contains(cell) => Ok(vec![cell]),
            Spot::Point(point @ Point::Cell(_)) => Err(PointError::OffTheMap { point, size }),
            Spot::Point(point @ Point::World { x, y }) => {
                let frame = self.frame.ok_or(PointError::NoScale(point))?;
                frame.cell_at(WorldPoint { x, y }).map(|cell| vec![cell]).ok_or_else(|| {
                    PointError::OffTheWorld {
                        point,
                        bottom_left: frame.at(0.0, 0.0).into(),
                        top_right: frame.at(size.cols() as f64, size.rows() as f64).into(),
                    }
                })
            }
            Spot::Point(point) => {
                let could_be_there = self.has_tokens || !matches!(point, Point::Symbol(_));
                let was_asked = token.is_some_and(|token| self.asked.contains(&token));
                Err(if could_be_there && !was_asked {
                    PointError::NotAskedFor(point)
                } else {
                    PointError::NotFound(point)
                })
            }
            Spot::Object(ref name) => self.objects.get(name).cloned().ok_or_else(no_such),
            Spot::Cluster(_) => Err(no_such()),
        }
    }

    /// One end of `pair`, with what its list says about it.
    pub fn end_of(pair: &Pair, end: Point) -> Waypoint {
        Waypoint { line: Some(pair.line), has_bare_axes: pair.has_bare_axes, ..end.into() }
    }
}

/// How far a walker keeps from the walls. `FromStr` takes `2` and `0.3m`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Clearance {
    /// In cells.
    Cells(f64),
    /// In metres, on a map with a scale.
    Metres(f64),
}

/// A clearance that cannot be read or applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClearanceError {
    /// The text is no length.
    #[error("a clearance is a number of cells, or of metres as in 0.3m")]
    Syntax,
    /// It is in metres, and the map has no scale.
    #[error("the clearance is in metres, which only a ROS map's YAML file gives a meaning")]
    NoScale,
}

impl Clearance {
    /// The radius in cells, given a map's [`resolution`](crate::Map::resolution).
    ///
    /// # Errors
    /// If it is in metres, and there is no resolution.
    pub fn in_cells(self, resolution: Option<f64>) -> Result<f64, ClearanceError> {
        match self {
            Self::Cells(cells) => Ok(cells),
            Self::Metres(metres) => Ok(metres / resolution.ok_or(ClearanceError::NoScale)?),
        }
    }
}

impl Default for Clearance {
    fn default() -> Self {
        Self::Cells(0.0)
    }
}

impl FromStr for Clearance {
    type Err = ClearanceError;

    fn from_str(text: &str) -> Result<Self, ClearanceError> {
        let length = |text: &str| {
            let length =
                text.parse().ok().filter(|length: &f64| length.is_finite() && *length >= 0.0);
            length.ok_or(ClearanceError::Syntax)
        };
        match text.strip_suffix('m') {
            Some(metres) => length(metres).map(Self::Metres),
            None => length(text).map(Self::Cells),
        }
    }
}
