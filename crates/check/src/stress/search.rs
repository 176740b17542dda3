//! The search for a failing case.

use std::time::Duration;

use gridreach_generate::Input;
use rayon::prelude::*;

use super::counterexample::{Failure, investigate};
use super::runner::Runner;
use super::{Clock, Counterexample, Kind, Planned, Progress, RunError, Tally, Test, Verdict};

/// Each kind gets one batch of cases whatever its share, if that ends by this long past the budget.
const GRACE: Duration = Duration::from_millis(500);
/// Roughly what it takes to make a case and to have the reference solve it, for each cell.
const TIME_PER_CELL: Duration = Duration::from_nanos(150);

/// This many tiny cases run first, and then as many of full size, since a program that is slow to start would
/// take minutes to come to those.
const EARLY_CASES: usize = 2;

/// The time that a stress test may take.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// For the search. With none, every case is run.
    pub search: Option<Duration>,
    /// For each kind of small case but the tiny, once an early full-size case has failed.
    /// With none, no case runs early.
    pub after_early_failure: Option<Duration>,
    /// For shrinking a failure. Diagnosing it may take two fifths of that again.
    pub shrinking: Duration,
}

/// The result of a stress test.
#[derive(Clone, Debug)]
pub struct Findings<I = Input> {
    /// How often the subject was started.
    pub runs: usize,
    /// The kinds of case that were reached.
    pub tallies: Vec<Tally>,
    /// The failure, if there was one.
    pub failure: Option<Counterexample<I>>,
}

impl<I> Findings<I> {
    /// The same, with the failing input in another form.
    pub fn map<J>(self, convert: impl FnOnce(I) -> J) -> Findings<J> {
        Findings {
            runs: self.runs,
            tallies: self.tallies,
            failure: self.failure.map(|failure| failure.map(convert)),
        }
    }

    /// The kinds of which the budget left cases out.
    pub fn cut_short(&self) -> impl Iterator<Item = &Tally> {
        // The last kind of a failure ended with that.
        let finished = self.tallies.len() - usize::from(self.failure.is_some());
        self.tallies[..finished].iter().filter(|tally| tally.passed < tally.planned)
    }
}

/// Runs the cases of `test`, several at a time on the current rayon pool, up to the first failure. That is then
/// shrunk and diagnosed.
///
/// # Errors
/// As for [`Test::run`].
pub fn search<T: Test>(
    test: &T,
    budget: Budget,
    clock: &dyn Clock,
    progress: &dyn Fn(Progress),
) -> Result<Findings<T::Input>, RunError> {
    let runner = &mut Runner { test, clock, progress, runs: 0, trials: Vec::new() };
    let (mut tiny, mut full_size) =
        (Stage::new(test, Kind::Tiny), Stage::new(test, Kind::FullSize));
    let mut failure = tiny.run(runner, EARLY_CASES, budget.search)?;
    let mut early_failure = None;
    if failure.is_none() && budget.after_early_failure.is_some() {
        match full_size.run(runner, EARLY_CASES, budget.search.map(|whole| whole / 4)) {
            // It will fail again in its turn, unless a small case shows a fault in the solver first.
            Err(RunError::Reference(_)) => {}
            found => early_failure = found?,
        }
    }

    let (mut begun, mut tallies) = (vec![full_size, tiny], Vec::new());
    for kind in Kind::ALL {
        let mut stage = begun
            .pop_if(|stage| stage.tally.kind == kind)
            .unwrap_or_else(|| Stage::new(test, kind));
        if kind == Kind::FullSize {
            failure = early_failure.take();
        } else if let Some(more) = budget.after_early_failure
            && early_failure.is_some()
            && kind != Kind::Tiny
        {
            stage.ends_at = clock.now() + more;
        }
        if failure.is_none() {
            failure = stage.run(runner, usize::MAX, budget.search)?;
        }
        if stage.tally.planned > 0 {
            tallies.push(stage.tally);
        }
        if failure.is_some() {
            break;
        }
    }
    let failure =
        failure.map(|failure| investigate(runner, failure, budget.shrinking)).transpose()?;
    Ok(Findings { runs: runner.runs, tallies, failure })
}

/// The cases of one kind.
struct Stage<T: Test> {
    tally: Tally,
    waiting: Vec<Planned<T::Input>>,
    /// When it has to stop, whatever the budget.
    ends_at: Duration,
}

impl<T: Test> Stage<T> {
    fn new(test: &T, kind: Kind) -> Self {
        let waiting = test.plan(kind, test.max_side());
        Self {
            tally: Tally { kind, passed: 0, planned: waiting.len() },
            waiting,
            ends_at: Duration::MAX,
        }
    }

    /// Runs up to `count` more, up to the first failure.
    fn run(
        &mut self,
        runner: &mut Runner<T>,
        mut count: usize,
        budget: Option<Duration>,
    ) -> Result<Option<Failure<T::Input>>, RunError> {
        while count > 0 && !self.waiting.is_empty() {
            let length = self.waiting.len().min(count).min(rayon::current_num_threads());
            let batch = &self.waiting[..length];
            let largest = batch.iter().map(|case| case.size.area()).max().unwrap_or(0);
            let end = runner.clock.now() + TIME_PER_CELL * largest as u32;
            if end > self.deadline(budget) {
                break;
            }
            let tally = &mut self.tally;
            (runner.progress)(Progress::Searching(*tally));

            let made = batch.par_iter().filter_map(Planned::make);
            let (names, inputs): (Vec<_>, Vec<_>) =
                made.map(|case| (case.name, case.input)).unzip();
            let trials = runner.run_all(inputs)?;
            tally.planned -= length - trials.len();
            self.waiting.drain(..length);
            count -= length;
            for (name, mut trial) in names.into_iter().zip(trials) {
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

    /// Each kind has a share of the budget, so that a program that is slow to start still meets the large maps.
    fn deadline(&self, budget: Option<Duration>) -> Duration {
        let share = match self.tally.kind {
            Kind::Tiny => 0.25,
            Kind::Random => 0.42,
            Kind::NearMiss => 0.5,
            Kind::WordBorders => 0.56,
            Kind::FullSize => 0.92,
            Kind::SharedCells => 1.0,
        };
        match budget {
            None => self.ends_at,
            Some(budget) if self.tally.passed == 0 => self.ends_at.min(budget + GRACE),
            Some(budget) => self.ends_at.min(budget.mul_f64(share)),
        }
    }
}
