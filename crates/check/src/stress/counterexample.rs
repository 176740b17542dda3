//! From the first failure to one that is worth reading: confirmed, shrunk and diagnosed.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use gridreach_core::Size;

use super::diagnosis::diagnose;
use super::runner::Runner;
use super::shrink::simpler_inputs;
use super::{CaseKind, Diagnosis, RunError, Task, Trial, Verdict};

/// The trial at which a search ended.
pub(super) struct Failure {
    pub kind: CaseKind,
    pub name: String,
    pub trial: Trial,
}

/// A failing input.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The smallest failing trial.
    pub trial: Trial,
    /// The text of its input.
    pub input: String,
    /// The size of its map.
    pub size: Size,
    /// The name and the size of the case that first failed, as in `a 9x9 case (random)`.
    pub(super) found_on: Option<String>,
    /// Whether shrinking finished within its budget.
    pub(super) fully_shrunk: bool,
    /// Whether it failed again in the same way when it was replayed.
    pub repeats: bool,
    /// The likely causes.
    pub diagnoses: Vec<Diagnosis>,
}

impl Counterexample {
    /// `trial`, with nothing more known about it.
    pub(super) fn new(task: &Task, trial: Trial) -> Self {
        let (input, size) = (task.text(&trial.cases), task.size(&trial.cases));
        let diagnoses = Vec::new();
        Self { trial, input, size, found_on: None, fully_shrunk: true, repeats: true, diagnoses }
    }
}

/// Replays the first failure, shrinks it for up to `budget`, and diagnoses it. One that does not
/// repeat is reported as it is, since shrinking relies on repeatable verdicts.
pub(super) fn investigate(
    runner: &mut Runner,
    first: Failure,
    budget: Duration,
) -> Result<Counterexample, RunError> {
    let (task, verdict) = (runner.task, first.trial.verdict);
    let found_on = Some(format!("a {} case ({})", task.size(&first.trial.cases), first.name));
    // A timeout needs no replay, since the search has already run it a second time, alone.
    if verdict != Verdict::TimeLimitExceeded && !runner.repeats(&first.trial)? {
        return Ok(Counterexample {
            found_on,
            repeats: false,
            ..Counterexample::new(task, first.trial)
        });
    }

    let deadline = (runner.clock)() + budget;
    let mut smallest = first.trial.clone();
    if first.kind == CaseKind::FullSize {
        smallest = at_the_least_size(runner, &first, deadline)?;
    }
    let fully_shrunk = shrink(runner, &mut smallest, deadline)?;
    // The smallest input may fail only just, as at a time limit. If it does not fail again, the
    // first failure is reported instead.
    if smallest.cases != first.trial.cases && !runner.repeats(&smallest)? {
        smallest = first.trial;
    }
    let diagnoses = diagnose(runner, first.kind, &smallest, budget * 2 / 5)?;
    Ok(Counterexample { found_on, fully_shrunk, diagnoses, ..Counterexample::new(task, smallest) })
}

/// Replaces `smallest` by a simpler input with the same verdict, until there is none. Returns false
/// if the deadline came first.
fn shrink(runner: &mut Runner, smallest: &mut Trial, deadline: Duration) -> Result<bool, RunError> {
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    'simpler: loop {
        (runner.progress)(&format!(
            "shrinking a failure, now {}",
            runner.task.size(&smallest.cases)
        ));
        let current = smallest.cases.clone();
        for input in
            simpler_inputs(runner.task, &current).filter(|it| tried.insert(hasher.hash_one(it)))
        {
            if (runner.clock)() > deadline {
                return Ok(false);
            }
            match runner.run_alone(&input) {
                Ok(Some(trial)) if trial.verdict == smallest.verdict => {
                    *smallest = trial;
                    continue 'simpler;
                }
                // An input that the reference skips or cannot solve is passed over, so that the
                // failure already found is still reported.
                Ok(_) | Err(RunError::NoVerdict { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        return Ok(true);
    }
}

/// Makes a full-size case anew at smaller sizes, and bisects for the least at which it fails.
///
/// Cutting rows out of a map breaks its corridors and changes the index of every cell, so a fault
/// that needs a large map seldom survives that.
fn at_the_least_size(
    runner: &mut Runner,
    first: &Failure,
    deadline: Duration,
) -> Result<Trial, RunError> {
    let mut smallest = first.trial.clone();
    let (mut passes, mut fails) = (0, runner.task.source().max_side);
    while fails - passes > 1 && (runner.clock)() <= deadline {
        (runner.progress)("looking for the smallest size that fails");
        let side = passes.midpoint(fails);
        let mut alike = runner.task.plan(first.kind, side);
        alike.retain(|input| input.name == first.name);
        let inputs: Vec<_> = alike.iter().filter_map(|input| (input.make)()).collect();
        let trials = match runner.run_all(&inputs) {
            Err(RunError::NoVerdict { .. }) => Vec::new(),
            trials => trials?,
        };
        match trials.into_iter().flatten().find(|trial| trial.verdict == first.trial.verdict) {
            Some(trial) => (smallest, fails) = (trial, side),
            None => passes = side,
        }
    }
    Ok(smallest)
}
