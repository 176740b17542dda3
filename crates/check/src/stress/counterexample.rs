//! From the first failure to one that is worth reading: confirmed, shrunk and diagnosed.

use std::time::Duration;

use gridreach_core::Size;
use gridreach_parse::RowStyle;

use super::diagnosis::probes;
use super::runner::Runner;
use super::shrink::{Outcome, shrink};
use super::{Diagnosis, Kind, Planned, Progress, RunError, Task, Trial, Verdict};

/// The case at which a search ended.
pub(super) struct Failure {
    pub kind: Kind,
    pub name: String,
    pub trial: Trial,
}

/// A failing case.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The smallest failing trial.
    pub trial: Trial,
    /// The name of the case that first failed.
    pub found_on: String,
    /// The size of that case.
    pub found_size: Size,
    /// Whether shrinking came to its end in time.
    pub fully_shrunk: bool,
    /// Whether it failed again in the same way when it was replayed.
    pub repeats: bool,
    /// The likely causes.
    pub diagnoses: Vec<Diagnosis>,
}

pub(super) fn investigate(
    runner: &mut Runner,
    first: Failure,
    budget: Duration,
) -> Result<Counterexample, RunError> {
    let mut found = Counterexample {
        trial: first.trial.clone(),
        found_on: first.name.clone(),
        found_size: first.trial.input.size(),
        fully_shrunk: true,
        // A timeout has been run twice already.
        repeats: first.trial.verdict == Verdict::TimeLimitExceeded
            || runner.repeats(&first.trial)?,
        diagnoses: Vec::new(),
    };
    if !found.repeats {
        return Ok(found);
    }

    let deadline = runner.clock.now() + budget;
    if first.kind == Kind::FullSize {
        found.trial = at_the_least_size(runner, &first, deadline)?;
    }
    found.fully_shrunk = shrink(found.trial.input.clone(), |candidate| {
        if runner.clock.now() > deadline {
            return Ok::<_, RunError>(Outcome::OutOfTime);
        }
        (runner.progress)(Progress::Shrinking(found.trial.input.size()));
        let trial = runner.run_alone(candidate.clone())?;
        if trial.verdict != first.trial.verdict {
            return Ok(Outcome::Passes);
        }
        found.trial = trial;
        Ok(Outcome::StillFails)
    })?;
    // Shrinking ends at the edge of failing, where a run may go either way. The first failure stands.
    if found.trial.input != first.trial.input && !runner.repeats(&found.trial)? {
        found.trial = first.trial;
    }

    found.diagnoses = diagnose(runner, first.kind, &found.trial, budget * 2 / 5)?;
    Ok(found)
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
    let (mut passes, mut fails) = (0, runner.check.task.max_side);
    while fails - passes > 1 && runner.clock.now() <= deadline {
        (runner.progress)(Progress::Shrinking(smallest.input.size()));
        let side = passes.midpoint(fails);
        let plan =
            first.kind.plan(&Task { max_side: side, ..runner.check.task }, runner.check.seed);
        let alike = plan.iter().filter(|case| case.name == first.name).filter_map(Planned::make);
        let trials = runner.run_all(alike.map(|case| case.input).collect())?;
        match trials.into_iter().find(|trial| trial.verdict == first.trial.verdict) {
            Some(trial) => (smallest, fails) = (trial, side),
            None => passes = side,
        }
    }
    Ok(smallest)
}

fn diagnose(
    runner: &mut Runner,
    kind: Kind,
    failure: &Trial,
    budget: Duration,
) -> Result<Vec<Diagnosis>, RunError> {
    let task = runner.check.task;
    if matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        (runner.progress)(Progress::Diagnosing);
        let deadline = runner.clock.now() + budget;
        for batch in probes(&task, runner.check.seed).chunks(rayon::current_num_threads()) {
            if runner.clock.now() < deadline {
                runner.run_all(batch.to_vec())?;
            }
        }
    }
    let mut diagnoses = Diagnosis::all(&task, kind, failure, &runner.trials);

    let is_spaced = failure.input.text(task.style) != failure.input.text(RowStyle::Packed);
    if is_spaced && failure.verdict == Verdict::WrongAnswer {
        runner.runs += 1;
        let packed = Task { style: RowStyle::Packed, ..task };
        if Trial::run(&packed, runner.subject, failure.input.clone())?.verdict == Verdict::Accepted
        {
            diagnoses.push(Diagnosis::SpacedCells);
        }
    }
    Ok(diagnoses)
}
