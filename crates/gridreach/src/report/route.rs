//! A shortest route.

use std::fmt;

use gridreach_parse::{Wording, counted};
use serde::Serialize;

use super::list::{List, Source, first_few};
use super::parts::letters;
use super::picture::with_map;
use super::scale::{Amount, Position, Scale};
use super::{Draw, Explanation};
use crate::reach::target::Ends;
use crate::render::Picture;
use crate::{Cell, Error, Obstacle, PreparedMap, Question, Route, Terrain, Waypoint};

/// A shortest route, or why there is none.
///
/// After [`Self::or_nearest`], the figures may be those of a route that stops short of the end.
#[derive(Clone, Debug, Serialize)]
pub struct RouteReport<'a> {
    reachable: bool,
    steps: Option<usize>,
    moves: Option<String>,
    from: Option<Position>,
    to: Option<Position>,
    reason: Option<String>,
    length: Option<f64>,
    metres: Option<f64>,
    corners: Option<List<Corners>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    short_by: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<Explanation>,
    #[serde(skip)]
    request: Request<'a>,
}

#[derive(Clone, Debug)]
struct Request<'a> {
    map: &'a PreparedMap,
    terrain: &'a Terrain,
    from: Waypoint,
    to: Waypoint,
    starts: Vec<Cell>,
    ends: Ends,
    /// Why no end is reached, if none is.
    obstacle: Option<Obstacle>,
}

/// The cells at which a route turns.
#[derive(Clone, Debug)]
struct Corners(Route);

impl Source for Corners {
    type Entry<'a> = Position;

    fn entries(&self, scale: Scale) -> impl Iterator<Item = Position> {
        self.0.corners().map(move |cell| scale.position(cell))
    }
}

impl PreparedMap {
    /// A shortest route from any cell of `from` to any cell of `to`. Linear time.
    ///
    /// # Errors
    /// If a point names no cell, or some starts are on land and some on water.
    pub fn route(&self, from: &Waypoint, to: &Waypoint) -> Result<RouteReport<'_>, Error> {
        let (starts, ends) = (self.starts_of(from)?, self.ends_of(to)?);
        let (terrain, from, to) = (self.ground(&starts)?, from.clone(), to.clone());
        let route = terrain.route_to_any(&starts, &ends.cells);
        let obstacle = route.is_none().then(|| self.grounds.obstacle(&starts, ends.first.stand));
        Ok(RouteReport::new(
            Request { map: self, terrain, from, to, starts, ends, obstacle },
            route,
        ))
    }
}

impl<'a> RouteReport<'a> {
    fn new(request: Request<'a>, route: Option<Route>) -> Self {
        let Request { map, ends, obstacle, .. } = &request;
        let (scale, found, end) = (map.scale(), route.as_ref(), ends.first.cell);
        let reason = |obstacle| format!("{}: {obstacle}", map.place(end, &request.to));
        let length = found.map(Route::length);
        Self {
            reachable: obstacle.is_none(),
            steps: found.map(Route::len),
            moves: found.map(letters),
            from: found.map(|route| scale.position(route.start())),
            to: found.map(|route| scale.position(route.end())),
            reason: obstacle.map(reason),
            length,
            metres: length.and_then(|length| scale.metres(length)),
            cost: found.and_then(|route| cost_of(route, map)),
            short_by: obstacle.and(found).map(|route| gap_between(route.end(), ends)),
            corners: route.map(|route| scale.list(Corners(route))),
            from_name: request.from.name().map(String::from),
            to_name: request.to.name().map(String::from),
            evidence: None,
            request,
        }
    }

    /// The route.
    ///
    /// # Errors
    /// If there is none, with what keeps a walk from the first of the ends.
    pub fn route(&self) -> Result<&Route, Obstacle> {
        self.request.obstacle.map_or_else(|| Ok(self.shown_route().expect("there is a route")), Err)
    }

    /// If no end is reached, adds the route to the reached cell that is nearest to one.
    #[must_use]
    pub fn or_nearest(self) -> Self {
        if self.reachable {
            return self;
        }
        let Request { terrain, starts, ends, .. } = &self.request;
        let approach = terrain.route_towards(starts, &ends.cells);
        Self { evidence: self.evidence, ..Self::new(self.request, approach) }
    }

    /// How far in a straight line the route of [`Self::or_nearest`] ends from the nearest end, in cells.
    pub const fn short_by(&self) -> Option<f64> {
        self.short_by
    }

    /// Adds the evidence to the text and the JSON.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { evidence: Some(self.explain()), ..self }
    }

    fn shown_route(&self) -> Option<&Route> {
        self.corners.as_ref().map(|corners| &corners.source.0)
    }

    fn explain(&self) -> Explanation {
        let Request { map, terrain, starts, ends, .. } = &self.request;
        let question = Question::any((*terrain).clone(), starts.clone(), ends.cells.clone());
        let mut evidence = map.evidence(&question);
        evidence.route = self.route().ok().cloned();
        Explanation::new(question, evidence, Wording::PLAIN, map.scale())
    }

    /// Writes the steps and the ends, the other figures in brackets, and then the moves on a line of their own.
    fn describe(&self, f: &mut fmt::Formatter<'_>, corners: &List<Corners>) -> fmt::Result {
        let (Request { map, from, to, .. }, route) = (&self.request, &corners.source.0);
        write!(f, "{} from {} to {} (", counted(route.len(), "step"), route.start(), route.end())?;
        let end_label = self.reachable.then(|| map.label(route.end(), to)).flatten();
        let ends =
            [("from", self.from, map.label(route.start(), from)), ("to", self.to, end_label)];
        for (word, position, label) in ends {
            if let Some(remark) = position.and_then(|position| position.remark(label)) {
                write!(f, "{word} {remark}; ")?;
            }
        }
        write!(f, "length {}", map.scale().length(route.length()))?;
        if let Some(cost) = self.cost {
            write!(f, "; cost {cost}")?;
        }
        if corners.entries().next().is_some() {
            write!(f, "; corners at {}", first_few(corners.entries()))?;
        }
        writeln!(f, ")")?;
        match &self.moves {
            Some(moves) if !moves.is_empty() => writeln!(f, "{moves}"),
            _ => Ok(()),
        }
    }
}

/// What `route` costs, if the map has costs.
pub(super) fn cost_of(route: &Route, map: &PreparedMap) -> Option<Amount> {
    map.terrain().costs().map(|_| Amount(route.cost()))
}

/// How far `cell` is from the nearest of `ends`, in a straight line.
fn gap_between(cell: Cell, ends: &Ends) -> f64 {
    let apart =
        |end: Cell| (end.row.abs_diff(cell.row) as f64).hypot(end.col.abs_diff(cell.col) as f64);
    ends.cells.cells().map(apart).fold(f64::INFINITY, f64::min)
}

impl fmt::Display for RouteReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.reason {
            None => f.write_str("yes ")?,
            Some(reason) => writeln!(f, "no {reason}")?,
        }
        if let Some(short_by) = self.short_by {
            write!(f, "  short by {}: ", self.request.map.scale().length(short_by))?;
        }
        if let Some(corners) = &self.corners {
            self.describe(f, corners)?;
        }
        match &self.evidence {
            Some(evidence) if !self.reachable => evidence.fmt(f),
            // A route is its own evidence.
            _ => Ok(()),
        }
    }
}

impl Draw for RouteReport<'_> {
    fn picture(&self) -> Picture {
        let mut picture =
            self.evidence.as_ref().map_or_else(|| self.explain().picture(), Explanation::picture);
        if let Some(approach) = self.shown_route().filter(|_| !self.reachable) {
            picture = picture.with_route(approach);
        }
        with_map(self.request.map, picture)
    }
}
