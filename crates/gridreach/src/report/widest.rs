//! The widest walker between two points.

use std::fmt;

use serde::Serialize;

use super::parts::{Narrowest, SpelledRoute};
use super::picture::{Draw, with_map};
use super::scale::Position;
use crate::render::{Ink, Picture};
use crate::{Cell, Error, Gap, Limit, Obstacle, PreparedMap, Solver, Terrain, Waypoint, Widest};

/// The largest walker that gets from one point to another.
#[derive(Clone, Debug, Serialize)]
pub struct WidestReport<'a> {
    reachable: bool,
    #[serde(flatten)]
    narrowest: Narrowest,
    gap: Option<GapEntry>,
    route: Option<SpelledRoute>,
    reason: Option<String>,
    #[serde(skip)]
    details: Details<'a>,
}

#[derive(Clone, Debug, Serialize)]
struct GapEntry {
    #[serde(flatten)]
    position: Position,
    width: f64,
    width_metres: Option<f64>,
}

/// What was searched, and what was found.
#[derive(Clone, Debug)]
struct Details<'a> {
    map: &'a PreparedMap,
    terrain: &'a Terrain,
    starts: Vec<Cell>,
    ends: Vec<Cell>,
    /// The end that is named if there is no way.
    end: String,
    widest: Result<Widest, Obstacle>,
    gap: Option<Gap>,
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
        self.refuse_hazards("the widest way")?;
        let (terrain, scale) = (self.ground(&starts)?, self.scale());
        let is_joined = || terrain.try_reach(&starts, &ends, Solver::Auto).contains(&Ok(()));
        let widest =
            terrain.widest(&starts, &ends).filter(|_| terrain.clearance() == 0.0 || is_joined());
        let widest = widest.ok_or_else(|| self.grounds.obstacle(&starts, end));
        let found = widest.as_ref().ok();
        let gap = found.and_then(|widest| terrain.narrowest_gap(widest));
        let reason = |obstacle: &Obstacle| match is_joined() {
            true => "the only way is between walls that touch at a corner".into(),
            false => obstacle.to_string(),
        };
        let bottleneck = found.and_then(|widest| widest.bottleneck);
        Ok(WidestReport {
            reachable: found.is_some(),
            narrowest: bottleneck.map(|place| Narrowest::of(place, scale)).unwrap_or_default(),
            gap: gap.map(|Gap { cell, width, .. }| GapEntry {
                position: scale.position(cell),
                width,
                width_metres: scale.metres(width),
            }),
            route: found.map(|widest| SpelledRoute::of(&widest.route, scale)),
            reason: widest.as_ref().err().map(reason),
            details: Details {
                map: self,
                terrain,
                starts,
                ends,
                end: self.place(end, to),
                widest,
                gap,
            },
        })
    }
}

impl WidestReport<'_> {
    /// The route and its bottleneck.
    ///
    /// # Errors
    /// If the points are apart, with what keeps a walk from the first of the ends.
    pub fn widest(&self) -> Result<&Widest, Obstacle> {
        self.details.widest.as_ref().map_err(|&obstacle| obstacle)
    }

    /// The narrowest gap on the way, even where an end is nearer to a wall than its middle is.
    pub const fn gap(&self) -> Option<Gap> {
        self.details.gap
    }
}

impl fmt::Display for WidestReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(reason) = &self.reason {
            return writeln!(f, "no {}: {reason}", self.details.end);
        }
        let Ok(Widest { bottleneck: Some(bottleneck), .. }) = self.widest() else {
            return writeln!(f, "yes for any walker, since there is no wall");
        };
        let scale = self.details.map.scale();
        match self.gap {
            Some(GapEntry { position, width, .. }) => {
                writeln!(
                    f,
                    "yes: the narrowest gap is {} wide, at {position}",
                    scale.width(width)
                )?;
            }
            None => writeln!(f, "yes: no gap on the way has a wall on either side")?,
        }
        write!(f, "  a walker of radius under {} passes", scale.radius(bottleneck.radius))?;
        if bottleneck.limit == Limit::Gap && self.gap.is_some() {
            return writeln!(f);
        }
        writeln!(f, ", since {}", self.narrowest.text)
    }
}

impl Draw for WidestReport<'_> {
    fn picture(&self) -> Picture {
        let Details { map, terrain, starts, ends, .. } = &self.details;
        let Ok(Widest { route, bottleneck, .. }) = self.widest() else {
            return map
                .picture()
                .with(Ink::Reached, "reached", terrain.reached(starts, Solver::Auto))
                .with_cells(Ink::Start, "start", starts)
                .with_cells(Ink::CutOff, "end cut off", ends);
        };
        // The picture shows the margin of the widest walker that passes.
        let radius = bottleneck.map_or(0.0, |place| (place.radius.powi(2).round() - 1.0).sqrt());
        with_map(map, (*terrain).clone().with_clearance(radius).picture())
            .with_route(route)
            .with_cells(
                Ink::Chokepoint,
                "bottleneck",
                bottleneck.map(|place| place.cell).as_slice(),
            )
            .with_cells(Ink::Start, "start", &[route.start()])
            .with_cells(Ink::Target, "end", &[route.end()])
    }
}
