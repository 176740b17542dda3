//! From the user's terms to cells: characters, and metres.

use std::collections::BTreeMap;
use std::str::FromStr;

use gridreach_core::{Cell, Grid, Size};

use super::{Point, PointError};

/// What a map file says beyond its walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Locator {
    size: Size,
    /// Where each character that was asked for stands. Only maps of characters have any.
    pub(super) marks: Option<BTreeMap<char, Grid>>,
    pub(super) frame: Option<WorldFrame>,
}

/// Where a ROS map lies in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct WorldFrame {
    pub resolution: f64,
    pub left: f64,
    pub bottom: f64,
}

impl WorldFrame {
    /// The place so many cells from the origin, to a tenth of a millimetre.
    fn corner(self, right: usize, up: usize) -> Point {
        let metres =
            |origin: f64, cells| ((origin + cells as f64 * self.resolution) * 1e4).round() / 1e4;
        Point::World { x: metres(self.left, right), y: metres(self.bottom, up) }
    }

    fn cell_at(self, x: f64, y: f64, size: Size) -> Option<Cell> {
        // The nudge keeps a point on a cell's border from being rounded into the cell before.
        let cells = |metres: f64| {
            Some(metres / self.resolution + 1e-9).filter(|&n| n >= 0.0).map(|n| n as usize)
        };
        let row = (size.rows() - 1).checked_sub(cells(y - self.bottom)?)?;
        Some(Cell::new(row, cells(x - self.left)?)).filter(|&cell| size.contains(cell))
    }
}

impl Locator {
    /// For a map with no characters and no scale.
    pub const fn new(size: Size) -> Self {
        Self { size, marks: None, frame: None }
    }

    /// As [`Map::locate`](crate::Map::locate).
    ///
    /// # Errors
    /// If `point` names no cell.
    pub fn locate(&self, point: Point) -> Result<Vec<Cell>, PointError> {
        let size = self.size;
        match point {
            Point::Cell(cell) if size.contains(cell) => Ok(vec![cell]),
            Point::Cell(_) => Err(PointError::OffTheMap { point, size }),
            Point::World { x, y } => {
                let frame = self.frame.ok_or(PointError::NoScale(point))?;
                frame.cell_at(x, y, size).map(|cell| vec![cell]).ok_or_else(|| {
                    PointError::OffTheWorld {
                        point,
                        bottom_left: frame.corner(0, 0),
                        top_right: frame.corner(size.cols(), size.rows()),
                    }
                })
            }
            Point::Symbol(symbol) => match self.marks.as_ref().map(|marks| marks.get(&symbol)) {
                Some(Some(cells)) if !cells.is_empty() => Ok(cells.cells().collect()),
                Some(None) => Err(PointError::NotAskedFor(point)),
                _ => Err(PointError::NotFound(point)),
            },
        }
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
