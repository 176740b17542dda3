//! Naming the likely cause of a failure, where every trial bears it out.

use std::collections::HashMap;
use std::time::Duration;

use gridreach_generate::Input;
use gridreach_parse::RowStyle;

use super::coverage::NEEDS_A_DRIVER;
use super::runner::Runner;
use super::stack::overflow_advice;
use super::{
    Case, CaseKind, Check, Ending, Mistake, Output, RunError, Task, Trial, Verdict, readable,
};

/// A known mistake is named only if it explains at least this many wrong outputs.
const WITNESSES_NEEDED: usize = 3;
/// The most extra inputs that are run to expose each known mistake.
const PROBES_PER_MISTAKE: usize = 6;
/// A recursion as deep as a map of fewer cells than this fits even Python's stack.
const DEEP_AREA: u64 = 400;

/// A likely cause.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Diagnosis {
    /// A few words joined by hyphens, as in `diagonal-moves`.
    pub name: &'static str,
    /// What was seen, and what that suggests.
    pub text: String,
}

fn cause(name: &'static str, text: impl Into<String>) -> Diagnosis {
    Diagnosis { name, text: text.into() }
}

/// The likely causes of `failure`, which was found among the cases of `kind`. For one of the three
/// problems, more cases are run to tell the known mistakes apart, for up to `budget`.
pub(super) fn diagnose(
    runner: &mut Runner,
    kind: CaseKind,
    failure: &Trial,
    budget: Duration,
) -> Result<Vec<Diagnosis>, RunError> {
    let mut causes = match runner.task {
        Task::Preset(check) if failure.verdict == Verdict::WrongAnswer => {
            known_mistakes(runner, check, failure, budget)?
        }
        _ => Vec::new(),
    };
    if !runner.coverage.has_output && failure.run.exit_status() == Some(0) {
        causes.push(cause("no-output", NEEDS_A_DRIVER));
    }
    if kind == CaseKind::SharedCells {
        let text = "it fails only once rats share a cell, \
                    which the statement allows without showing an example";
        causes.push(cause("shared-cells", text));
    }
    let trials = &runner.trials;
    // Recursion is considered first. A stack of 8 MiB holds 2^15 or 2^16 frames of a small
    // function, so it overflows at the same size of map as a 16-bit index would.
    if let Some(advice) = overflowed_stack(failure, trials) {
        causes.push(cause("recursion-depth", advice));
    } else if overflowed_an_index(failure, trials) {
        let text = "it starts to fail just where a map has more cells than 16 bits can number, \
                    which suggests an index or a count of 16 bits";
        causes.push(cause("16-bit-index", text));
    }
    if times_out_on_open_map(failure, trials) {
        let text = "it runs away on a small open map, which suggests marking cells too late: \
                    mark each as it joins the queue, and never unmark it";
        causes.push(cause("late-marking", text));
    }
    Ok(causes)
}

/// The causes that a wrong answer to one of the three problems may have.
fn known_mistakes(
    runner: &mut Runner,
    check: &Check,
    failure: &Trial,
    budget: Duration,
) -> Result<Vec<Diagnosis>, RunError> {
    (runner.progress)("comparing with known mistakes");
    let deadline = (runner.clock)() + budget;
    for inputs in probes(check).chunks(rayon::current_num_threads()) {
        if (runner.clock)() < deadline {
            runner.run_all(inputs)?;
        }
    }
    let mistakes = Mistake::of(check.problem).filter(|it| explains(it, check, &runner.trials));
    let like = "on every case tried, it answers like a program that";
    let mut causes: Vec<_> =
        mistakes.map(|it| cause(it.name, format!("{like} {}", it.symptom))).collect();
    if check.output != Output::ReachedSet && only_wording_differs(&runner.trials) {
        let text = "on every case tried, its answer is right but its wording is wrong; \
                    letter case matters";
        causes.push(cause("wrong-wording", text));
    }

    let packed = Task::Preset(check.style(RowStyle::Packed));
    if packed.text(&failure.cases) != runner.task.text(&failure.cases) {
        runner.runs += 1;
        let trial = (runner.judge)(&packed, failure.cases.clone())?;
        if trial.is_some_and(|trial| trial.verdict == Verdict::Accepted) {
            let text = "it gets this maze right with rows as OOX, \
                        so it cannot read the examples' O O X";
            causes.push(cause("spaced-cells", text));
        }
    }
    Ok(causes)
}

/// Small inputs that tell the known mistakes apart. Each round has two random inputs and one that
/// exposes each mistake, so that a short budget is spread over all the mistakes.
fn probes(check: &Check) -> Vec<Vec<Case>> {
    let pool: Vec<Input> =
        CaseKind::Random.plan(check).iter().filter_map(|case| case.input(check)).collect();
    let mut probes = Vec::new();
    for round in 0..PROBES_PER_MISTAKE {
        probes.extend([&pool[round], &pool[pool.len() - 1 - round]]);
        for mistake in Mistake::of(check.problem) {
            probes
                .extend(pool.iter().filter(|input| mistake.is_caught_by(check, input)).nth(round));
        }
    }
    probes.into_iter().map(|input| vec![input.clone().into()]).collect()
}

/// Whether the solver printed what `mistake` would on every trial, and enough of those outputs are
/// wrong for that to be more than chance.
fn explains(mistake: &Mistake, check: &Check, trials: &[Trial]) -> bool {
    let mut witnesses = 0;
    let fits = trials.iter().rev().all(|trial| {
        mistake.output(check, &trial.case().to_input(check.problem)).is_none_or(|output| {
            witnesses += usize::from(output.as_bytes() != trial.expected);
            trial.verdict != Verdict::RuntimeError
                && output.trim().as_bytes() == trial.run.stdout.trim_ascii()
        })
    });
    fits && witnesses >= WITNESSES_NEEDED
}

/// Whether the numbers are right and the phrases map one to one onto the right ones, as when a
/// program always prints `YES` for `Yes` and `NO` for `No`. Swapping the two does not count.
fn only_wording_differs(trials: &[Trial]) -> bool {
    let phrase = |text: &str| text.trim().replace(|c: char| c.is_ascii_digit(), "");
    let number = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let (mut said_for, mut meant_by) = (HashMap::new(), HashMap::new());
    let consistent = trials.iter().all(|Trial { expected, run, verdict, .. }| {
        let (expected, output) = (&readable(expected), &readable(&run.stdout));
        // A bare 1 or 0 may stand for a yes or a no.
        let numeric = !number(expected).is_empty();
        let (meant, said) =
            (phrase(expected), if numeric { phrase(output) } else { output.trim().to_owned() });
        *verdict != Verdict::RuntimeError
            && !output.trim().is_empty()
            && (!numeric || number(expected) == number(output))
            && *said_for.entry(meant.clone()).or_insert_with(|| said.clone()) == said
            && *meant_by.entry(said).or_insert_with(|| meant.clone()) == meant
    });
    let inverted =
        said_for.iter().any(|(meant, said)| said != meant && said_for.contains_key(said));
    consistent && !inverted
}

/// The advice for a stack overflow, if `failure` looks like one and no small map has failed.
fn overflowed_stack(failure: &Trial, trials: &[Trial]) -> Option<String> {
    let Ending::Exited(status) = failure.run.ending else { return None };
    let is_large = |trial: &Trial| trial.case().maze.size().area() >= DEEP_AREA;
    let only_when_large = failure.verdict == Verdict::RuntimeError
        && is_large(failure)
        && trials.iter().all(|trial| trial.verdict == Verdict::Accepted || is_large(trial));
    overflow_advice(status, &failure.run.stderr).filter(|_| only_when_large)
}

/// Whether the failures begin just past the range of an `i16` or a `u16`, with a pass just short of
/// it. Many programs put a border round the map, which takes indexes too.
fn overflowed_an_index(failure: &Trial, trials: &[Trial]) -> bool {
    let with_border = |trial: &Trial| {
        let size = trial.case().maze.size();
        (size.rows() + 2) * (size.cols() + 2)
    };
    let is_sharp_limit = |limit: usize| {
        let (just_below, just_above) = (limit - limit / 16..=limit, limit..limit + limit / 16);
        let is_passed = |trial: &Trial| trial.verdict == Verdict::Accepted;
        just_above.contains(&with_border(failure))
            && trials.iter().all(|trial| is_passed(trial) || with_border(trial) > limit)
            && trials.iter().any(|trial| just_below.contains(&with_border(trial)))
    };
    // Only a wrong answer or a crash counts. A slow or greedy program exceeds its limit at some
    // size, which may be near 2^15 or 2^16 cells by chance.
    matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        && (is_sharp_limit(1 << 15) || is_sharp_limit(1 << 16))
}

/// Whether the program ran out of time or memory on a small, mostly open map. A search that queues
/// a cell once for each path to it takes exponential time there.
fn times_out_on_open_map(failure: &Trial, trials: &[Trial]) -> bool {
    const SMALL_AREA: std::ops::RangeInclusive<u64> = 16..=2500;
    let (area, open) = (failure.case().maze.size().area(), failure.case().maze.count());
    matches!(failure.verdict, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded)
        && SMALL_AREA.contains(&area)
        && 3 * open >= 2 * area
        && trials.iter().any(|trial| trial.verdict == Verdict::Accepted)
}
