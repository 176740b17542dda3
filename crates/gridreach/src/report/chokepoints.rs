//! The cells whose closing would cut something off.

use std::fmt;

use gridreach_parse::counted;
use serde::Serialize;

use super::Draw;
use super::list::{List, Source};
use super::scale::{Position, Scale};
use crate::reach::target::Ends;
use crate::render::{Ink, Picture};
use crate::{Cell, Chokepoint, Error, Grid, Obstacle, PreparedMap, Waypoint};

/// The chokepoints of a map, or those between two points.
#[derive(Clone, Debug, Serialize)]
pub struct ChokepointReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable: Option<bool>,
    cells: List<Vec<Chokepoint>>,
    #[serde(skip)]
    between: Option<Between>,
    #[serde(skip)]
    map: &'a PreparedMap,
}

/// The two sides of a question about routes.
#[derive(Clone, Debug)]
struct Between {
    starts: Vec<Cell>,
    ends: Ends,
    /// Why there is no route, if there is none.
    obstacle: Option<Obstacle>,
}

#[derive(Serialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    position: Position,
    cut_off: u64,
}

impl Source for Vec<Chokepoint> {
    type Entry<'a> = Entry;

    fn entries(&self, scale: Scale) -> impl Iterator<Item = Entry> {
        self.iter().map(move |it| Entry { position: scale.position(it.cell), cut_off: it.cut_off })
    }
}

impl PreparedMap {
    /// Each cell whose closing splits its region. Linear time.
    ///
    /// # Errors
    /// If the map has hazards.
    pub fn chokepoints(&self) -> Result<ChokepointReport<'_>, Error> {
        self.refuse_hazards("chokepoints")?;
        let cells = self.scale().list(self.terrain().chokepoints());
        Ok(ChokepointReport { reachable: None, cells, between: None, map: self })
    }

    /// Each cell that every route from `from` to `to` passes, other than their own cells. It takes a
    /// few searches of the map.
    ///
    /// # Errors
    /// If a point names no cell, or the map has hazards.
    pub fn chokepoints_between(
        &self,
        from: &[Waypoint],
        to: &Waypoint,
    ) -> Result<ChokepointReport<'_>, Error> {
        let (starts, ends) = (self.locate(from)?, self.ends_of(to)?);
        self.refuse_hazards("chokepoints")?;
        let found = self.ground(&starts)?.chokepoints_to_any(&starts, &ends.cells);
        let obstacle = found.is_none().then(|| self.grounds.obstacle(&starts, ends.first.stand));
        Ok(ChokepointReport {
            reachable: Some(found.is_some()),
            cells: self.scale().list(found.unwrap_or_default()),
            between: Some(Between { starts, ends, obstacle }),
            map: self,
        })
    }
}

impl ChokepointReport<'_> {
    /// The chokepoints, in reading order.
    ///
    /// # Errors
    /// If the two points are apart already.
    pub fn chokepoints(&self) -> Result<&[Chokepoint], Obstacle> {
        self.between
            .as_ref()
            .and_then(|between| between.obstacle)
            .map_or(Ok(&self.cells.source), Err)
    }
}

impl fmt::Display for ChokepointReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.chokepoints() {
            Ok(chokepoints) => f.write_str(&counted(chokepoints.len(), "chokepoint"))?,
            Err(_) => f.write_str("no route")?,
        }
        if let Some(Between { starts, ends, obstacle }) = &self.between {
            let name = |count: u64, first: Cell, noun| match count {
                1 => self.map.scale().position(first).to_string(),
                _ => counted(count, noun),
            };
            let from =
                name(starts.len() as u64, starts.first().copied().unwrap_or_default(), "start");
            write!(f, " between {from} and {}", name(ends.cells.count(), ends.first.cell, "end"))?;
            if let Some(obstacle) = obstacle {
                write!(f, ": {obstacle}")?;
            }
        }
        writeln!(f)?;
        for Entry { position, cut_off } in self.cells.entries() {
            writeln!(f, "{position} cuts off {}", counted(cut_off, "cell"))?;
        }
        Ok(())
    }
}

impl Draw for ChokepointReport<'_> {
    fn picture(&self) -> Picture {
        let cells = self.cells.source.iter().map(|point| point.cell);
        let cells = Grid::from_cells(self.map.terrain().size(), cells);
        let picture = self.map.picture().with(Ink::Chokepoint, "chokepoint", cells);
        let Some(Between { starts, ends, .. }) = &self.between else { return picture };
        picture.with_cells(Ink::Start, "start", starts).with(Ink::Target, "end", ends.cells.clone())
    }
}
