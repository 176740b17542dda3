//! Whole stress tests of simulated programs, on a clock that only their runs advance.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use gridreach_core::Cell;
use gridreach_generate::Input;
use gridreach_parse::Problem;

use super::check::is_yes;
use super::{Budget, Case, Check, Comparison, Ending, Findings, Run, Task, Trial, Verdict, search};

const TIME_PER_RUN: Duration = Duration::from_millis(100);

fn printing(stdout: String) -> Run {
    Run::of_function(Ok(stdout))
}

fn ending(ending: Ending) -> Run {
    Run { ending, ..printing(String::new()) }
}

/// Tests a program that is right, unless `fault` says what it does instead.
fn stress(
    check: Check,
    seconds: Option<u64>,
    fault: fn(&Check, &Input) -> Option<Run>,
) -> Findings {
    let runs = AtomicU32::new(0);
    let clock = || TIME_PER_RUN * runs.load(Ordering::Relaxed);
    let judge = |task: &Task, cases: Vec<Case>| {
        runs.fetch_add(1, Ordering::Relaxed);
        let input = cases[0].to_input(check.problem);
        let expected = check.expected(&input);
        let run = fault(&check, &input).unwrap_or_else(|| printing(expected.clone()));
        Ok(Some(Trial::new(task, cases, expected.into(), run, Comparison::Exact)))
    };
    let budget = Budget {
        search: seconds.map(Duration::from_secs),
        after_early_failure: Some(Duration::from_secs(2)),
        shrinking: Duration::from_secs(if seconds.is_some() { 3 } else { 30 }),
    };
    // As many cases run at a time as there are threads.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    pool.install(|| search(&Task::Preset(check), &judge, budget, &clock, &|_| ())).unwrap()
}

fn verdict_and_causes(findings: &Findings) -> (Verdict, Vec<&'static str>) {
    let failure = findings.failure.as_ref().unwrap();
    (failure.trial.verdict, failure.diagnoses.iter().map(|cause| cause.name).collect())
}

#[test]
#[cfg(unix)]
fn a_crash_on_large_maps_suggests_recursion() {
    use std::os::unix::process::ExitStatusExt;
    const SIGSEGV: i32 = 11;

    let findings = stress(Check::new(Problem::Treasure).size(60), Some(10), |_, input| {
        let crash = Ending::Exited(ExitStatusExt::from_raw(SIGSEGV));
        (input.size().area() >= 2500).then(|| ending(crash))
    });
    assert_eq!(verdict_and_causes(&findings), (Verdict::RuntimeError, vec!["recursion-depth"]));
    assert_eq!(findings.failure.unwrap().size.to_string(), "50x50");
}

#[test]
#[cfg(unix)]
fn a_stack_or_a_clock_that_runs_out_near_2_to_the_15_is_no_narrow_index() {
    use std::os::unix::process::ExitStatusExt;
    let check = Check::new(Problem::Rats).size(200);
    let crash = stress(check, Some(10), |_, input| {
        (input.size().rows() > 181).then(|| ending(Ending::Exited(ExitStatusExt::from_raw(11))))
    });
    assert_eq!(verdict_and_causes(&crash).1, ["recursion-depth"]);
    let slow = stress(check, Some(10), |_, input| {
        (input.size().rows() > 181).then(|| ending(Ending::TimeLimit(TIME_PER_RUN)))
    });
    assert_eq!(verdict_and_causes(&slow), (Verdict::TimeLimitExceeded, vec![]));
}

#[test]
fn a_large_failure_comes_early_but_a_small_one_is_still_preferred() {
    let check = Check::new(Problem::Rats).size(60);
    let only_large = stress(check, None, |_, input| {
        (input.size().rows() > 50).then(|| ending(Ending::Panicked))
    });
    assert!(only_large.failure.is_some() && only_large.runs < 300, "{} runs", only_large.runs);

    let both = stress(check, None, |_, input| match input.size().rows() {
        2 if input.maze.count() == 3 => Some(printing("Maybe\n".into())),
        rows => (rows > 50).then(|| ending(Ending::Panicked)),
    });
    assert_eq!(verdict_and_causes(&both).0, Verdict::WrongAnswer);
}

#[test]
fn a_timeout_in_the_open_suggests_late_marking() {
    let findings = stress(Check::new(Problem::Treasure), Some(60), |_, input| {
        (input.maze.count() >= 20).then(|| ending(Ending::TimeLimit(TIME_PER_RUN)))
    });
    assert_eq!(verdict_and_causes(&findings), (Verdict::TimeLimitExceeded, vec!["late-marking"]));
}

#[test]
fn a_16_bit_index_is_shrunk_to_its_limit_and_named() {
    let findings = stress(Check::new(Problem::Rats), Some(10), |check, input| {
        let index = |cell: Cell| cell.row * input.size().cols() + cell.col;
        let is_right =
            check.expected(input) == "No\n" || input.points().all(|rat| index(rat) < 1 << 16);
        (!is_right).then(|| printing("No\n".into()))
    });
    assert_eq!(verdict_and_causes(&findings), (Verdict::WrongAnswer, vec!["16-bit-index"]));
    assert_eq!(findings.failure.unwrap().size.to_string(), "257x257");
}

#[test]
fn a_slow_program_meets_every_kind_of_case_within_its_budget() {
    let findings = stress(Check::new(Problem::Rats).size(12), Some(10), |_, _| None);
    assert!(findings.tallies.len() == 6 && findings.tallies.iter().all(|tally| tally.passed > 0));
    assert!((95..=105).contains(&findings.runs), "{} runs", findings.runs);
    assert!(findings.tallies.iter().filter(|tally| tally.left_out() > 0).count() >= 4);
}

#[test]
fn with_no_budget_the_whole_plan_runs() {
    let findings = stress(Check::new(Problem::Rats).size(12), None, |_, _| None);
    assert!(findings.runs > 1500 && findings.is_complete());
}

#[test]
fn a_wrong_no_shrinks_to_a_few_cells_and_one_target() {
    for (problem, most_cells) in [(Problem::Treasure, 10), (Problem::Rats, 25), (Problem::Gold, 10)]
    {
        let findings = stress(Check::new(problem).size(30), None, |_, input| {
            let is_wrong = input.size().cols() > 4 && !input.targets.is_empty() && !is_yes(input);
            is_wrong.then(|| printing("Maybe\n".into()))
        });
        let smallest = findings.failure.unwrap().trial.case().to_input(problem);
        assert!(
            smallest.size().area() <= most_cells && smallest.targets.len() == 1,
            "{smallest:?}"
        );
    }
}
