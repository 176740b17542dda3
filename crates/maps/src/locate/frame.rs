//! Between cells and metres.

use std::fmt;

use gridreach_core::{Cell, Size};

use crate::Point;

/// Where a ROS map lies in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorldFrame {
    /// The side of a cell, in metres.
    pub resolution: f64,
    /// The bottom left corner.
    pub origin: WorldPoint,
    /// The rotation that the file gives, in radians. It is kept, but not applied.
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

    /// Converts a length in cells to metres.
    pub fn metres(self, cells: f64) -> f64 {
        rounded(cells * self.resolution)
    }

    /// Converts a clearance of `radius` cells to metres, rounded up to a micrometre. Half a cell is
    /// taken off, since metres are measured to a wall's edge and cells to its centre.
    pub fn radius_in_metres(self, radius: f64) -> f64 {
        ((radius - 0.5).max(0.0) * self.resolution * 1e6 * (1.0 - 1e-13)).ceil() / 1e6
    }

    /// The place that lies `right` and `up` cells from the origin.
    pub(crate) fn at(self, right: f64, up: f64) -> WorldPoint {
        WorldPoint {
            x: rounded(self.origin.x + right * self.resolution),
            y: rounded(self.origin.y + up * self.resolution),
        }
    }

    pub(crate) fn cell_at(self, WorldPoint { x, y }: WorldPoint) -> Option<Cell> {
        Some(Cell::new(self.row_at(y)?, self.col_at(x)?))
    }

    pub(crate) fn row_at(self, y: f64) -> Option<usize> {
        (self.size.rows() - 1).checked_sub(self.whole_cells(y - self.origin.y)?)
    }

    pub(crate) fn col_at(self, x: f64) -> Option<usize> {
        self.whole_cells(x - self.origin.x).filter(|&col| col < self.size.cols())
    }

    fn whole_cells(self, metres: f64) -> Option<usize> {
        // The nudge keeps a point on a cell's border from being rounded into the cell before.
        let cells = metres / self.resolution + 1e-9;
        (cells >= 0.0).then_some(cells as usize)
    }
}

/// Rounds to a micrometre. Adding zero turns -0 into 0.
fn rounded(metres: f64) -> f64 {
    (metres * 1e6).round() / 1e6 + 0.0
}
