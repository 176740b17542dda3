//! How far each cell is.

use std::fmt;
use std::io::{self, Write};

use gridreach_parse::counted;
use serde::Serialize;

use super::Draw;
use super::route::cost_of;
use super::scale::{Amount, Position};
use crate::render::{Ink, Picture};
use crate::{Cell, Distances, Error, PreparedMap, Route, Waypoint};

/// The distance of each cell from some starts, and the furthest cell.
#[derive(Clone, Debug, Serialize)]
pub struct DistanceReport<'a> {
    reached: u64,
    steps: Option<u32>,
    furthest: Option<Position>,
    /// Only where the steps alone do not say how far the furthest cell is.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Amount>,
    #[serde(skip)]
    field: Distances,
    #[serde(skip)]
    starts: Vec<Cell>,
    #[serde(skip)]
    map: &'a PreparedMap,
}

impl PreparedMap {
    /// The steps from the nearest cell of `from` to every cell. Linear time.
    ///
    /// # Errors
    /// If a point names no cell, or some are on land and some on water.
    pub fn distances(&self, from: &[Waypoint]) -> Result<DistanceReport<'_>, Error> {
        let starts = self.locate(from)?;
        let field = self.ground(&starts)?.distances(&starts);
        let furthest = field.furthest();
        let route =
            furthest.filter(|_| !field.counts_steps()).and_then(|cell| field.route_to(cell));
        Ok(DistanceReport {
            reached: field.reached(),
            steps: furthest.and_then(|cell| field.to(cell)),
            furthest: furthest.map(|cell| self.scale().position(cell)),
            length: route.as_ref().map(Route::length),
            cost: route.and_then(|route| cost_of(&route, self)),
            field,
            starts,
            map: self,
        })
    }
}

impl DistanceReport<'_> {
    /// The field.
    pub const fn distances(&self) -> &Distances {
        &self.field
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
        let (Some(furthest), Some(steps)) = (self.furthest, self.steps) else {
            return writeln!(f, "0 cells reached: the start is closed");
        };
        let (reached, steps) = (counted(self.reached, "cell"), counted(steps, "step"));
        write!(f, "{reached} reached; the furthest is {furthest}, at {steps}")?;
        match (self.cost, self.length) {
            (Some(cost), _) => writeln!(f, " and a cost of {cost}"),
            (None, Some(length)) => {
                writeln!(f, " and a length of {}", self.map.scale().length(length))
            }
            (None, None) => writeln!(f),
        }
    }
}

impl Draw for DistanceReport<'_> {
    fn picture(&self) -> Picture {
        let furthest = self.furthest.map(|position| position.cell);
        let picture = self.map.picture().with_distances(&self.field);
        picture.with_cells(Ink::Target, "furthest", furthest.as_slice()).with_cells(
            Ink::Start,
            "start",
            &self.starts,
        )
    }
}
