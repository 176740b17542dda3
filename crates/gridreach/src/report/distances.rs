//! How far each cell is.

use std::fmt;
use std::io::{self, Write};

use gridreach_parse::counted;

use crate::{Cell, Distances, Error, PreparedMap, Waypoint};

/// The distance of each cell from some starts, and the furthest cell.
#[derive(Clone, Debug)]
pub struct DistanceReport<'a> {
    map: &'a PreparedMap,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    starts: Vec<Cell>,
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

#[cfg(feature = "serde")]
mod json {
    use super::DistanceReport;
    use crate::report::json::{JsonFrame, Position};
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json {
        reached: u64,
        steps: Option<u32>,
        furthest: Option<Position>,
    }

    impl Serialize for DistanceReport<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let (distances, frame) = (self.distances(), JsonFrame(self.map.frame()));
            let furthest = distances.furthest();
            Json {
                reached: distances.reached(),
                steps: furthest.and_then(|cell| distances.to(cell)),
                furthest: furthest.map(|cell| frame.position(cell)),
            }
            .serialize(serializer)
        }
    }
}

#[cfg(feature = "render")]
mod picture {
    use super::DistanceReport;
    use crate::render::{Ink, Picture};
    use crate::report::picture::Draw;

    impl Draw for DistanceReport<'_> {
        fn picture(&self) -> Picture {
            let picture = self.map.picture().with_distances(self.distances());
            picture
                .with_cells(Ink::Target, "furthest", self.distances().furthest().as_slice())
                .with_cells(Ink::Start, "start", &self.starts)
        }
    }
}
