//! The search for a failing case.

use std::time::Duration;

use rayon::prelude::*;

use super::counterexample::{Failure, investigate};
use super::runner::Runner;
use super::{CaseKind, Findings, Judge, Planned, RunError, Tally, Task, Verdict};

/// How far past the whole budget the first cases of a kind may be expected to end. This lets a kind
/// start even when its own share is spent.
const GRACE: Duration = Duration::from_millis(500);
/// Roughly what it takes to make a case and to have the reference solve it, for each cell.
const TIME_PER_CELL: Duration = Duration::from_nanos(150);

/// How many tiny cases, and then how many full-size ones, run ahead of the usual order. A program
/// that is slow to start would otherwise take minutes to come to the large maps.
const EARLY_CASES: usize = 2;

/// The time that a stress test may take.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The time for finding a failure. With `None`, every case is run.
    pub search: Option<Duration>,
    /// The time that each kind of small case gets to find a smaller failure, once an early
    /// full-size case has failed. It does not limit the tiny cases. With `None`, no full-size case
    /// runs early.
    pub after_early_failure: Option<Duration>,
    /// The time for shrinking a failure. Diagnosing it may take a further two fifths of this.
    /// Before shrinking, this much time may also go on getting a second answer from the user's
    /// reference.
    pub shrinking: Duration,
}

/// Runs the cases of `task` up to the first failure, several at a time on the current rayon pool.
/// That failure is then shrunk and diagnosed.
///
/// The order matters. Most small cases go first, because a small failure is the easiest to read.
/// But a program that is slow to start would then take minutes to come to the full-size cases, so
/// two of those run early. If one of them fails, it is held back while the small cases get a short
/// time to fail instead.
///
/// # Errors
/// If `judge` gives one, or the user's own reference never gives two different answers.
pub fn search(
    task: &Task,
    judge: &Judge,
    budget: Budget,
    clock: &dyn Fn() -> Duration,
    progress: &dyn Fn(&str),
) -> Result<Findings, RunError> {
    let (trials, coverage) = Default::default();
    let mut runner = Runner { task, judge, clock, progress, runs: 0, trials, coverage };
    let mut tiny = Stage::new(task, CaseKind::Tiny);
    let mut full_size = Stage::new(task, CaseKind::FullSize);
    let mut failure = tiny.run(&mut runner, EARLY_CASES, budget.search)?;
    let mut held_back = None;
    if failure.is_none() && budget.after_early_failure.is_some() {
        match full_size.run(&mut runner, EARLY_CASES, budget.search.map(|whole| whole / 4)) {
            // The reference failed on a large map. That case comes up again with the other
            // full-size ones, unless a small case shows a fault in the solver first.
            Err(RunError::NoVerdict { .. }) => {}
            found => held_back = found?,
        }
    }

    let mut tallies = Vec::new();
    for &kind in CaseKind::ALL {
        let stage = match kind {
            CaseKind::Tiny => &mut tiny,
            CaseKind::FullSize => {
                failure = held_back.take();
                &mut full_size
            }
            _ => {
                let short_time = budget.after_early_failure.filter(|_| held_back.is_some());
                let ends_at = short_time.map_or(Duration::MAX, |time| clock() + time);
                &mut Stage { ends_at, ..Stage::new(task, kind) }
            }
        };
        if failure.is_none() {
            failure = stage.run(&mut runner, usize::MAX, budget.search)?;
        }
        if stage.tally.planned > 0 {
            tallies.push(stage.tally);
        }
        if failure.is_some() {
            break;
        }
    }

    // A crash or a timeout is a failure whatever the reference says. With the user's own
    // reference, a pass or a wrong answer counts only if that has given two different answers.
    if failure.as_ref().is_none_or(|failure| failure.trial.run.ending.fault().is_none()) {
        if failure.is_some() {
            look_for_another_answer(&mut runner, budget.shrinking)?;
        }
        if !runner.coverage.is_enough_for(task) {
            return Err(runner.coverage.refusal(task));
        }
    }
    let failure =
        failure.map(|failure| investigate(&mut runner, failure, budget.shrinking)).transpose()?;
    let Runner { runs, coverage, .. } = runner;
    Ok(Findings { seed: task.source().seed, runs, tallies, coverage, failure })
}

/// Runs more cases for up to `time`, until the reference has given two different answers. This is
/// needed when a failure comes so early that the reference has given only one answer.
fn look_for_another_answer(runner: &mut Runner, time: Duration) -> Result<(), RunError> {
    let (task, deadline) = (runner.task, (runner.clock)() + time);
    let kinds = [CaseKind::Random, CaseKind::Tiny, CaseKind::FullSize];
    let mut planned = kinds.into_iter().flat_map(|kind| task.plan(kind, task.source().max_side));
    while !runner.coverage.is_enough_for(task)
        && (runner.clock)() < deadline
        && let Some(input) = planned.next()
    {
        runner.run_all((input.make)().as_slice())?;
    }
    Ok(())
}

/// The cases of one kind.
struct Stage {
    kind: CaseKind,
    tally: Tally,
    waiting: Vec<Planned>,
    /// When it has to stop, whatever the budget.
    ends_at: Duration,
}

impl Stage {
    fn new(task: &Task, kind: CaseKind) -> Self {
        let waiting = task.plan(kind, task.source().max_side);
        let tally = Tally { kind: kind.name(), passed: 0, skipped: 0, planned: waiting.len() };
        Self { kind, tally, waiting, ends_at: Duration::MAX }
    }

    /// Runs up to `count` more cases, and stops at the first failure or at the deadline.
    fn run(
        &mut self,
        runner: &mut Runner,
        mut count: usize,
        budget: Option<Duration>,
    ) -> Result<Option<Failure>, RunError> {
        while count > 0 && !self.waiting.is_empty() {
            let length = self.waiting.len().min(count).min(rayon::current_num_threads());
            let next = &self.waiting[..length];
            let largest = next.iter().map(|input| input.size.area()).max().unwrap_or(0);
            if (runner.clock)() + TIME_PER_CELL * largest as u32 > self.deadline(budget) {
                break;
            }
            let tally = &mut self.tally;
            (runner.progress)(&format!(
                "{} cases: {} of {}",
                tally.kind, tally.passed, tally.planned
            ));

            let made =
                next.par_iter().filter_map(|input| Some((input.name.clone(), (input.make)()?)));
            let (names, inputs): (Vec<_>, Vec<_>) = made.unzip();
            let trials = runner.run_all(&inputs)?;
            tally.planned -= length - trials.len();
            self.waiting.drain(..length);
            count -= length;
            for (name, mut trial) in names.into_iter().zip(trials) {
                // A timeout is run again alone, since the runs beside it may have slowed it down.
                if let Some(slow) = trial.take_if(|it| it.verdict == Verdict::TimeLimitExceeded) {
                    trial = runner.run_alone(&slow.cases)?;
                }
                match trial {
                    None => tally.skipped += 1,
                    Some(trial) if trial.verdict == Verdict::Accepted => tally.passed += 1,
                    Some(trial) => return Ok(Some(Failure { kind: self.kind, name, trial })),
                }
            }
        }
        Ok(None)
    }

    /// When this stage must stop. Each kind of case gets a share of the budget, so that a short run
    /// still tries some of every kind. The shares are cumulative: random cases stop at 42% of the
    /// budget, however early the tiny ones ended. A stage that has run nothing yet has until
    /// [`GRACE`] after the whole budget.
    fn deadline(&self, budget: Option<Duration>) -> Duration {
        let share = match self.kind {
            CaseKind::Tiny => 0.25,
            CaseKind::Random => 0.42,
            CaseKind::NearMiss => 0.5,
            CaseKind::WordBorders => 0.56,
            CaseKind::FullSize => 0.92,
            CaseKind::SharedCells => 1.0,
        };
        match budget {
            None => self.ends_at,
            Some(budget) if self.tally.passed + self.tally.skipped == 0 => {
                self.ends_at.min(budget + GRACE)
            }
            Some(budget) => self.ends_at.min(budget.mul_f64(share)),
        }
    }
}
