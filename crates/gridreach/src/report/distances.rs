//! How far each cell is.

use std::fmt;
use std::io::{self, Write};

use gridreach_parse::counted;

use crate::{Cell, Distances, Error, PreparedMap, Waypoint};

/// The distance of each cell from some starts, and the furthest cell.
#[derive(Clone, Debug)]
pub struct DistanceReport<'a> {
    pub(super) map: &'a PreparedMap,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(super) starts: Vec<Cell>,
    distances: Distances,
}

impl PreparedMap {
    /// The steps from the nearest cell of `from` to every cell. Linear time.
    ///
    /// # Errors
    /// If a point names no cell.
    pub fn distances(&self, from: &[Waypoint]) -> Result<DistanceReport<'_>, Error> {
        let starts = self.locate(from)?;
        Ok(DistanceReport { map: self, distances: self.terrain().distances(&starts), starts })
    }
}

impl DistanceReport<'_> {
    /// The field.
    pub const fn distances(&self) -> &Distances {
        &self.distances
    }

    /// Writes the field as CSV, with -1 where a cell is not reached.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.map.terrain().size();
        size.cells().try_for_each(|cell| {
            let end = if cell.col + 1 == size.cols() { '\n' } else { ',' };
            write!(out, "{}{end}", self.distances.to(cell).map_or(-1, i64::from))
        })
    }
}

impl fmt::Display for DistanceReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(furthest) = self.distances.furthest() else {
            return writeln!(f, "0 cells reached: the start is closed");
        };
        let steps = counted(self.distances.to(furthest).unwrap_or(0), "step");
        writeln!(
            f,
            "{} reached; the furthest is {}, at {steps}",
            counted(self.distances.reached(), "cell"),
            self.map.place(furthest, None)
        )
    }
}
