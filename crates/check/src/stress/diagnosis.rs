//! Naming the likely cause of a failure, where every trial bears it out.

use std::collections::HashMap;
use std::fmt;

use gridreach_generate::Input;

use super::stack::Stack;
use super::{Ending, Kind, Mistake, Output, Sample, Task, Trial, Verdict};

/// Trials on which a mistake and the right answer differ, before the mistake is named.
const WITNESSES_NEEDED: usize = 3;
const PROBES_PER_MISTAKE: usize = 6;
/// A recursion as deep as a map of fewer cells than this fits even Python's stack.
const DEEP_AREA: u64 = 400;

/// A likely cause.
#[derive(Clone, Debug)]
pub enum Diagnosis {
    /// Every answer is what this mistake gives.
    Mistake(Mistake),
    /// Every answer is right, in other words.
    Wording,
    /// It crashes only on large maps.
    RecursionDepth(Stack),
    /// It fails only when rats share a cell.
    SharedCells,
    /// It gets the failing maze right once the spaces between its cells are gone.
    SpacedCells,
    /// It runs out of time on a small open map.
    LateMarking,
    /// It fails from just the size at which a cell's index outgrows 16 bits.
    NarrowIndex,
}

impl Diagnosis {
    /// A few words joined by hyphens.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Mistake(mistake) => mistake.name,
            Self::Wording => "wrong-wording",
            Self::RecursionDepth(_) => "recursion-depth",
            Self::SharedCells => "shared-cells",
            Self::SpacedCells => "spaced-cells",
            Self::LateMarking => "late-marking",
            Self::NarrowIndex => "16-bit-index",
        }
    }
}

/// The mistakes in a judge's problem that fit `failure`, which was of `kind`, and all of `trials`.
pub(super) fn known_causes(
    task: &Task,
    kind: Kind,
    failure: &Trial,
    trials: &[Trial],
) -> Vec<Diagnosis> {
    let mistakes = Mistake::of(task.problem).filter(|mistake| explains(mistake, task, trials));
    let mut found: Vec<_> = mistakes.map(Diagnosis::Mistake).collect();
    let is_wrong_line =
        failure.verdict == Verdict::WrongAnswer && task.output != Output::ReachedSet;
    if is_wrong_line && only_wording_differs(trials) {
        found.push(Diagnosis::Wording);
    }
    if kind == Kind::SharedCells {
        found.push(Diagnosis::SharedCells);
    }
    found
}

/// The causes that a failure in any problem may have.
pub(super) fn common_causes<I: Sample>(failure: &Trial<I>, trials: &[Trial<I>]) -> Vec<Diagnosis> {
    let mut found =
        Vec::from_iter(overflowed_stack(failure, trials).map(Diagnosis::RecursionDepth));
    if overflowed_an_index(failure, trials) {
        found.push(Diagnosis::NarrowIndex);
    }
    if drowns_in_the_open(failure, trials) {
        found.push(Diagnosis::LateMarking);
    }
    found
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Mistake(mistake) => {
                return write!(
                    f,
                    "on every case tried, it answers like a program that {}",
                    mistake.symptom
                );
            }
            Self::RecursionDepth(stack) => return stack.fmt(f),
            Self::Wording => {
                "on every case tried, its answer is right but its wording is wrong; \
                 letter case matters"
            }
            Self::SpacedCells => {
                "it gets this maze right with rows as OOX, \
                 so it cannot read the examples' O O X"
            }
            Self::LateMarking => {
                "it runs away on a small open map, which suggests marking cells too late: \
                 mark each as it joins the queue, and never unmark it"
            }
            Self::NarrowIndex => {
                "it starts to fail just where a map has more cells than 16 bits can number, \
                 which suggests an index or a count of 16 bits"
            }
            Self::SharedCells => {
                "it fails only once rats share a cell, \
                 which the statement allows without showing an example"
            }
        })
    }
}

/// Small inputs that tell the known mistakes apart: some for each in turn, between random ones.
pub(crate) fn probes(task: &Task, seed: u64) -> Vec<Input> {
    let pool: Vec<Input> =
        Kind::Random.cases(task, seed).into_iter().map(|case| case.input).collect();
    let mut lanes: Vec<Box<dyn Iterator<Item = &Input>>> =
        vec![Box::new(pool.iter()), Box::new(pool.iter().rev())];
    for mistake in Mistake::of(task.problem) {
        lanes.push(Box::new(pool.iter().filter(move |input| mistake.is_caught_by(task, input))));
    }
    let mut probes = Vec::new();
    for _ in 0..PROBES_PER_MISTAKE {
        probes.extend(lanes.iter_mut().filter_map(|lane| lane.next()).cloned());
    }
    probes
}

fn explains(mistake: &Mistake, task: &Task, trials: &[Trial]) -> bool {
    let mut witnesses = 0;
    let fits = trials.iter().rev().all(|trial| {
        mistake.output(task, &trial.input).is_none_or(|output| {
            witnesses += usize::from(output != trial.expected);
            trial.verdict != Verdict::RuntimeError && output.trim() == trial.run.stdout.trim()
        })
    });
    fits && witnesses >= WITNESSES_NEEDED
}

/// Whether the numbers are right, and each right phrase always comes out as one phrase of its own.
fn only_wording_differs(trials: &[Trial]) -> bool {
    let phrase = |text: &str| text.trim().replace(|c: char| c.is_ascii_digit(), "");
    let number = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let (mut said_for, mut meant_by) = (HashMap::new(), HashMap::new());
    let consistent = trials.iter().all(|Trial { expected, run, verdict, .. }| {
        // A bare 1 or 0 may stand for a yes or a no.
        let numeric = !number(expected).is_empty();
        let (meant, said) = (
            phrase(expected),
            if numeric { phrase(&run.stdout) } else { run.stdout.trim().to_owned() },
        );
        *verdict != Verdict::RuntimeError
            && !run.stdout.trim().is_empty()
            && (!numeric || number(expected) == number(&run.stdout))
            && *said_for.entry(meant.clone()).or_insert_with(|| said.clone()) == said
            && *meant_by.entry(said).or_insert_with(|| meant.clone()) == meant
    });
    let inverted =
        said_for.iter().any(|(meant, said)| said != meant && said_for.contains_key(said));
    consistent && !inverted
}

fn overflowed_stack<I: Sample>(failure: &Trial<I>, trials: &[Trial<I>]) -> Option<Stack> {
    let Ending::Exited(status) = failure.run.ending else { return None };
    let is_large = |trial: &Trial<I>| trial.input.maze().size().area() >= DEEP_AREA;
    let only_when_large = failure.verdict == Verdict::RuntimeError
        && is_large(failure)
        && trials.iter().all(|trial| trial.verdict == Verdict::Accepted || is_large(trial));
    Stack::overflowed(status, &failure.run.stderr).filter(|_| only_when_large)
}

/// Whether the failures begin just past the range of an `i16` or a `u16`. Many programs put a border
/// round the map, which takes indexes too.
fn overflowed_an_index<I: Sample>(failure: &Trial<I>, trials: &[Trial<I>]) -> bool {
    let with_border = |trial: &Trial<I>| {
        let size = trial.input.maze().size();
        (size.rows() + 2) * (size.cols() + 2)
    };
    [1 << 15, 1 << 16].into_iter().any(|limit| {
        (limit..limit + limit / 16).contains(&with_border(failure))
            && trials
                .iter()
                .all(|trial| trial.verdict == Verdict::Accepted || with_border(trial) > limit)
    })
}

/// A search that queues a cell once for each way to it takes exponential time where ways are many.
fn drowns_in_the_open<I: Sample>(failure: &Trial<I>, trials: &[Trial<I>]) -> bool {
    const SMALL_AREA: std::ops::RangeInclusive<u64> = 16..=2500;
    let (area, open) = (failure.input.maze().size().area(), failure.input.maze().count());
    matches!(failure.verdict, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded)
        && SMALL_AREA.contains(&area)
        && 3 * open >= 2 * area
        && trials.iter().any(|trial| trial.verdict == Verdict::Accepted)
}
