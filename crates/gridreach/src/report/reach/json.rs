//! The JSON of `reach`.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::ReachReport;
use crate::maps::KeyRule;
use crate::report::list::Source;
use crate::report::scale::{Position, Scale};
use crate::{Cell, Waypoint};

/// A run may have millions of targets, so each is worked out only as it is written.
impl Serialize for ReachReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (scale, mut fields) = (self.map.scale(), serializer.serialize_map(None)?);
        fields.serialize_entry("reachable", &self.is_yes())?;
        fields.serialize_entry("targets", &scale.list(self))?;
        if self.unlocked().is_some() {
            let entry = |(rule, cell): (&KeyRule, Cell)| KeyEntry {
                key: rule.key.to_string(),
                door: rule.door.to_string(),
                at: scale.position(cell),
            };
            fields.serialize_entry("keys", &Vec::from_iter(self.keys_found().map(entry)))?;
        }
        if let Some(explanation) = &self.explanation {
            fields.serialize_entry("evidence", explanation)?;
        }
        fields.end()
    }
}

#[derive(serde::Serialize)]
pub(crate) struct TargetEntry<'a> {
    from: Option<Position>,
    to: Option<Position>,
    reachable: bool,
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
}

#[derive(serde::Serialize)]
struct KeyEntry {
    key: String,
    door: String,
    at: Position,
}

impl Source for &ReachReport<'_> {
    type Entry<'a>
        = TargetEntry<'a>
    where
        Self: 'a;

    fn entries(&self, scale: Scale) -> impl Iterator<Item = TargetEntry<'_>> {
        self.results().map(move |result| TargetEntry {
            from: result.from.map(|cell| scale.position(cell)),
            to: result.to.map(|cell| scale.position(cell)),
            reachable: result.outcome.is_ok(),
            reason: result.reason(),
            name: result.point.and_then(Waypoint::name),
        })
    }
}
