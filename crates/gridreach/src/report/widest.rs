//! The widest walker between two points.

use std::fmt;

use super::words::describe;
use crate::{Cell, Error, Gap, Limit, Obstacle, PreparedMap, Terrain, Waypoint, Widest};

/// The largest walker that gets from one point to another.
#[derive(Clone, Debug)]
pub struct WidestReport<'a> {
    map: &'a PreparedMap,
    starts: Vec<Cell>,
    ends: Vec<Cell>,
    /// The one that is reported if there is no way.
    end: Cell,
    to: Waypoint,
    terrain: Terrain,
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
        let (starts, all_ends) = (self.starts_of(from)?, self.ends_of(to)?);
        let (ends, end) = (all_ends.rim(&starts), all_ends.first.cell);
        let terrain = self.safe_ground(&starts, "the widest way")?;
        let passes = || terrain.try_reach(&starts, &ends, Default::default()).contains(&Ok(()));
        let widest =
            terrain.widest(&starts, &ends).filter(|_| terrain.clearance() == 0.0 || passes());
        let widest = widest.ok_or_else(|| self.grounds.obstacle(&starts, end));
        let gap = widest.as_ref().ok().and_then(|widest| terrain.narrowest_gap(widest));
        Ok(WidestReport { map: self, starts, ends, end, to: to.clone(), terrain, gap, widest })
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

    fn reason(&self, obstacle: Obstacle) -> String {
        if self.terrain.try_reach(&self.starts, &self.ends, Default::default()).contains(&Ok(())) {
            return "the only way is between walls that touch at a corner".into();
        }
        obstacle.to_string()
    }
}

impl fmt::Display for WidestReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.widest().map(|widest| widest.bottleneck) {
            Err(obstacle) => {
                let place = self.map.place(self.end, self.map.label(self.end, &self.to));
                writeln!(f, "no {place}: {}", self.reason(obstacle))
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

mod json {
    use super::WidestReport;
    use crate::report::json::{JsonFrame, Narrowest, Position, RouteJson};
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json {
        reachable: bool,
        #[serde(flatten)]
        narrowest: Narrowest,
        gap: Option<GapJson>,
        route: Option<RouteJson>,
        reason: Option<String>,
    }

    #[derive(Serialize)]
    struct GapJson {
        #[serde(flatten)]
        position: Position,
        width: f64,
        width_metres: Option<f64>,
    }

    impl Serialize for WidestReport<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let (widest, frame) = (self.widest().ok(), JsonFrame(self.map.frame()));
            Json {
                reachable: widest.is_some(),
                narrowest: frame.narrowest(widest.and_then(|widest| widest.bottleneck)),
                gap: self.gap().map(|gap| GapJson {
                    position: frame.position(gap.cell),
                    width: gap.width,
                    width_metres: frame.metres(Some(gap.width)),
                }),
                route: widest.map(|widest| frame.walk(&widest.route)),
                reason: self.widest().err().map(|obstacle| self.reason(obstacle)),
            }
            .serialize(serializer)
        }
    }
}

mod picture {
    use super::WidestReport;
    use crate::Solver;
    use crate::render::{Ink, Picture};
    use crate::report::picture::{Draw, with_map};

    impl Draw for WidestReport<'_> {
        fn picture(&self) -> Picture {
            let Ok(widest) = self.widest() else {
                let reached = self.terrain.reached(&self.starts, Solver::Auto);
                return self
                    .map
                    .picture()
                    .with(Ink::Reached, "reached", reached)
                    .with_cells(Ink::Start, "start", &self.starts)
                    .with_cells(Ink::CutOff, "end cut off", &self.ends);
            };
            // The margin of the widest walker that passes.
            let radius =
                widest.bottleneck.map_or(0.0, |place| (place.radius.powi(2).round() - 1.0).sqrt());
            with_map(self.map, self.terrain.clone().with_clearance(radius).picture())
                .with_route(&widest.route)
                .with_cells(
                    Ink::Chokepoint,
                    "bottleneck",
                    widest.bottleneck.map(|place| place.cell).as_slice(),
                )
                .with_cells(Ink::Start, "start", &[widest.route.start()])
                .with_cells(Ink::Target, "end", &[widest.route.end()])
        }
    }
}
