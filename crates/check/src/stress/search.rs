//! The whole stress test: search, confirm, shrink, diagnose.

use std::time::{Duration, Instant};

use gridreach_core::Size;
use gridreach_generate::Input;
use gridreach_parse::RowStyle;

use super::diagnosis::probes;
use super::shrink::{Outcome, shrink};
use super::{Case, Diagnosis, Kind, Planned, RunError, Subject, Task, Trial, Verdict};
use rayon::prelude::*;

/// Each kind gets one batch of cases whatever its share, if that ends by this long past the budget.
const GRACE: Duration = Duration::from_millis(500);
/// Roughly what it takes to make a case and to have the reference solve it, for each cell.
const TIME_PER_CELL: Duration = Duration::from_nanos(150);

/// A stress test to run.
#[derive(Clone, Copy, Debug)]
pub struct Stress {
    /// What the program should do.
    pub task: Task,

    /// The same seed gives the same cases.
    pub seed: u64,
    /// The time for the search.
    pub budget: Duration,
    /// The time for shrinking a failure. Diagnosing it may take two fifths of that again.
    pub shrink_budget: Duration,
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

/// The result of a stress test.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How often the program was started.
    pub runs: usize,
    /// The kinds of case that were reached.
    pub tallies: Vec<Tally>,
    /// The failure, if there was one.
    pub failure: Option<Counterexample>,
}

impl Report {
    /// The kinds of which the budget left cases out.
    pub fn cut_short(&self) -> impl Iterator<Item = &Tally> {
        // The last kind of a failure ended with that.
        let finished = self.tallies.len() - usize::from(self.failure.is_some());
        self.tallies[..finished].iter().filter(|tally| tally.passed < tally.planned)
    }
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

impl Stress {
    /// Runs the test, several cases at a time on the current rayon pool.
    ///
    /// # Errors
    /// If the program cannot be started, or the test is interrupted.
    pub fn run(
        &self,
        subject: &dyn Subject,
        progress: &dyn Fn(Progress),
    ) -> Result<Report, RunError> {
        Session { stress: self, subject, progress, report: Report::default(), trials: Vec::new() }
            .search()
    }
}

struct Session<'a> {
    stress: &'a Stress,
    subject: &'a dyn Subject,
    progress: &'a dyn Fn(Progress),
    report: Report,
    /// Every trial that ran to its end, as evidence for a diagnosis.
    trials: Vec<Trial>,
}

impl Session<'_> {
    fn search(mut self) -> Result<Report, RunError> {
        let Stress { task, seed, budget, .. } = self.stress;
        let began = Instant::now();
        for kind in Kind::ALL {
            let cases = kind.plan(task, *seed);
            let mut tally = Tally { kind, passed: 0, planned: cases.len() };
            for batch in cases.chunks(rayon::current_num_threads()) {
                let largest = batch.iter().map(|case| case.size.area()).max().unwrap_or(0);
                let end = began.elapsed() + TIME_PER_CELL * largest as u32;
                if end
                    > if tally.passed == 0 {
                        *budget + GRACE
                    } else {
                        budget.mul_f64(share_of_budget(kind))
                    }
                {
                    break;
                }
                (self.progress)(Progress::Searching(tally));
                let made: Vec<Case> = batch.par_iter().filter_map(Planned::make).collect();
                tally.planned -= batch.len() - made.len();
                let (names, inputs): (Vec<_>, _) =
                    made.into_iter().map(|case| (case.name, case.input)).unzip();
                for (name, mut trial) in names.into_iter().zip(self.run_all(inputs)?) {
                    // The other runs may have slowed it down.
                    if trial.verdict == Verdict::TimeLimitExceeded {
                        trial = self.run_alone(trial.input)?;
                    }
                    if trial.verdict != Verdict::Accepted {
                        self.report.tallies.push(tally);
                        self.report.failure = Some(self.investigate(kind, name, trial)?);
                        return Ok(self.report);
                    }
                    tally.passed += 1;
                }
            }
            self.report.tallies.extend((tally.planned > 0).then_some(tally));
        }
        Ok(self.report)
    }

    fn investigate(
        &mut self,
        kind: Kind,
        found_on: String,
        mut smallest: Trial,
    ) -> Result<Counterexample, RunError> {
        let Stress { task, seed, shrink_budget, .. } = self.stress;
        let found_size = smallest.input.size();
        // A timeout has been run twice already.
        if smallest.verdict != Verdict::TimeLimitExceeded && !self.repeats(&smallest)? {
            return Ok(Counterexample {
                trial: smallest,
                found_on,
                found_size,
                fully_shrunk: true,
                repeats: false,
                diagnoses: Vec::new(),
            });
        }
        let first = smallest.clone();
        let began = Instant::now();
        let fully_shrunk = shrink(smallest.input.clone(), |candidate| {
            if began.elapsed() > *shrink_budget {
                return Ok::<_, RunError>(Outcome::OutOfTime);
            }
            (self.progress)(Progress::Shrinking(smallest.input.size()));
            let trial = self.run_alone(candidate.clone())?;
            if trial.verdict != smallest.verdict {
                return Ok(Outcome::Passes);
            }
            smallest = trial;
            Ok(Outcome::StillFails)
        })?;

        // Shrinking ends at the edge of failing, where a run may go either way. The first failure stands.
        if smallest.input != first.input && !self.repeats(&smallest)? {
            smallest = first;
        }

        if matches!(smallest.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            (self.progress)(Progress::Diagnosing);
            let began = Instant::now();
            for batch in probes(task, *seed).chunks(rayon::current_num_threads()) {
                if began.elapsed() < *shrink_budget * 2 / 5 {
                    self.run_all(batch.to_vec())?;
                }
            }
        }
        let mut diagnoses = Diagnosis::all(task, kind, &smallest, &self.trials);
        let packed_task = Task { style: RowStyle::Packed, ..*task };
        let is_spaced = smallest.input.text(task.style) != smallest.input.text(RowStyle::Packed);
        if is_spaced && smallest.verdict == Verdict::WrongAnswer {
            self.report.runs += 1;
            let packed = Trial::run(&packed_task, self.subject, smallest.input.clone())?;
            diagnoses
                .extend((packed.verdict == Verdict::Accepted).then_some(Diagnosis::SpacedCells));
        }
        Ok(Counterexample {
            trial: smallest,
            found_on,
            found_size,
            fully_shrunk,
            repeats: true,
            diagnoses,
        })
    }

    fn repeats(&mut self, trial: &Trial) -> Result<bool, RunError> {
        Ok(self.run_alone(trial.input.clone())?.verdict == trial.verdict)
    }

    fn run_all(&mut self, inputs: Vec<Input>) -> Result<Vec<Trial>, RunError> {
        let (task, subject) = (&self.stress.task, self.subject);
        self.report.runs += inputs.len();
        let trials: Vec<Trial> = inputs
            .into_par_iter()
            .map(|input| Trial::run(task, subject, input))
            .collect::<Result<_, _>>()?;
        let ended = |trial: &&Trial| {
            !matches!(
                trial.verdict,
                Verdict::TimeLimitExceeded
                    | Verdict::OutputLimitExceeded
                    | Verdict::MemoryLimitExceeded
            )
        };
        self.trials.extend(trials.iter().filter(ended).cloned());
        Ok(trials)
    }

    fn run_alone(&mut self, input: Input) -> Result<Trial, RunError> {
        Ok(self.run_all(vec![input])?.remove(0))
    }
}

/// When each kind must make way, so that a program that is slow to start still meets the large maps.
fn share_of_budget(kind: Kind) -> f64 {
    match kind {
        Kind::Tiny => 0.25,
        Kind::Random => 0.42,
        Kind::NearMiss => 0.5,
        Kind::WordBorders => 0.56,
        Kind::FullSize => 0.92,
        Kind::SharedCells => 1.0,
    }
}
