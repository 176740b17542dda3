//! Keys and doors as a map writes them.

use std::str::FromStr;

use crate::Waypoint;
use crate::maps::PointError;

/// Each cell of `door` is a wall until some cell of `key` is reached. `FromStr` takes `k:D`, and
/// other points on either side, as in `value=7:value=8`. Read the map with
/// [`MapOptions::with_key`](crate::MapOptions::with_key).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct KeyRule {
    /// The key.
    pub key: Waypoint,
    /// Its doors.
    pub door: Waypoint,
}

impl KeyRule {
    /// `key` opens `door`.
    pub fn new(key: impl Into<Waypoint>, door: impl Into<Waypoint>) -> Self {
        Self { key: key.into(), door: door.into() }
    }
}

impl FromStr for KeyRule {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        // Either side may have a colon of its own, as in `rocks:12`, or be one.
        let split = |(at, _)| {
            Some(Self { key: text[..at].parse().ok()?, door: text[at + 1..].parse().ok()? })
        };
        text.match_indices(':').find_map(split).ok_or(PointError::Syntax)
    }
}
