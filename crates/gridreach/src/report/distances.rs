//! How far each cell is.

use std::fmt;
use std::io::{self, Write};

use gridreach_parse::counted;

use crate::{Cell, Distances, Error, PreparedMap, Route, Waypoint};

/// The distance of each cell from some starts, and the furthest cell.
#[derive(Clone, Debug)]
pub struct DistanceReport<'a> {
    map: &'a PreparedMap,
    starts: Vec<Cell>,
    field: Distances,
    furthest: Option<Cell>,
}

impl PreparedMap {
    /// The steps from the nearest cell of `from` to every cell. Linear time.
    ///
    /// # Errors
    /// If a point names no cell, or some are on land and some on water.
    pub fn distances(&self, from: &[Waypoint]) -> Result<DistanceReport<'_>, Error> {
        let starts = self.locate(from)?;
        let field = self.ground(&starts)?.distances(&starts);
        Ok(DistanceReport { map: self, furthest: field.furthest(), field, starts })
    }
}

impl DistanceReport<'_> {
    /// The field.
    pub const fn distances(&self) -> &Distances {
        &self.field
    }

    /// The route to the furthest cell, where its steps alone do not say how far that is.
    fn longest_route(&self) -> Option<Route> {
        self.distances().route_to(self.furthest.filter(|_| !self.distances().counts_steps())?)
    }

    /// Writes the field as CSV, with -1 where a cell is not reached.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.map.terrain().size();
        size.cells().try_for_each(|cell| {
            let end = if cell.col + 1 == size.cols() { '\n' } else { ',' };
            match self.field.cost_to(cell) {
                Some(cost) if cost.fract() == 0.0 => write!(out, "{}{end}", cost as u64),
                Some(cost) => write!(out, "{cost:.6}{end}"),
                None => write!(out, "-1{end}"),
            }
        })
    }
}

impl fmt::Display for DistanceReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(furthest) = self.furthest else {
            return writeln!(f, "0 cells reached: the start is closed");
        };
        let steps = counted(self.distances().to(furthest).unwrap_or(0), "step");
        let (reached, place) =
            (counted(self.field.reached(), "cell"), self.map.place(furthest, None));
        write!(f, "{reached} reached; the furthest is {place}, at {steps}")?;
        match self.longest_route().map(|route| (route.length(), self.map.cost_of(&route))) {
            Some((_, Some(cost))) => writeln!(f, " and a cost of {cost}"),
            Some((length, None)) => writeln!(f, " and a length of {}", self.map.length(length)),
            None => writeln!(f),
        }
    }
}

mod json {
    use super::DistanceReport;
    use crate::Route;
    use crate::prepared::Amount;
    use crate::report::json::{JsonFrame, Position};
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json {
        reached: u64,
        steps: Option<u32>,
        furthest: Option<Position>,
        #[serde(skip_serializing_if = "Option::is_none")]
        length: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        cost: Option<Amount>,
    }

    impl Serialize for DistanceReport<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let (distances, frame) = (self.distances(), JsonFrame(self.map.frame()));
            let (furthest, route) = (self.furthest, self.longest_route());
            Json {
                length: route.as_ref().map(Route::length),
                cost: route.and_then(|route| self.map.cost_of(&route)),
                reached: self.field.reached(),
                steps: furthest.and_then(|cell| distances.to(cell)),
                furthest: furthest.map(|cell| frame.position(cell)),
            }
            .serialize(serializer)
        }
    }
}

mod picture {
    use super::DistanceReport;
    use crate::render::{Ink, Picture};
    use crate::report::picture::Draw;

    impl Draw for DistanceReport<'_> {
        fn picture(&self) -> Picture {
            let picture = self.map.picture().with_distances(&self.field);
            picture.with_cells(Ink::Target, "furthest", self.furthest.as_slice()).with_cells(
                Ink::Start,
                "start",
                &self.starts,
            )
        }
    }
}
