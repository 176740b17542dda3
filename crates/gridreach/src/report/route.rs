//! A shortest route.

use std::fmt;

use gridreach_core::Wording;
use gridreach_parse::counted;

use super::Explanation;
use super::words::{letters, listed};
use crate::reach::target::Ends;
use crate::{Cell, Error, Obstacle, PreparedMap, Question, Route, Terrain, Waypoint};

/// A shortest route, or why there is none.
#[derive(Clone, Debug)]
pub struct RouteReport<'a> {
    map: &'a PreparedMap,
    from: Waypoint,
    to: Waypoint,
    terrain: Terrain,
    starts: Vec<Cell>,
    ends: Ends,
    route: Result<Route, Obstacle>,
    /// Where there is no route, the one that gets nearest, if that was asked for.
    approach: Option<Route>,
    explanation: Option<Explanation>,
}

impl PreparedMap {
    /// A shortest route from any cell of `from` to any cell of `to`. Linear time.
    ///
    /// # Errors
    /// If a point names no cell, or some starts are on land and some on water.
    pub fn route(&self, from: &Waypoint, to: &Waypoint) -> Result<RouteReport<'_>, Error> {
        let (starts, ends) = (self.starts_of(from)?, self.ends_of(to)?);
        let terrain = self.ground(&starts)?.clone();
        let route = terrain
            .route_to_any(&starts, &ends.cells)
            .ok_or_else(|| self.grounds.obstacle(&starts, ends.first.stand));
        Ok(RouteReport {
            map: self,
            from: from.clone(),
            to: to.clone(),
            terrain,
            starts,
            ends,
            route,
            approach: None,
            explanation: None,
        })
    }
}

impl RouteReport<'_> {
    /// The route.
    ///
    /// # Errors
    /// If there is none, with what keeps a walk from the first of the ends.
    pub fn route(&self) -> Result<&Route, Obstacle> {
        self.route.as_ref().map_err(|&obstacle| obstacle)
    }

    /// The same; but if no end is reached, with the route to the reached cell that is nearest to one.
    #[must_use]
    pub fn or_nearest(self) -> Self {
        if self.route.is_ok() {
            return self;
        }
        Self { approach: self.terrain.route_towards(&self.starts, &self.ends.cells), ..self }
    }

    /// How far in a straight line the route of [`Self::or_nearest`] ends from the nearest end, in cells.
    pub fn short_by(&self) -> Option<f64> {
        self.approach.as_ref().map(|route| self.gap_after(route))
    }

    fn gap_after(&self, route: &Route) -> f64 {
        let last = route.end();
        let apart = |end: Cell| {
            (end.row.abs_diff(last.row) as f64).hypot(end.col.abs_diff(last.col) as f64)
        };
        self.ends.cells.cells().map(apart).fold(f64::INFINITY, f64::min)
    }

    /// The same, with the evidence in its text and its JSON.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { explanation: Some(self.explain()), ..self }
    }

    fn shown_route(&self) -> Option<&Route> {
        self.route().ok().or(self.approach.as_ref())
    }

    fn explain(&self) -> Explanation {
        let question =
            Question::any(self.terrain.clone(), self.starts.clone(), self.ends.cells.clone());
        let mut explanation = Explanation::new(question, Wording::PLAIN).on(self.map);
        explanation.evidence.route = self.route.clone().ok();
        explanation
    }

    /// Its steps and its ends, the figures in brackets, and then its moves on a line of their own.
    fn describe(
        &self,
        f: &mut fmt::Formatter<'_>,
        route: &Route,
        to: Option<&Waypoint>,
    ) -> fmt::Result {
        write!(f, "{} from {} to {} (", counted(route.len(), "step"), route.start(), route.end())?;
        for (word, cell, point) in
            [("from", route.start(), Some(&self.from)), ("to", route.end(), to)]
        {
            if let Some(remark) =
                self.map.remark(cell, point.and_then(|point| self.map.label(cell, point)))
            {
                write!(f, "{word} {remark}; ")?;
            }
        }
        write!(f, "length {}", self.map.length(route.length()))?;
        if let Some(cost) = self.map.cost_of(route) {
            write!(f, "; cost {cost}")?;
        }
        if route.corners().next().is_some() {
            write!(f, "; corners at {}", listed(route.corners(), self.map.frame()))?;
        }
        writeln!(f, ")")?;
        if route.steps().is_empty() { Ok(()) } else { writeln!(f, "{}", letters(route)) }
    }

    fn reason(&self, obstacle: Obstacle) -> String {
        let cell = self.ends.first.cell;
        format!("{}: {obstacle}", self.map.place(cell, self.map.label(cell, &self.to)))
    }
}

impl fmt::Display for RouteReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.route() {
            Ok(route) => {
                f.write_str("yes ")?;
                self.describe(f, route, Some(&self.to))
            }
            Err(obstacle) => {
                writeln!(f, "no {}", self.reason(obstacle))?;
                if let Some((route, short_by)) = self.approach.as_ref().zip(self.short_by()) {
                    write!(f, "  short by {}: ", self.map.length(short_by))?;
                    self.describe(f, route, None)?;
                }
                self.explanation.iter().try_for_each(|explanation| explanation.fmt(f))
            }
        }
    }
}

mod json {
    use super::RouteReport;
    use crate::Route;
    use crate::prepared::Amount;
    use crate::report::Explanation;
    use crate::report::json::{JsonFrame, Position};
    use crate::report::words::letters;
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json<'a, C> {
        reachable: bool,
        steps: Option<usize>,
        moves: Option<String>,
        from: Option<Position>,
        to: Option<Position>,
        reason: Option<String>,
        length: Option<f64>,
        metres: Option<f64>,
        corners: Option<C>,
        #[serde(skip_serializing_if = "Option::is_none")]
        cost: Option<Amount>,
        #[serde(skip_serializing_if = "Option::is_none")]
        short_by: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        from_name: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        to_name: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        evidence: Option<&'a Explanation>,
    }

    impl Serialize for RouteReport<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let frame = JsonFrame(self.map.frame());
            let route = self.shown_route();
            Json {
                reachable: self.route.is_ok(),
                cost: route.and_then(|route| self.map.cost_of(route)),
                short_by: self.short_by(),
                steps: route.map(|route| route.len()),
                moves: route.map(letters),
                from: route.map(|route| frame.position(route.start())),
                to: route.map(|route| frame.position(route.end())),
                reason: self.route().err().map(|obstacle| self.reason(obstacle)),
                length: route.map(Route::length),
                metres: frame.metres(route.map(Route::length)),
                corners: route.map(|route| frame.positions(|| route.corners())),
                from_name: self.from.name(),
                to_name: self.to.name(),
                evidence: self.explanation.as_ref(),
            }
            .serialize(serializer)
        }
    }
}

mod picture {
    use super::RouteReport;
    use crate::render::Picture;
    use crate::report::Explanation;
    use crate::report::picture::{Draw, with_map};

    impl Draw for RouteReport<'_> {
        fn picture(&self) -> Picture {
            let picture = self
                .explanation
                .as_ref()
                .map_or_else(|| self.explain().picture(), Explanation::picture);
            with_map(
                self.map,
                match &self.approach {
                    Some(route) => picture.with_route(route),
                    None => picture,
                },
            )
        }
    }
}
