//! Running the solver of a stress test, with a record of what it did.

use std::time::Duration;

use rayon::prelude::*;

use super::{Case, Coverage, RunError, Task, Trial, Verdict};

/// Runs a solver and its reference on one input of a task, and gives the verdict. There is no trial
/// if the reference says that the input is not allowed.
pub type Judge<'a> = dyn Fn(&Task, Vec<Case>) -> Result<Option<Trial>, RunError> + Sync + 'a;

/// How many cases of a kind passed.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Tally {
    /// The name of the kind.
    pub kind: &'static str,
    /// The cases that passed.
    pub passed: usize,
    /// The cases that the reference did not allow.
    pub skipped: usize,
    /// How many cases of this kind there are in all.
    pub planned: usize,
}

impl Tally {
    /// How many cases have neither passed nor been skipped. After a pass, they are those that a
    /// budget left out.
    pub const fn left_out(self) -> usize {
        self.planned - self.passed - self.skipped
    }
}

/// A test that is under way.
pub(super) struct Runner<'a> {
    pub task: &'a Task,
    pub judge: &'a Judge<'a>,
    /// The time since the test began.
    pub clock: &'a dyn Fn() -> Duration,
    /// Receives a few words on what the test is doing.
    pub progress: &'a dyn Fn(&str),
    /// How often the solver was started.
    pub runs: usize,
    /// Every trial that was not stopped at a limit. A diagnosis has to fit them all.
    pub trials: Vec<Trial>,
    pub coverage: Coverage,
}

impl Runner<'_> {
    /// Runs `inputs` side by side. One that the reference does not allow has no trial.
    pub(super) fn run_all(&mut self, inputs: &[Vec<Case>]) -> Result<Vec<Option<Trial>>, RunError> {
        let Self { task, judge, .. } = *self;
        let trials: Vec<Option<Trial>> =
            inputs.par_iter().map(|input| judge(task, input.clone())).collect::<Result<_, _>>()?;
        for trial in trials.iter().flatten() {
            self.runs += 1;
            self.coverage.add(task, trial);
            if matches!(trial.run.ending.fault(), None | Some(Verdict::RuntimeError)) {
                let mut kept = trial.clone();
                if task.problem().is_none() {
                    // These outputs may have a number for each cell, and a diagnosis reads outputs
                    // only for the built-in problems, so they are not kept.
                    (kept.expected, kept.run.stdout) = Default::default();
                }
                self.trials.push(kept);
            }
        }
        Ok(trials)
    }

    pub(super) fn run_alone(&mut self, input: &[Case]) -> Result<Option<Trial>, RunError> {
        Ok(self.run_all(&[input.to_vec()])?.remove(0))
    }

    /// Whether `trial` gets the same verdict again.
    pub(super) fn repeats(&mut self, trial: &Trial) -> Result<bool, RunError> {
        Ok(self.run_alone(&trial.cases)?.is_some_and(|again| again.verdict == trial.verdict))
    }
}
