//! What a level check asks, beyond its starts and its targets.

use crate::{Engine, KeyRule};

/// How [`PreparedMap::reach_with`](crate::PreparedMap::reach_with) walks, and what it counts as a yes.
/// By default, every target must be reached from some start.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct ReachOptions {
    pub(super) keys: Vec<KeyRule>,
    pub(super) each: bool,
    pub(super) any: bool,
    pub(super) engine: Engine,
}

impl ReachOptions {
    /// The walker picks up these keys.
    pub fn keys(self, keys: Vec<KeyRule>) -> Self {
        Self { keys, ..self }
    }

    /// Each start must reach the targets by itself.
    pub fn each(self) -> Self {
        Self { each: true, ..self }
    }

    /// One target is enough. With [`Self::each`], that is one for each start, other than itself.
    pub fn any(self) -> Self {
        Self { any: true, ..self }
    }

    /// The solver to use.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }
}
