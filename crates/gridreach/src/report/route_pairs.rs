//! A best route for each of many pairs.

use std::fmt;

use gridreach_parse::counted;

use crate::maps::Pair;
use crate::prepared::Amount;
use crate::reach::target::Target;
use crate::{Cell, Error, Grid, Obstacle, PreparedMap, Route, Router, Terrain};

/// For each of some pairs, the length of a best route, or why there is none.
#[derive(Clone, Debug)]
pub struct RoutesReport<'a> {
    map: &'a PreparedMap,
    legs: Vec<Leg>,
}

/// One pair of a [`RoutesReport`]. `Display` names its ends.
#[derive(Clone, Debug)]
pub struct Leg {
    from: Cell,
    to: Cell,
    outcome: Result<Figures, Obstacle>,
}

#[derive(Clone, Copy, Debug)]
struct Figures {
    steps: usize,
    length: f64,
    cost: Option<Amount>,
}

impl PreparedMap {
    /// A best route for each of `pairs`, as by a [`Router`](crate::Router).
    ///
    /// # Errors
    /// If a point names no cell, or a scenario is for another map.
    pub fn route_pairs(&self, pairs: &[Pair]) -> Result<RoutesReport<'_>, Error> {
        let mut legs = Vec::with_capacity(pairs.len());
        let (mut on_land, mut on_water) = (None, None);
        for pair in pairs {
            self.expect_size_of(pair)?;
            let (starts, targets) = (self.starts_of(&pair.from)?, self.targets_of(&pair.to)?);
            let ground = self.ground(&starts)?;
            let router = if self.grounds.is_afloat(&starts) { &mut on_water } else { &mut on_land };
            let router = router.get_or_insert_with(|| ground.router());
            let aim = self.first_aim(&pair.to, &targets)?;
            let route = best_route(router, ground, &starts, &targets);
            legs.push(match route {
                Some(route) => {
                    let figures = Figures {
                        steps: route.len(),
                        length: route.length(),
                        cost: self.cost_of(&route),
                    };
                    Leg { from: route.start(), to: route.end(), outcome: Ok(figures) }
                }
                None => Leg {
                    from: starts[0],
                    to: aim.cell,
                    outcome: Err(self.grounds.obstacle(&starts, aim.stand)),
                },
            });
        }
        Ok(RoutesReport { map: self, legs })
    }
}

/// The best route from any of `starts` to any of `targets`.
fn best_route(
    router: &mut Router,
    ground: &Terrain,
    starts: &[Cell],
    targets: &[Target],
) -> Option<Route> {
    /// A solid target has four sides. For more ends than that, one search of the map is quicker.
    const FEW: usize = 4;
    let stands = || targets.iter().flat_map(Target::stands);
    if let [start] = *starts {
        let ends: Vec<Cell> =
            stands().filter(|&end| router.reaches(start, end)).take(FEW + 1).collect();
        if ends.len() <= 1 || ends.len() <= FEW && targets.len() == 1 {
            let routes = ends.into_iter().filter_map(|end| router.route(start, end));
            let totals = |route: &Route| [ground.cost_of(route), route.length()];
            return routes
                .min_by(|a, b| totals(a).partial_cmp(&totals(b)).expect("they are finite"));
        }
    }
    ground.route_to_any(starts, &Grid::from_cells(ground.size(), stands()))
}

impl RoutesReport<'_> {
    /// Each pair, in the order given.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The line of the report for `leg`, without the line break.
    pub fn line(&self, leg: &Leg) -> String {
        match leg.outcome {
            Ok(Figures { steps, length, cost }) => {
                let cost = cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
                format!(
                    "yes {leg}: {}, length {}{cost}",
                    counted(steps, "step"),
                    self.map.length(length)
                )
            }
            Err(obstacle) => format!("no {leg}: {obstacle}"),
        }
    }
}

impl Leg {
    /// The length of its route in cells, if there is one.
    pub fn length(&self) -> Option<f64> {
        self.outcome.ok().map(|figures| figures.length)
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.from, self.to)
    }
}

impl fmt::Display for RoutesReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.legs.iter().try_for_each(|leg| writeln!(f, "{}", self.line(leg)))
    }
}

mod json {
    use serde::{Serialize, Serializer};

    use super::{Leg, RoutesReport};
    use crate::prepared::Amount;
    use crate::report::json::{JsonFrame, Position, Streamed};

    #[derive(Serialize)]
    struct Json<L> {
        reachable: bool,
        routes: L,
    }

    #[derive(Serialize)]
    struct Item {
        from: Position,
        to: Position,
        reachable: bool,
        steps: Option<usize>,
        length: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        cost: Option<Amount>,
        reason: Option<String>,
    }

    impl Serialize for RoutesReport<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let frame = JsonFrame(self.map.frame());
            let item = |leg: &Leg| Item {
                from: frame.position(leg.from),
                to: frame.position(leg.to),
                reachable: leg.outcome.is_ok(),
                steps: leg.outcome.ok().map(|figures| figures.steps),
                length: leg.length(),
                cost: leg.outcome.ok().and_then(|figures| figures.cost),
                reason: leg.outcome.err().map(|obstacle| obstacle.to_string()),
            };
            let reachable = self.legs.iter().all(|leg| leg.outcome.is_ok());
            Json { reachable, routes: Streamed(|| self.legs.iter().map(item)) }
                .serialize(serializer)
        }
    }
}

impl crate::report::Draw for RoutesReport<'_> {
    fn picture(&self) -> crate::render::Picture {
        self.map.picture()
    }
}
