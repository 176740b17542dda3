//! The widest walker between two points.

use std::fmt;

use crate::{
    Bottleneck, Cell, Error, Gap, Limit, Obstacle, PreparedMap, Terrain, Waypoint, Widest,
};

/// The largest walker that gets from one point to another.
#[derive(Clone, Debug)]
pub struct WidestReport<'a> {
    pub(super) map: &'a PreparedMap,
    pub(super) starts: Vec<Cell>,
    pub(super) ends: Vec<Cell>,
    to: Waypoint,
    pub(super) terrain: Terrain,
    gap: Option<Gap>,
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
        let terrain = self.safe_ground(&starts, "the widest way")?;
        let passes = || terrain.try_reach(&starts, &ends, Default::default()).contains(&Ok(()));
        let widest =
            terrain.widest(&starts, &ends).filter(|_| terrain.clearance() == 0.0 || passes());
        let widest = widest.ok_or_else(|| terrain.obstacle(&starts, ends[0]));
        let gap = widest.as_ref().ok().and_then(|widest| terrain.narrowest_gap(widest));
        Ok(WidestReport { map: self, starts, ends, to: to.clone(), terrain, gap, widest })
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

    /// The narrowest gap on the way, even where an end is nearer to a wall than its middle is.
    pub const fn gap(&self) -> Option<Gap> {
        self.gap
    }
}

impl fmt::Display for WidestReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.widest().map(|widest| widest.bottleneck) {
            Err(obstacle) => {
                let place = self.map.place(self.ends[0], Some(&self.to));
                let is_a_crack = self
                    .terrain
                    .try_reach(&self.starts, &self.ends, Default::default())
                    .contains(&Ok(()));
                if is_a_crack {
                    return writeln!(
                        f,
                        "no {place}: the only way is between walls that touch at a corner"
                    );
                }
                writeln!(f, "no {place}: {obstacle}")
            }
            Ok(None) => writeln!(f, "yes for any walker, since there is no wall"),
            Ok(Some(bottleneck)) => {
                let radius = self.map.radius(bottleneck.radius);
                match self.gap {
                    Some(Gap { cell, width, .. }) => {
                        let (width, place) = (self.map.width(width), self.map.place(cell, None));
                        writeln!(f, "yes: the narrowest gap is {width} wide, at {place}")?;
                    }
                    None => writeln!(f, "yes: no gap on the way has a wall on either side")?,
                }
                write!(f, "  a walker of radius under {radius} passes")?;
                if bottleneck.limit == Limit::Gap && self.gap.is_some() {
                    return writeln!(f);
                }
                writeln!(f, ", since {}", describe(self.map, bottleneck))
            }
        }
    }
}

/// What limits a walker, in words.
pub(super) fn describe(
    map: &PreparedMap,
    Bottleneck { cell, radius, limit, width, .. }: Bottleneck,
) -> String {
    let (place, radius) = (map.place(cell, None), map.radius(radius));
    match (limit, width) {
        (Limit::Start, _) => format!("the start {place} is itself only {radius} from a wall"),
        (Limit::End, _) => format!("the end {place} is itself only {radius} from a wall"),
        (_, Some(width)) => {
            format!(
                "the gap at {place} is {} wide, and its middle is {radius} from a wall",
                map.width(width)
            )
        }
        (_, None) => format!("the way at {place} passes {radius} from a wall"),
    }
}
