//! The JSON of `reach`.

use super::ReachReport;
use crate::report::Explanation;
use crate::report::json::{JsonFrame, Position, Streamed};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
struct Json<'a, L> {
    reachable: bool,
    targets: L,
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<Vec<KeyJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<&'a Explanation>,
}

#[derive(Serialize)]
struct Item<'a> {
    from: Option<Position>,
    to: Option<Position>,
    reachable: bool,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

#[derive(Serialize)]
struct KeyJson {
    key: String,
    door: String,
    at: Position,
}

impl Serialize for ReachReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let frame = JsonFrame(self.map.frame());
        let entries = || {
            self.arrivals().map(|arrival| Item {
                from: arrival.from.map(|cell| frame.position(cell)),
                to: arrival.to.map(|cell| frame.position(cell)),
                reachable: arrival.outcome.is_ok(),
                reason: arrival.reason(),
                name: arrival.point.and_then(|point| point.name()),
            })
        };
        let keys = self.unlocked().map(|_| {
            self.keys_found()
                .map(|(rule, cell)| KeyJson {
                    key: rule.key.to_string(),
                    door: rule.door.to_string(),
                    at: frame.position(cell),
                })
                .collect()
        });
        Json {
            reachable: self.is_yes(),
            targets: Streamed(entries),
            keys,
            evidence: self.explanation.as_ref(),
        }
        .serialize(serializer)
    }
}
