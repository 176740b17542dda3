//! A shortest route.

use std::fmt;

use gridreach_core::{OneBased, Wording, obstacle};
use gridreach_parse::counted;

use super::Explanation;
use crate::{Cell, Grid, Obstacle, Point, PointError, PreparedMap, Question, Route};

/// A shortest route, or why there is none.
#[derive(Clone, Debug)]
pub struct RouteReport<'a> {
    pub(super) map: &'a PreparedMap,
    starts: Vec<Cell>,
    ends: Vec<Cell>,
    route: Result<Route, Obstacle>,
    pub(super) explanation: Option<Explanation>,
}

impl PreparedMap {
    /// A shortest route from any cell of `from` to any cell of `to`. Linear time.
    ///
    /// # Errors
    /// If a point names no cell.
    pub fn route(&self, from: Point, to: Point) -> Result<RouteReport<'_>, PointError> {
        let (terrain, starts, ends) = (self.terrain(), self.locate(&[from])?, self.locate(&[to])?);
        let route = match (&starts[..], &ends[..]) {
            (&[start], &[end]) => terrain.route(start, end),
            _ => terrain
                .route_to_any(&starts, &Grid::from_cells(terrain.size(), ends.iter().copied())),
        };
        let route = route.ok_or_else(|| obstacle(terrain, &starts, ends[0]));
        Ok(RouteReport { map: self, starts, ends, route, explanation: None })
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

    /// The same, with the evidence in its text and its JSON.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { explanation: Some(self.explain()), ..self }
    }

    pub(super) fn explain(&self) -> Explanation {
        let terrain = self.map.terrain();
        let targets = Grid::from_cells(terrain.size(), self.ends.iter().copied());
        let mut explanation = Explanation::new(
            Question::any(terrain.clone(), self.starts.clone(), targets),
            Wording::PLAIN,
        );
        explanation.evidence.route = self.route.clone().ok();
        explanation
    }

    pub(super) fn reason(&self, obstacle: Obstacle) -> String {
        format!("{}: {obstacle}", OneBased(self.ends[0]))
    }
}

impl fmt::Display for RouteReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.route() {
            Ok(route) => {
                let steps = counted(route.steps().len(), "step");
                writeln!(
                    f,
                    "yes {steps} from {} to {}",
                    OneBased(route.start()),
                    OneBased(route.end())
                )?;
                if route.steps().is_empty() { Ok(()) } else { writeln!(f, "{}", letters(route)) }
            }
            Err(obstacle) => {
                writeln!(f, "no {}", self.reason(obstacle))?;
                self.explanation.iter().try_for_each(|explanation| explanation.fmt(f))
            }
        }
    }
}

pub(super) fn letters(route: &Route) -> String {
    route.steps().iter().map(|step| step.letter()).collect()
}
