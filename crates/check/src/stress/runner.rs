//! Running the solver of a stress test, with a record of what it did.

use std::fmt;
use std::time::{Duration, Instant};

use gridreach_core::Size;
use rayon::prelude::*;

use super::{Case, CaseKind, RunError, Task, Trial, Verdict};

/// Runs a solver and its reference on one input of a task, and gives the verdict.
pub type Judge<'a> = dyn Fn(&Task, Case) -> Result<Trial, RunError> + Sync + 'a;

/// The time that has gone by. A test can pass one that it controls.
pub trait Clock {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;
}

impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }
}

/// What a stress test is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// Trying cases.
    Searching(Tally),
    /// Shrinking a failure, now of this size.
    Shrinking(Size),
    /// Trying the known mistakes.
    Diagnosing,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Searching(tally) => {
                write!(f, "{} cases: {} of {}", tally.kind, tally.passed, tally.planned)
            }
            Self::Shrinking(size) => write!(f, "shrinking a failure, now {size}"),
            Self::Diagnosing => f.write_str("comparing with known mistakes"),
        }
    }
}

/// How many cases of a kind passed.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// The kind.
    pub kind: CaseKind,
    /// The cases that passed.
    pub passed: usize,
    /// The cases that there are.
    pub planned: usize,
}

impl Tally {
    /// How many cases have not passed so far. After a pass, they are those that a budget left out.
    pub const fn left_out(self) -> usize {
        self.planned - self.passed
    }
}

/// A test that is under way.
pub(super) struct Runner<'a> {
    pub task: &'a Task,
    pub judge: &'a Judge<'a>,
    pub clock: &'a dyn Clock,
    pub progress: &'a dyn Fn(Progress),
    /// How often the solver was started.
    pub runs: usize,
    /// Every trial that was not stopped at a limit. A diagnosis has to fit them all.
    pub trials: Vec<Trial>,
}

impl Runner<'_> {
    /// Runs `inputs` side by side.
    pub(super) fn run_all(&mut self, inputs: Vec<Case>) -> Result<Vec<Trial>, RunError> {
        let Self { task, judge, .. } = *self;
        let trials: Vec<Trial> =
            inputs.into_par_iter().map(|input| judge(task, input)).collect::<Result<_, _>>()?;
        self.runs += trials.len();
        for trial in &trials {
            if matches!(trial.run.ending.fault(), None | Some(Verdict::RuntimeError)) {
                self.trials.push(trial.clone());
            }
        }
        Ok(trials)
    }

    pub(super) fn run_alone(&mut self, input: Case) -> Result<Trial, RunError> {
        Ok(self.run_all(vec![input])?.remove(0))
    }

    /// Whether `trial` gets the same verdict again.
    pub(super) fn repeats(&mut self, trial: &Trial) -> Result<bool, RunError> {
        Ok(self.run_alone(trial.case.clone())?.verdict == trial.verdict)
    }
}
