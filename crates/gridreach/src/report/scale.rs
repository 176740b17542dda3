//! Places and lengths as a report gives them: in cells, and also in metres if the map has a scale.

use std::fmt;

use gridreach_maps::{WorldFrame, WorldPoint};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::Cell;

/// Where a map lies in the world. Only a ROS map has that.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scale(pub Option<WorldFrame>);

impl Scale {
    pub(crate) fn position(self, cell: Cell) -> Position {
        Position { cell, world: self.0.map(|frame| frame.centre(cell)) }
    }

    pub(super) fn metres(self, cells: f64) -> Option<f64> {
        self.0.map(|frame| frame.metres(cells))
    }

    /// A radius in metres runs from the edge of a wall, and one in cells from its centre.
    pub(super) fn radius_in_metres(self, cells: f64) -> Option<f64> {
        self.0.map(|frame| frame.radius_in_metres(cells))
    }

    /// As in `12 cells (0.6 m)`.
    pub(super) fn length(self, cells: f64) -> String {
        match self.metres(cells) {
            Some(metres) => format!("{} ({} m)", in_cells(cells), Amount(metres)),
            None => in_cells(cells),
        }
    }

    /// As in `0.6 m`, or `12 cells` if there is no scale.
    pub(super) fn width(self, cells: f64) -> String {
        self.metres(cells).map_or_else(|| in_cells(cells), |metres| format!("{} m", Amount(metres)))
    }

    /// As in `0.275 m`, or `6 cells` if there is no scale.
    pub(crate) fn radius(self, cells: f64) -> String {
        self.radius_in_metres(cells).map_or_else(|| in_cells(cells), |metres| format!("{metres} m"))
    }
}

fn in_cells(cells: f64) -> String {
    format!("{} cell{}", Amount(cells), if cells == 1.0 { "" } else { "s" })
}

/// A cell, with its centre in metres if the map has a scale. Text and JSON count cells from one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub cell: Cell,
    pub world: Option<WorldPoint>,
}

impl Position {
    /// As in `3,7 (dock at 1.5m,2m)`.
    pub(crate) fn labelled(self, label: Option<String>) -> String {
        match self.remark(label) {
            Some(remark) => format!("{} ({remark})", self.cell),
            None => self.cell.to_string(),
        }
    }

    /// As in `dock at 1.5m,2m`, or whichever of the two parts is known.
    pub(super) fn remark(self, label: Option<String>) -> Option<String> {
        match (label, self.world) {
            (Some(name), Some(world)) => Some(format!("{name} at {world}")),
            (None, Some(world)) => Some(world.to_string()),
            (name, None) => name,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.labelled(None))
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields =
            serializer.serialize_map(Some(if self.world.is_some() { 4 } else { 2 }))?;
        fields.serialize_entry("row", &(self.cell.row + 1))?;
        fields.serialize_entry("col", &(self.cell.col + 1))?;
        if let Some(WorldPoint { x, y }) = &self.world {
            fields.serialize_entry("x", x)?;
            fields.serialize_entry("y", y)?;
        }
        fields.end()
    }
}

/// A cost or a length. In text it has up to four decimals, and in JSON a whole one has none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Amount(pub f64);

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 1e4).round() / 1e4).fmt(f)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}
