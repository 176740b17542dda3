//! The radius of a walker, in cells or in metres.

use std::str::FromStr;

/// How far a walker keeps from the walls. `FromStr` takes `2` and `0.3m`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Clearance {
    /// In cells, from the walker's centre to a wall's centre.
    Cells(f64),
    /// In metres, from the walker's centre to a wall's edge, on a map with a scale.
    Metres(f64),
}

/// A clearance that cannot be read or applied.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ClearanceError {
    /// The text is no length.
    #[error("a clearance is a number of cells, or of metres as in 0.3m")]
    Syntax,
    /// The clearance is in metres, and the map has no scale.
    #[error("the clearance is in metres, which only a ROS map's YAML file gives a meaning")]
    NoScale,
    /// The clearance is under 2 cells on a map with a scale, so it probably means metres.
    #[error("on a ROS map, a clearance under 2 needs its unit: write {0}m for metres")]
    NoUnit(f64),
}

impl Clearance {
    /// The radius in cells, given a map's [`resolution`](crate::Map::resolution).
    ///
    /// # Errors
    /// If it is in metres, and there is no resolution; or under 2 cells, and there is one.
    pub fn in_cells(self, resolution: Option<f64>) -> Result<f64, ClearanceError> {
        match (self, resolution) {
            (Self::Cells(cells), Some(_)) if cells > 0.0 && cells < 2.0 => {
                Err(ClearanceError::NoUnit(cells))
            }
            (Self::Cells(cells), _) => Ok(cells),
            (Self::Metres(_), None) => Err(ClearanceError::NoScale),
            (Self::Metres(0.0), _) => Ok(0.0),
            // A wall's edge is half a cell from its centre.
            (Self::Metres(metres), Some(side)) => Ok(metres / side + 0.5),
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
