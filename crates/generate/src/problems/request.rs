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
    /// A rats maze was asked for with a size that is not square.
    #[error("a rats maze is square")]
    NotSquare,
    /// The number of rats is out of range.
    #[error("an N by N maze holds from 1 to N*N rats")]
    RatCount,
    /// The answer no was asked for with a single rat, or in a maze of one cell.
    #[error("the answer is always yes for a single rat, and so for a maze of one cell")]
    LoneRat,
    /// The answer yes was asked for with no targets, or with no cell to put one on.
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
    /// A request for an input to `problem`, with seed 1 and everything placed at random.
    pub const fn new(problem: Problem, shape: Shape, size: Size) -> Self {
        Self { problem, shape, size, seed: 1, answer: None, count: None }
    }

    /// Sets the seed. The same seed gives the same input, in every release.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the answer that the input must have. A few walls are changed if that is needed.
    pub fn answer(self, answer: impl Into<Option<Answer>>) -> Self {
        Self { answer: answer.into(), ..self }
    }

    /// Sets the number of rats, which share cells if they must, or the most treasures or golds. The
    /// defaults are N rats in an N by N maze, three treasures and one gold.
    pub fn count(self, count: impl Into<Option<usize>>) -> Self {
        Self { count: count.into(), ..self }
    }
}
