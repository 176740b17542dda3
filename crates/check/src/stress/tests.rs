//! Whole stress tests of simulated programs, on a clock that only their runs advance.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use gridreach_core::Cell;
use gridreach_generate::Input;
use gridreach_parse::Problem;

use super::{
    Budget, Check, Clock, Ending, Findings, Judged, Run, RunError, Subject, Task, Verdict, search,
};

const TIME_PER_RUN: Duration = Duration::from_millis(100);

/// A program that is right, unless `fault` says what it does instead.
struct Simulated {
    fault: fn(&Task, &Input) -> Option<Run>,
    runs: AtomicU32,
}

impl Subject for Simulated {
    fn run(&self, task: &Task, input: &Input) -> Result<Run, RunError> {
        self.runs.fetch_add(1, Ordering::Relaxed);
        Ok((self.fault)(task, input).unwrap_or_else(|| printing(task.expected(input))))
    }
}

impl Clock for Simulated {
    fn now(&self) -> Duration {
        TIME_PER_RUN * self.runs.load(Ordering::Relaxed)
    }
}

fn printing(stdout: String) -> Run {
    Run::printing(stdout)
}

fn ending(ending: Ending) -> Run {
    Run { ending, ..Run::printing(String::new()) }
}

fn stress(check: Check, seconds: Option<u64>, fault: fn(&Task, &Input) -> Option<Run>) -> Findings {
    let program = Simulated { fault, runs: AtomicU32::new(0) };
    let budget = Budget {
        search: seconds.map(Duration::from_secs),
        after_early_failure: Some(Duration::from_secs(2)),
        shrinking: Duration::from_secs(3),
    };
    // The size of a batch is the number of threads.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    pool.install(|| search(&Judged { check, subject: &program }, budget, &program, &|_| ()))
        .unwrap()
}

fn verdict_and_causes(findings: &Findings) -> (Verdict, Vec<&'static str>) {
    let failure = findings.failure.as_ref().unwrap();
    (failure.trial.verdict, failure.diagnoses.iter().map(|cause| cause.name()).collect())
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
    assert_eq!(findings.failure.unwrap().trial.input.size().to_string(), "50x50");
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
        (input.maze.count() >= 20).then(|| ending(Ending::TimedOut))
    });
    assert_eq!(verdict_and_causes(&findings), (Verdict::TimeLimitExceeded, vec!["late-marking"]));
}

#[test]
fn a_16_bit_index_is_shrunk_to_its_limit_and_named() {
    let findings = stress(Check::new(Problem::Rats), Some(10), |task, input| {
        let index = |cell: Cell| cell.row * input.size().cols() + cell.col;
        let is_right =
            task.expected(input) == "No\n" || input.points().all(|rat| index(rat) < 1 << 16);
        (!is_right).then(|| printing("No\n".into()))
    });
    assert_eq!(verdict_and_causes(&findings), (Verdict::WrongAnswer, vec!["16-bit-index"]));
    assert_eq!(findings.failure.unwrap().trial.input.size().to_string(), "257x257");
}

#[test]
fn a_slow_program_meets_every_kind_of_case_within_its_budget() {
    let findings = stress(Check::new(Problem::Rats).size(12), Some(10), |_, _| None);
    assert!(findings.tallies.len() == 6 && findings.tallies.iter().all(|tally| tally.passed > 0));
    assert!((95..=105).contains(&findings.runs), "{} runs", findings.runs);
    assert!(findings.cut_short().count() >= 4);
}

#[test]
fn with_no_budget_the_whole_plan_runs() {
    let findings = stress(Check::new(Problem::Rats).size(12), None, |_, _| None);
    assert!(findings.runs > 1500 && findings.cut_short().next().is_none());
}
