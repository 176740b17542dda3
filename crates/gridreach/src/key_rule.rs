//! Keys and doors as a map writes them.

use std::str::FromStr;

use crate::{PointError, Waypoint};

/// Each cell of `door` is a wall until some cell of `key` is reached. `FromStr` takes `k:D`, and
/// other points on either side, as in `value=7:value=8`.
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
        // The key may itself be a colon.
        let colon =
            text.char_indices().skip(1).find(|&(_, c)| c == ':').ok_or(PointError::Syntax)?.0;
        Ok(Self { key: text[..colon].parse()?, door: text[colon + 1..].parse()? })
    }
}
