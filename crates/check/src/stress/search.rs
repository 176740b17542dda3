//! The search for a failing case.

use std::time::Duration;

use rayon::prelude::*;

use super::counterexample::{Failure, investigate};
use super::runner::Runner;
use super::{
    Case, Check, Clock, Counterexample, Kind, Planned, Progress, RunError, Subject, Tally, Verdict,
};

/// Each kind gets one batch of cases whatever its share, if that ends by this long past the budget.
const GRACE: Duration = Duration::from_millis(500);
/// Roughly what it takes to make a case and to have the reference solve it, for each cell.
const TIME_PER_CELL: Duration = Duration::from_nanos(150);

/// The time that a stress test may take.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// For the search. With none, every case is run.
    pub search: Option<Duration>,
    /// For shrinking a failure. Diagnosing it may take two fifths of that again.
    pub shrinking: Duration,
}

/// The result of a stress test.
#[derive(Clone, Debug)]
pub struct Findings {
    /// How often the subject was started.
    pub runs: usize,
    /// The kinds of case that were reached.
    pub tallies: Vec<Tally>,
    /// The failure, if there was one.
    pub failure: Option<Counterexample>,
}

impl Findings {
    /// The kinds of which the budget left cases out.
    pub fn cut_short(&self) -> impl Iterator<Item = &Tally> {
        // The last kind of a failure ended with that.
        let finished = self.tallies.len() - usize::from(self.failure.is_some());
        self.tallies[..finished].iter().filter(|tally| tally.passed < tally.planned)
    }
}

/// Runs `subject` on the cases of `check`, several at a time on the current rayon pool, up to the
/// first failure. That is then shrunk and diagnosed.
///
/// # Errors
/// If the subject cannot be started, or the test is interrupted.
pub fn search(
    check: Check,
    subject: &dyn Subject,
    budget: Budget,
    clock: &dyn Clock,
    progress: &dyn Fn(Progress),
) -> Result<Findings, RunError> {
    let mut runner = Runner { check, subject, clock, progress, runs: 0, trials: Vec::new() };
    let mut tallies = Vec::new();
    for kind in Kind::ALL {
        let cases = kind.plan(&check.task, check.seed);
        let mut tally = Tally { kind, passed: 0, planned: cases.len() };
        let failure = run_kind(&mut runner, &cases, &mut tally, budget.search)?;
        if tally.planned > 0 {
            tallies.push(tally);
        }
        if let Some(failure) = failure {
            let failure = Some(investigate(&mut runner, failure, budget.shrinking)?);
            return Ok(Findings { runs: runner.runs, tallies, failure });
        }
    }
    Ok(Findings { runs: runner.runs, tallies, failure: None })
}

fn run_kind(
    runner: &mut Runner,
    cases: &[Planned],
    tally: &mut Tally,
    budget: Option<Duration>,
) -> Result<Option<Failure>, RunError> {
    for batch in cases.chunks(rayon::current_num_threads()) {
        let largest = batch.iter().map(|case| case.size.area()).max().unwrap_or(0);
        let end = runner.clock.now() + TIME_PER_CELL * largest as u32;
        if budget.is_some_and(|budget| end > deadline(tally, budget)) {
            break;
        }
        (runner.progress)(Progress::Searching(*tally));

        let made: Vec<Case> = batch.par_iter().filter_map(Planned::make).collect();
        tally.planned -= batch.len() - made.len();
        let (names, inputs): (Vec<_>, _) =
            made.into_iter().map(|case| (case.name, case.input)).unzip();
        for (name, mut trial) in names.into_iter().zip(runner.run_all(inputs)?) {
            // The other runs may have slowed it down.
            if trial.verdict == Verdict::TimeLimitExceeded {
                trial = runner.run_alone(trial.input)?;
            }
            if trial.verdict != Verdict::Accepted {
                return Ok(Some(Failure { kind: tally.kind, name, trial }));
            }
            tally.passed += 1;
        }
    }
    Ok(None)
}

/// When a kind of case has to stop, so that a program that is slow to start still meets the large maps.
fn deadline(tally: &Tally, budget: Duration) -> Duration {
    if tally.passed == 0 {
        return budget + GRACE;
    }
    budget.mul_f64(match tally.kind {
        Kind::Tiny => 0.25,
        Kind::Random => 0.42,
        Kind::NearMiss => 0.5,
        Kind::WordBorders => 0.56,
        Kind::FullSize => 0.92,
        Kind::SharedCells => 1.0,
    })
}
