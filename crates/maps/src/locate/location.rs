//! What a point names: single cells, and the objects of a Tiled map.

use std::ops::Range;
use std::sync::Arc;

use gridreach_core::Cell;

/// One start or one target.
#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    /// A cell, or a tile.
    Cell(Cell),
    /// An object, of which any cell will do.
    Object(Arc<Area>),
}

/// The cells of a Tiled object: those whose centres it covers, or else the one under its own
/// centre. There are none if it is off the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    /// It tells two objects apart, even if they are alike.
    pub(crate) id: usize,
    /// The number of the object in the file. An object and its collision shapes share one.
    pub(crate) object: usize,
    /// Whether it is too small to cover the centre of any cell.
    pub(crate) is_small: bool,
    /// Its name, or else its class and its id.
    pub label: String,
    /// Its cells, as runs in reading order.
    pub(crate) runs: Vec<Run>,
    /// Its centre, in cells.
    pub(crate) x: f64,
    pub(crate) y: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub row: u32,
    pub cols: Range<u32>,
}

impl Area {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.runs
            .iter()
            .flat_map(|run| run.cols.clone().map(|col| Cell::new(run.row as usize, col as usize)))
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let next = self
            .runs
            .partition_point(|run| Cell::new(run.row as usize, run.cols.end as usize) <= cell);
        self.runs
            .get(next)
            .is_some_and(|run| run.row as usize == cell.row && run.cols.start as usize <= cell.col)
    }
}

impl Location {
    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let (cell, area) = match self {
            Self::Cell(cell) => (Some(*cell), None),
            Self::Object(area) => (None, Some(area)),
        };
        cell.into_iter().chain(area.into_iter().flat_map(|area| area.cells()))
    }

    /// Whether `cell` is one of this location's cells.
    pub fn contains(&self, cell: Cell) -> bool {
        match self {
            Self::Cell(own) => *own == cell,
            Self::Object(area) => area.contains(cell),
        }
    }

    /// Among this location's cells for which `fits` is true, the one nearest to its centre.
    pub fn nearest(&self, fits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let cells = self.cells().filter(|&cell| fits(cell));
        let Self::Object(area) = self else { return cells.last() };
        let squared = |cell: &Cell| {
            (cell.col as f64 + 0.5 - area.x).powi(2) + (cell.row as f64 + 0.5 - area.y).powi(2)
        };
        cells.min_by(|a, b| squared(a).total_cmp(&squared(b)))
    }

    /// Whether this is a small object that lies in the half of its `cell` next to `side`.
    pub(crate) fn leans(&self, cell: Cell, side: Cell) -> bool {
        let Self::Object(area) = self else { return false };
        let (right, down) = (side.col as f64 - cell.col as f64, side.row as f64 - cell.row as f64);
        let (x, y) = (area.x - cell.col as f64 - 0.5, area.y - cell.row as f64 - 0.5);
        area.is_small && x * right + y * down > 0.0
    }

    /// Whether this target is the same place as the start `other`, whose walk begins on the cell
    /// `start`. Two objects are the same only if they are one object, even when they share a cell.
    pub fn is(&self, other: &Self, start: Cell) -> bool {
        match (self, other) {
            (Self::Object(own), Self::Object(other)) => own.id == other.id,
            _ => self.contains(start),
        }
    }
}
