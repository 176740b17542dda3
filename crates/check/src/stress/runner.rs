//! Running the subject of a stress test, with a record of what it did.

use std::time::{Duration, Instant};

use gridreach_core::Size;
use gridreach_generate::Input;
use rayon::prelude::*;

use super::{Check, Kind, RunError, Subject, Trial, Verdict};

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

/// How many cases of a kind passed.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// The kind.
    pub kind: Kind,
    /// The cases that passed.
    pub passed: usize,
    /// The cases that there are.
    pub planned: usize,
}

pub(super) struct Runner<'a> {
    pub check: Check,
    pub subject: &'a dyn Subject,
    pub clock: &'a dyn Clock,
    pub progress: &'a dyn Fn(Progress),
    /// How often the subject was started.
    pub runs: usize,
    /// Every trial that ran to its end, as evidence for a diagnosis.
    pub trials: Vec<Trial>,
}

impl Runner<'_> {
    /// Runs `inputs` side by side.
    pub(super) fn run_all(&mut self, inputs: Vec<Input>) -> Result<Vec<Trial>, RunError> {
        let (task, subject) = (&self.check.task, self.subject);
        self.runs += inputs.len();
        let trials: Vec<Trial> = inputs
            .into_par_iter()
            .map(|input| Trial::run(task, subject, input))
            .collect::<Result<_, _>>()?;
        for trial in &trials {
            let was_stopped = matches!(
                trial.verdict,
                Verdict::TimeLimitExceeded
                    | Verdict::OutputLimitExceeded
                    | Verdict::MemoryLimitExceeded
            );
            if !was_stopped {
                self.trials.push(trial.clone());
            }
        }
        Ok(trials)
    }

    pub(super) fn run_alone(&mut self, input: Input) -> Result<Trial, RunError> {
        Ok(self.run_all(vec![input])?.remove(0))
    }

    /// Whether `trial` gets the same verdict again.
    pub(super) fn repeats(&mut self, trial: &Trial) -> Result<bool, RunError> {
        Ok(self.run_alone(trial.input.clone())?.verdict == trial.verdict)
    }
}
