//! What a level check asks, beyond its starts and its targets.

use crate::Engine;
use crate::maps::KeyRule;

/// How [`PreparedMap::reach`](crate::PreparedMap::reach) walks, and what it counts as a yes.
/// By default, every target must be reached from some start.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct ReachOptions {
    pub(crate) keys: Vec<KeyRule>,
    pub(crate) each: bool,
    pub(crate) any: bool,
    pub(crate) is_a_check: bool,
    pub(crate) engine: Engine,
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

    /// One target is enough. With [`Self::each`], a start does not count as its own target, so a
    /// check from warps to warps asks that each warp leads to another.
    pub fn any(self) -> Self {
        Self { any: true, ..self }
    }

    /// The answer is meant to catch a fault, so a question that [cannot fail](crate::Error::CannotFail) is refused.
    pub fn as_a_check(self) -> Self {
        Self { is_a_check: true, ..self }
    }

    /// The solver to use.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }
}

impl From<Engine> for ReachOptions {
    fn from(engine: Engine) -> Self {
        Self::default().engine(engine)
    }
}
