//! The JSON of `connect`, `regions`, `reach` and `path`.

use serde::{Serialize, Serializer};

use super::{Frame, Position, Streamed, Walls};
use crate::report::route::letters;
use crate::report::{ConnectReport, Explanation, ReachReport, RegionReport, RouteReport};
use crate::{Ranked, Region, Route};

impl Serialize for ConnectReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let frame = Frame(self.map.frame());
        let walls = self.repair().map(|repair| frame.positions(|| repair.walls.iter().copied()));
        Walls { walls, exact: self.repair().is_none_or(|repair| repair.exact) }
            .serialize(serializer)
    }
}

impl Serialize for RegionReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<L> {
            rows: usize,
            cols: usize,
            open: u64,
            regions: usize,
            largest: u64,
            list: L,
        }
        #[derive(Serialize)]
        struct Entry {
            region: usize,
            cells: u64,
            first: Position,
            top_left: Position,
            bottom_right: Position,
        }

        let frame = Frame(self.map.frame());
        let entry = |Ranked { label, region, .. }: &Ranked| Entry {
            region: label.index() + 1,
            cells: region.area(),
            first: frame.position(region.first()),
            top_left: frame.position(region.top_left()),
            bottom_right: frame.position(region.bottom_right()),
        };
        let terrain = self.map.terrain();
        Json {
            rows: terrain.size().rows(),
            cols: terrain.size().cols(),
            open: terrain.safe().count(),
            regions: self.regions().count(),
            largest: self.largest().map_or(0, Region::area),
            list: Streamed(|| self.listed().map(entry)),
        }
        .serialize(serializer)
    }
}

impl Serialize for ReachReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a, L> {
            reachable: bool,
            targets: L,
            #[serde(skip_serializing_if = "Option::is_none")]
            keys: Option<Vec<Found>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            evidence: Option<&'a Explanation>,
        }
        #[derive(Serialize)]
        struct Entry<'a> {
            from: Option<Position>,
            to: Position,
            reachable: bool,
            reason: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            name: Option<&'a str>,
        }
        #[derive(Serialize)]
        struct Found {
            key: String,
            door: String,
            at: Position,
        }

        let frame = Frame(self.map.frame());
        let entries = || {
            self.arrivals().map(|arrival| Entry {
                from: arrival.from.map(|cell| frame.position(cell)),
                to: frame.position(arrival.to),
                reachable: arrival.outcome.is_ok(),
                reason: arrival.reason(),
                name: arrival.point.name(),
            })
        };
        let keys = self.keyring.as_ref().map(|keyring| {
            keyring
                .found()
                .map(|(rule, cell)| Found {
                    key: rule.key.to_string(),
                    door: rule.door.to_string(),
                    at: frame.position(cell),
                })
                .collect()
        });
        Json {
            reachable: self.all_reached(),
            targets: Streamed(entries),
            keys,
            evidence: self.explanation.as_ref(),
        }
        .serialize(serializer)
    }
}

impl Serialize for RouteReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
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
            from_name: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            to_name: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            evidence: Option<&'a Explanation>,
        }

        let frame = Frame(self.map.frame());
        let route = self.route().ok();
        Json {
            reachable: route.is_some(),
            steps: route.map(|route| route.steps().len()),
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
