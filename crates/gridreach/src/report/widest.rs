//! The widest walker between two points.

use std::fmt;

use crate::{Bottleneck, Cell, Error, Limit, Obstacle, PreparedMap, Waypoint, Widest};

/// The largest walker that gets from one point to another.
#[derive(Clone, Debug)]
pub struct WidestReport<'a> {
    pub(super) map: &'a PreparedMap,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(super) starts: Vec<Cell>,
    pub(super) ends: Vec<Cell>,
    to: Waypoint,
    widest: Result<Widest, Obstacle>,
}

impl PreparedMap {
    /// The widest way from any cell of `from` to any cell of `to`, as by
    /// [`Terrain::widest`](crate::Terrain::widest). There is none if the map's clearance leaves none.
    ///
    /// # Errors
    /// If a point names no cell, or the map has hazards.
    pub fn widest(&self, from: &Waypoint, to: &Waypoint) -> Result<WidestReport<'_>, Error> {
        let (starts, ends) = (self.cells_of(from)?, self.cells_of(to)?);
        let terrain = self.plain_terrain(&starts, "the widest way")?;
        let passes = || terrain.try_reach(&starts, &ends, Default::default()).contains(&Ok(()));
        let widest =
            terrain.widest(&starts, &ends).filter(|_| terrain.clearance() == 0.0 || passes());
        let widest = widest.ok_or_else(|| terrain.obstacle(&starts, ends[0]));
        Ok(WidestReport { map: self, starts, ends, to: to.clone(), widest })
    }
}

impl WidestReport<'_> {
    /// The route and its bottleneck.
    ///
    /// # Errors
    /// If the points are apart, with what keeps a walk from the first of the ends.
    pub fn widest(&self) -> Result<&Widest, Obstacle> {
        self.widest.as_ref().map_err(|&obstacle| obstacle)
    }
}

impl fmt::Display for WidestReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.widest().map(|widest| widest.bottleneck) {
            Err(obstacle) => {
                writeln!(f, "no {}: {obstacle}", self.map.place(self.ends[0], Some(&self.to)))
            }
            Ok(None) => writeln!(f, "yes for any walker, since there is no wall"),
            Ok(Some(bottleneck)) => writeln!(
                f,
                "yes for a walker of radius under {}\n  {}",
                self.map.length(bottleneck.radius),
                describe(self.map, bottleneck)
            ),
        }
    }
}

/// What limits a walker, in words.
pub(super) fn describe(
    map: &PreparedMap,
    Bottleneck { cell, radius, limit, width, .. }: Bottleneck,
) -> String {
    let (place, radius) = (map.place(cell, None), map.length(radius));
    match (limit, width) {
        (Limit::Start, _) => format!("the start {place} is itself only {radius} from a wall"),
        (Limit::End, _) => format!("the end {place} is itself only {radius} from a wall"),
        (_, Some(width)) => format!(
            "the gap at {place} is {} wide, and its middle is {radius} from a wall",
            map.length(width)
        ),
        (_, None) => format!("the way at {place} passes {radius} from a wall"),
    }
}
