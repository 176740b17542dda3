//! The cases that a solver is tried on.

use gridreach_core::Ask;
use gridreach_parse::{Problem, RowStyle};

use super::{Output, Task};

/// The cases that a solver is tried on.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Check {
    #[doc(hidden)]
    pub task: Task,
    #[doc(hidden)]
    pub seed: u64,
}

impl Check {
    /// The largest [`Self::size`]. Each case is held in memory and solved by the reference.
    pub const MAX_SIZE: usize = 4096;

    /// Yes or no, with seed 1, on maps up to the statement's limit, or else 350×350.
    pub fn new(problem: Problem) -> Self {
        Self { task: Task::new(problem), seed: 1 }
    }

    /// The same seed gives the same cases.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The longest side of a map. It may be past the statement's limit.
    ///
    /// # Panics
    /// If it is not from 1 to [`Self::MAX_SIZE`].
    pub fn size(mut self, side: usize) -> Self {
        assert!((1..=Self::MAX_SIZE).contains(&side), "a size is from 1 to {}", Self::MAX_SIZE);
        self.task.max_side = side;
        self
    }

    /// What is asked, for [`Self::text`], [`Self::values`] and a suite's answers.
    ///
    /// # Panics
    /// If it is not among [`Problem::asks`].
    pub fn ask(mut self, ask: Ask) -> Self {
        assert!(
            self.task.problem.asks().contains(&ask),
            "{} has no sequel `{ask}`",
            self.task.problem
        );
        self.task.output = Output::Line(ask);
        self
    }

    /// How the text of a rats maze is written.
    pub const fn style(mut self, style: RowStyle) -> Self {
        self.task.style = style;
        self
    }

    #[doc(hidden)]
    pub fn asked(self) -> Ask {
        match self.task.output {
            Output::Line(ask) => ask,
            Output::ReachedSet => Ask::Any,
        }
    }
}
