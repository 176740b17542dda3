//! What to generate.

use gridreach_core::Size;
use gridreach_parse::Problem;

use crate::Shape;

/// The answer that an input should have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `yes`, `Yes` or `gold`.
    Yes,
    /// `no`, `No` or `no gold`.
    No,
}

/// A request that no input meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// Rats were asked for in a rectangle.
    #[error("a rats maze is square")]
    NotSquare,
    /// The number of rats is out of range.
    #[error("an N by N maze holds from 1 to N*N rats")]
    RatCount,
    /// `No` was asked of one rat, or of one cell.
    #[error("the answer is always yes for a single rat, and so for a maze of one cell")]
    LoneRat,
    /// `Yes` was asked without room for a target.
    #[error("the answer can be yes only with a target, on a cell other than the start")]
    NoTarget,
    /// Several golds were asked for.
    #[error("a cave holds at most one gold")]
    GoldCount,
}

/// What to generate.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Request {
    pub(super) problem: Problem,
    pub(super) shape: Shape,
    pub(super) size: Size,
    pub(super) seed: u64,
    pub(super) answer: Option<Answer>,
    pub(super) count: Option<usize>,
}

impl Request {
    /// An input for `problem` with seed 1, and everything placed at random.
    pub const fn new(problem: Problem, shape: Shape, size: Size) -> Self {
        Self { problem, shape, size, seed: 1, answer: None, count: None }
    }

    /// The same seed gives the same input, in every release.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The answer that it should have. A few walls change where that demands it.
    pub fn answer(self, answer: impl Into<Option<Answer>>) -> Self {
        Self { answer: answer.into(), ..self }
    }

    /// How many rats (sharing cells if they must), or at most how many treasures or golds.
    /// The defaults are N rats, three treasures and one gold.
    pub fn count(self, count: impl Into<Option<usize>>) -> Self {
        Self { count: count.into(), ..self }
    }
}
