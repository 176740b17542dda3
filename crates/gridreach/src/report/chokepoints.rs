//! The cells whose closing would cut something off.

use std::fmt;

use gridreach_parse::counted;

use crate::reach::target::Ends;
use crate::{Cell, Chokepoint, Error, Obstacle, PreparedMap, Waypoint};

/// The chokepoints of a map, or those between two points.
#[derive(Clone, Debug)]
pub struct ChokepointReport<'a> {
    map: &'a PreparedMap,
    /// The starts and the ends.
    ends: Option<(Vec<Cell>, Ends)>,
    chokepoints: Result<Vec<Chokepoint>, Obstacle>,
}

impl PreparedMap {
    /// Each cell whose closing splits its region. Linear time.
    ///
    /// # Errors
    /// If the map has hazards.
    pub fn chokepoints(&self) -> Result<ChokepointReport<'_>, Error> {
        Ok(ChokepointReport {
            map: self,
            ends: None,
            chokepoints: Ok(self.safe_ground(&[], "chokepoints")?.chokepoints()),
        })
    }

    /// Each cell that every route from any of `from` to any cell of `to` passes, other than those. A few searches.
    ///
    /// # Errors
    /// If a point names no cell, or the map has hazards.
    pub fn chokepoints_between(
        &self,
        from: &[Waypoint],
        to: &Waypoint,
    ) -> Result<ChokepointReport<'_>, Error> {
        let (starts, to) = (self.locate(from)?, self.ends_of(to)?);
        let terrain = self.safe_ground(&starts, "chokepoints")?;
        let chokepoints = terrain
            .chokepoints_to_any(&starts, &to.cells)
            .ok_or_else(|| self.grounds.obstacle(&starts, to.first.stand));
        Ok(ChokepointReport { map: self, ends: Some((starts, to)), chokepoints })
    }
}

impl ChokepointReport<'_> {
    /// The chokepoints, in reading order.
    ///
    /// # Errors
    /// If the two points are apart already.
    pub fn chokepoints(&self) -> Result<&[Chokepoint], Obstacle> {
        self.chokepoints.as_deref().map_err(|&obstacle| obstacle)
    }
}

impl fmt::Display for ChokepointReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |cell| self.map.place(cell, None);
        let some =
            |count: u64, first, noun| if count == 1 { place(first) } else { counted(count, noun) };
        let between = self.ends.as_ref().map_or_else(String::new, |(starts, ends)| {
            let from =
                some(starts.len() as u64, starts.first().copied().unwrap_or_default(), "start");
            format!(" between {from} and {}", some(ends.cells.count(), ends.first.cell, "end"))
        });
        match self.chokepoints() {
            Err(obstacle) => writeln!(f, "no route{between}: {obstacle}"),
            Ok(chokepoints) => {
                writeln!(f, "{}{between}", counted(chokepoints.len(), "chokepoint"))?;
                chokepoints.iter().try_for_each(|point| {
                    writeln!(f, "{} cuts off {}", place(point.cell), counted(point.cut_off, "cell"))
                })
            }
        }
    }
}

mod json {
    use super::ChokepointReport;
    use crate::Chokepoint;
    use crate::report::json::{JsonFrame, Position, Streamed};
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json<L> {
        #[serde(skip_serializing_if = "Option::is_none")]
        reachable: Option<bool>,
        cells: L,
    }

    #[derive(Serialize)]
    struct Item {
        #[serde(flatten)]
        position: Position,
        cut_off: u64,
    }

    impl Serialize for ChokepointReport<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let entry = |point: &Chokepoint| Item {
                position: JsonFrame(self.map.frame()).position(point.cell),
                cut_off: point.cut_off,
            };
            let cells = Streamed(|| self.chokepoints().unwrap_or_default().iter().map(entry));
            Json { reachable: self.ends.as_ref().map(|_| self.chokepoints().is_ok()), cells }
                .serialize(serializer)
        }
    }
}

mod picture {
    use super::ChokepointReport;
    use crate::Grid;
    use crate::render::{Ink, Picture};
    use crate::report::picture::Draw;

    impl Draw for ChokepointReport<'_> {
        fn picture(&self) -> Picture {
            let cells = self.chokepoints().unwrap_or_default().iter().map(|point| point.cell);
            let picture = self.map.picture().with(
                Ink::Chokepoint,
                "chokepoint",
                Grid::from_cells(self.map.terrain().size(), cells),
            );
            let Some((starts, to)) = &self.ends else { return picture };
            picture.with_cells(Ink::Start, "start", starts).with(
                Ink::Target,
                "end",
                to.cells.clone(),
            )
        }
    }
}
