//! Running the subject of a stress test, with a record of what it did.

use std::time::{Duration, Instant};

use gridreach_core::Size;
use rayon::prelude::*;

use super::{Kind, RunError, Test, Trial, Verdict};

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

/// A test that is under way.
#[expect(missing_debug_implementations, reason = "it holds a solver")]
pub struct Runner<'a, T: Test> {
    pub test: &'a T,
    pub clock: &'a dyn Clock,
    pub progress: &'a dyn Fn(Progress),
    /// How often the subject was started.
    pub runs: usize,
    /// Every trial that ran to its end, as evidence for a diagnosis.
    pub trials: Vec<Trial<T::Input>>,
}

impl<T: Test> Runner<'_, T> {
    /// Runs `inputs` side by side.
    pub(super) fn run_all(
        &mut self,
        inputs: Vec<T::Input>,
    ) -> Result<Vec<Trial<T::Input>>, RunError> {
        let test = self.test;
        self.runs += inputs.len();
        let trials: Vec<_> =
            inputs.into_par_iter().map(|input| test.run(input)).collect::<Result<_, _>>()?;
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

    pub(super) fn run_alone(&mut self, input: T::Input) -> Result<Trial<T::Input>, RunError> {
        Ok(self.run_all(vec![input])?.remove(0))
    }

    /// Whether `trial` gets the same verdict again.
    pub(super) fn repeats(&mut self, trial: &Trial<T::Input>) -> Result<bool, RunError> {
        Ok(self.run_alone(trial.input.clone())?.verdict == trial.verdict)
    }
}
