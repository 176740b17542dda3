//! Test your own solver against the reference.
//!
//! One line runs a closure through the same ordered cases as `gridreach stress`: every tiny input,
//! random ones, pairs that differ by one wall, widths around word borders, and full-size maps. A
//! failure is shrunk, and named if it is a known mistake. A panic is a failure too.
//!
//! ```
//! use gridreach::{Moves, Problem, Question, Solver, check};
//!
//! // This one cuts corners.
//! fn mine(question: &Question) -> bool {
//!     let terrain = question.terrain().clone().with_moves(Moves::Eight);
//!     question.targets().cells().any(|to| terrain.reaches(question.starts()[0], to, Solver::Auto))
//! }
//!
//! let mismatch = check::answers(Problem::Treasure, mine).unwrap_err();
//! assert!(mismatch.input().starts_with("2 2\n"));
//! assert!(mismatch.to_string().contains("takes diagonal moves"));
//! ```
//!
//! [`Check`] sets the seed, the size and what is asked, and compares whole reached sets. With the
//! feature `strategies`, there are inputs for your own property tests and fuzz targets.
//!
//! Closures run on several threads, each with a stack of 256 MiB, so recursion over a full-size map
//! is no fault here. An endless loop is not caught. To keep hundreds of repeated panics off stderr,
//! the first check wraps the process's panic hook; other panics reach it as before.

pub(crate) mod engines;
mod suite;
mod summary;

use std::time::Duration;

use gridreach_check::stress::{Closure, Output, Stress, Task, Trial, Verdict};

use crate::generate::Input;
use crate::{Ask, Grid, Problem, Question, Reply, RowStyle};

#[doc(inline)]
pub use gridreach_check::compare::Mismatch;
#[cfg(feature = "strategies")]
#[doc(inline)]
pub use gridreach_check::inputs::{arbitrary_input, input_strategy};

pub use suite::{Suite, SuiteCase};
pub use summary::Summary;

const STACK_BYTES: usize = 256 << 20;
const SHRINK_BUDGET: Duration = Duration::from_secs(10);
const NO_BUDGET: Duration = Duration::from_secs(1 << 32);

/// Checks a solver that answers yes or no, with the defaults of [`Check`].
///
/// # Errors
/// With the smallest input found on which it is wrong, or panics.
pub fn answers(
    problem: Problem,
    solver: impl Fn(&Question) -> bool + Sync,
) -> Result<Summary, Mismatch> {
    Check::new(problem).answers(solver)
}

/// Checks a solver that reads the input itself and returns the judge's line, with or without its
/// line break.
///
/// # Errors
/// With the smallest input found on which it is wrong, or panics.
pub fn text(problem: Problem, solver: impl Fn(&str) -> String + Sync) -> Result<Summary, Mismatch> {
    Check::new(problem).text(solver)
}

/// Checks a solver on one input, for a property test or a fuzz target that does its own shrinking.
///
/// # Errors
/// If it is wrong, or panics.
pub fn one(input: &Input, solver: impl Fn(&Question) -> bool + Sync) -> Result<(), Mismatch> {
    let task = Task::new(input.problem);
    let subject =
        Closure(|_: &Task, input: &Input| line(input, Reply::yes_or_no(solver(&input.question()))));
    let trial = Trial::run(&task, &subject, input.clone()).expect("a closure always starts");
    if trial.verdict == Verdict::Accepted {
        Ok(())
    } else {
        Err(summary::mismatch(&task, &trial, Vec::new()))
    }
}

/// The cases that a solver is tried on.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Check {
    pub(crate) task: Task,
    pub(crate) seed: u64,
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

    /// Checks a solver that answers yes or no.
    ///
    /// # Errors
    /// With the smallest input found on which it is wrong, or panics.
    ///
    /// # Panics
    /// If a number is asked for: that takes [`Self::values`].
    pub fn answers(self, solver: impl Fn(&Question) -> bool + Sync) -> Result<Summary, Mismatch> {
        assert!(
            self.asked() == Ask::Any,
            "`{}` is answered by a number, so use `values`",
            self.asked()
        );
        self.run(|_, input| line(input, Reply::yes_or_no(solver(&input.question()))))
    }

    /// Checks a solver that gives the distance or the count asked for; `None` for no distance.
    ///
    /// # Errors
    /// With the smallest input found on which it is wrong, or panics.
    ///
    /// # Panics
    /// If [`Self::ask`] has not asked for a number.
    pub fn values(
        self,
        solver: impl Fn(&Question) -> Option<u64> + Sync,
    ) -> Result<Summary, Mismatch> {
        assert!(self.asked() != Ask::Any, "`values` needs an `ask` that is answered by a number");
        self.run(|_, input| {
            let mut reply = Reply::yes_or_no(true);
            (reply.ask, reply.value) = (self.asked(), solver(&input.question()));
            line(input, reply)
        })
    }

    /// Checks a solver that reads the input itself and returns the judge's line, with or without
    /// its line break.
    ///
    /// # Errors
    /// With the smallest input found on which it is wrong, or panics.
    pub fn text(self, solver: impl Fn(&str) -> String + Sync) -> Result<Summary, Mismatch> {
        self.run(|task, input| {
            let line = solver(&input.text(task.style));
            if line.ends_with('\n') { line } else { line + "\n" }
        })
    }

    /// Checks a solver that gives every cell reached from [`Question::starts`]. That shows a fault
    /// far sooner than a yes or a no does.
    ///
    /// # Errors
    /// With the smallest input found on which it is wrong, or panics.
    pub fn reached(
        mut self,
        solver: impl Fn(&Question) -> Grid + Sync,
    ) -> Result<Summary, Mismatch> {
        self.task.output = Output::ReachedSet;
        self.run(|_, input| solver(&input.question()).to_string())
    }

    pub(crate) fn asked(self) -> Ask {
        match self.task.output {
            Output::Line(ask) => ask,
            Output::ReachedSet => Ask::Any,
        }
    }

    fn run(self, solver: impl Fn(&Task, &Input) -> String + Sync) -> Result<Summary, Mismatch> {
        let stress = Stress {
            task: self.task,
            seed: self.seed,
            budget: NO_BUDGET,
            shrink_budget: SHRINK_BUDGET,
        };
        let subject = Closure(solver);
        let pool = rayon::ThreadPoolBuilder::new()
            .stack_size(STACK_BYTES)
            .build()
            .expect("threads can start");
        let report =
            pool.install(|| stress.run(&subject, &|_| ())).expect("a closure always starts");
        Summary::of(&stress, report)
    }
}

fn line(input: &Input, reply: Reply) -> String {
    input.problem.judge_line(reply) + "\n"
}
