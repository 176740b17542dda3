//! From the first failure to one that is worth reading: confirmed, shrunk and diagnosed.

use std::time::Duration;

use gridreach_core::Size;
use gridreach_generate::Input;

use super::diagnosis::common_causes;
use super::runner::Runner;
use super::shrink::{Outcome, shrink};
use super::{Diagnosis, Kind, Planned, Progress, RunError, Sample, Test, Trial, Verdict};

/// The case at which a search ended.
pub(super) struct Failure<I> {
    pub kind: Kind,
    pub name: String,
    pub trial: Trial<I>,
}

/// A failing case.
#[derive(Clone, Debug)]
pub struct Counterexample<I = Input> {
    /// The smallest failing trial.
    pub trial: Trial<I>,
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

impl<I> Counterexample<I> {
    /// The same, with its input in another form.
    pub fn map<J>(self, convert: impl FnOnce(I) -> J) -> Counterexample<J> {
        let Self { trial, found_on, found_size, fully_shrunk, repeats, diagnoses } = self;
        let Trial { input, expected, run, verdict } = trial;
        let trial = Trial { input: convert(input), expected, run, verdict };
        Counterexample { trial, found_on, found_size, fully_shrunk, repeats, diagnoses }
    }
}

pub(super) fn investigate<T: Test>(
    runner: &mut Runner<T>,
    first: Failure<T::Input>,
    budget: Duration,
) -> Result<Counterexample<T::Input>, RunError> {
    let mut found = Counterexample {
        trial: first.trial.clone(),
        found_on: first.name.clone(),
        found_size: first.trial.input.maze().size(),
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
    found.fully_shrunk = shrink(found.trial.input.clone(), runner.test.is_square(), |candidate| {
        if runner.clock.now() > deadline {
            return Ok(Outcome::OutOfTime);
        }
        (runner.progress)(Progress::Shrinking(found.trial.input.maze().size()));
        match runner.run_alone(candidate.clone()) {
            Ok(trial) if trial.verdict == first.trial.verdict => {
                found.trial = trial;
                Ok(Outcome::StillFails)
            }
            // A failure is in hand, and a case that the reference cannot solve does not undo it.
            Ok(_) | Err(RunError::Reference(_)) => Ok(Outcome::Passes),
            Err(error) => Err(error),
        }
    })?;
    // Shrinking ends at the edge of failing, where a run may go either way. The first failure stands.
    if found.trial.input != first.trial.input && !runner.repeats(&found.trial)? {
        found.trial = first.trial;
    }

    found.diagnoses = T::own_causes(runner, first.kind, &found.trial, budget * 2 / 5)?;
    found.diagnoses.extend(common_causes(&found.trial, &runner.trials));
    Ok(found)
}

/// Makes a full-size case anew at smaller sizes, and bisects for the least at which it fails.
///
/// Cutting rows out of a map breaks its corridors and changes the index of every cell, so a fault
/// that needs a large map seldom survives that.
fn at_the_least_size<T: Test>(
    runner: &mut Runner<T>,
    first: &Failure<T::Input>,
    deadline: Duration,
) -> Result<Trial<T::Input>, RunError> {
    let mut smallest = first.trial.clone();
    let (mut passes, mut fails) = (0, runner.test.max_side());
    while fails - passes > 1 && runner.clock.now() <= deadline {
        (runner.progress)(Progress::Shrinking(smallest.input.maze().size()));
        let side = passes.midpoint(fails);
        let plan = runner.test.plan(first.kind, side);
        let alike = plan.iter().filter(|case| case.name == first.name).filter_map(Planned::make);
        let trials = runner.run_all(alike.map(|case| case.input).collect())?;
        match trials.into_iter().find(|trial| trial.verdict == first.trial.verdict) {
            Some(trial) => (smallest, fails) = (trial, side),
            None => passes = side,
        }
    }
    Ok(smallest)
}
