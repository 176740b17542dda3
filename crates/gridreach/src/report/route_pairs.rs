//! A best route for each of many pairs.

use std::fmt;

use gridreach_parse::counted;
use serde::Serialize;

use super::Draw;
use super::route::cost_of;
use super::scale::{Amount, Position};
use crate::maps::Pair;
use crate::reach::target::Target;
use crate::render::Picture;
use crate::{Cell, Error, Grid, PreparedMap, Route};

/// For each of some pairs, the length of a best route, or why there is none.
#[derive(Clone, Debug, Serialize)]
pub struct RoutesReport<'a> {
    reachable: bool,
    routes: Vec<Leg>,
    #[serde(skip)]
    map: &'a PreparedMap,
}

/// One pair of a [`RoutesReport`]. `Display` names its ends.
#[derive(Clone, Debug, Serialize)]
pub struct Leg {
    from: Position,
    to: Position,
    reachable: bool,
    steps: Option<usize>,
    length: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Amount>,
    reason: Option<String>,
}

impl PreparedMap {
    /// A best route for each of `pairs`, as by a [`Router`](crate::Router).
    ///
    /// # Errors
    /// If a point names no cell, or a scenario is for another map.
    pub fn route_pairs(&self, pairs: &[Pair]) -> Result<RoutesReport<'_>, Error> {
        let mut routes = Vec::with_capacity(pairs.len());
        let (mut on_land, mut on_water) = (None, None);
        for pair in pairs {
            self.expect_size_of(pair)?;
            let (starts, targets) = (self.starts_of(&pair.from)?, self.targets_of(&pair.to)?);
            let ground = self.ground(&starts)?;
            let router = if self.grounds.is_afloat(&starts) { &mut on_water } else { &mut on_land };
            let router = router.get_or_insert_with(|| ground.router());
            let aim = self.first_aim(&pair.to, &targets)?;
            let ends: Vec<Cell> = targets.iter().flat_map(Target::stands).collect();
            let route = match *starts {
                [start] => router.route_to_any(start, &ends),
                _ => ground.route_to_any(&starts, &Grid::from_cells(ground.size(), ends)),
            };
            let route = route.as_ref();
            routes.push(Leg {
                from: self.scale().position(route.map_or(starts[0], Route::start)),
                to: self.scale().position(route.map_or(aim.cell, Route::end)),
                reachable: route.is_some(),
                steps: route.map(Route::len),
                length: route.map(Route::length),
                cost: route.and_then(|route| cost_of(route, self)),
                reason: route
                    .is_none()
                    .then(|| self.grounds.obstacle(&starts, aim.stand).to_string()),
            });
        }
        Ok(RoutesReport { reachable: routes.iter().all(|leg| leg.reachable), routes, map: self })
    }
}

impl RoutesReport<'_> {
    /// Each pair, in the order given.
    pub fn legs(&self) -> &[Leg] {
        &self.routes
    }

    /// The line of the report for `leg`, without the line break.
    pub fn line(&self, leg: &Leg) -> String {
        let (Some(steps), Some(length)) = (leg.steps, leg.length) else {
            return format!("no {leg}: {}", leg.reason.as_deref().unwrap_or_default());
        };
        let (steps, length) = (counted(steps, "step"), self.map.scale().length(length));
        let cost = leg.cost.map(|cost| format!(", cost {cost}")).unwrap_or_default();
        format!("yes {leg}: {steps}, length {length}{cost}")
    }
}

impl Leg {
    /// The length of its route in cells, if there is one.
    pub const fn length(&self) -> Option<f64> {
        self.length
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.from.cell, self.to.cell)
    }
}

impl fmt::Display for RoutesReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.routes.iter().try_for_each(|leg| writeln!(f, "{}", self.line(leg)))
    }
}

impl Draw for RoutesReport<'_> {
    fn picture(&self) -> Picture {
        self.map.picture()
    }
}
