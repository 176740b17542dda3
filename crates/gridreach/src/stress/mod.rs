//! Test a program, in any language, as a judge would.
//!
//! ```no_run
//! use gridreach::Problem;
//! use gridreach::check::Check;
//! use gridreach::stress::{Stress, Verdict};
//!
//! let report = Stress::new(Check::new(Problem::Rats), "./a.out").run(|_| ())?;
//! assert_eq!(report.verdict(), Verdict::Accepted, "{}", report.terminal(80));
//! # Ok::<(), gridreach::stress::RunError>(())
//! ```
//!
//! This is no sandbox: the program runs with all your rights.

mod report;

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use gridreach_check::stress::{Against, Budget, Judged, Program, Progress, Tally, search};

use crate::Ask;
use crate::check::Check;

#[doc(inline)]
pub use gridreach_check::stress::{
    Comparison, GridProblem, LayoutError, ReferenceFailure, RunError, TextLayout, Verdict,
};

use report::Shown;
pub use report::StressReport;

/// The time for shrinking a failure, where no budget is given.
const SHRINKING: Duration = Duration::from_secs(20);

/// The time for each kind of case that might show a smaller failure, once a full-size one has failed.
const AFTER_EARLY_FAILURE: Duration = Duration::from_secs(2);
/// The user's own reference may take this many times as long as the program.
const REFERENCE_PATIENCE: u32 = 10;

/// A program to run on the cases of a [`Check`], or of a [`GridProblem`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Stress {
    cases: Cases,
    program: Program,
    comparison: Comparison,
    budget: Option<Duration>,
}

#[derive(Clone, Debug)]
enum Cases {
    Judge(Check),
    Grid { problem: GridProblem, reference: OsString, arguments: Vec<OsString> },
}

impl Stress {
    /// A test of `executable`, on every case, with 2 s for each run. No shell is used.
    pub fn new(check: Check, executable: impl Into<OsString>) -> Self {
        Self::of(Cases::Judge(check), executable.into(), Comparison::Exact)
    }

    /// The same for any grid problem. The right output is what `reference` prints when it is run with
    /// `arguments`, for which it has ten times the time limit. Outputs are compared as tokens.
    pub fn against(
        problem: GridProblem,
        reference: impl Into<OsString>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
        executable: impl Into<OsString>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self::of(
            Cases::Grid { problem, reference: reference.into(), arguments },
            executable.into(),
            Comparison::Tokens,
        )
    }

    fn of(cases: Cases, executable: OsString, comparison: Comparison) -> Self {
        let program = Program {
            executable,
            arguments: Vec::new(),
            time_limit: Duration::from_secs(2),
            memory_limit: None,
            interrupted: Arc::default(),
        };
        Self { cases, program, comparison, budget: None }
    }

    /// Adds arguments for the program.
    pub fn arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.program.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// The wall-clock time that one run may take.
    pub const fn time_limit(mut self, limit: Duration) -> Self {
        self.program.time_limit = limit;
        self
    }

    /// The resident bytes that one run may take, with its children.
    #[cfg(target_os = "linux")]
    pub const fn memory_limit(mut self, bytes: u64) -> Self {
        self.program.memory_limit = Some(bytes);
        self
    }

    /// How an output is compared with the right one.
    ///
    /// # Panics
    /// For [`Comparison::Numbers`], if the answer is yes or no.
    pub fn compare(mut self, comparison: Comparison) -> Self {
        let is_yes_or_no = matches!(self.cases, Cases::Judge(check) if check.asked() == Ask::Any);
        assert!(
            comparison != Comparison::Numbers || !is_yes_or_no,
            "numbers cannot judge a yes or a no"
        );
        self.comparison = comparison;
        self
    }

    /// Limits the time for the search, which may then leave cases out. Shrinking a failure may take half as long again.
    pub const fn budget(mut self, budget: Duration) -> Self {
        self.budget = Some(budget);
        self
    }

    /// Once `flag` is set, the program is killed and the test ends with [`RunError::Interrupted`].
    pub fn interrupted_by(mut self, flag: Arc<AtomicBool>) -> Self {
        self.program.interrupted = flag;
        self
    }

    /// Runs the test, several cases at a time on the current rayon pool. `progress` is told what is
    /// going on, in a few words.
    ///
    /// # Errors
    /// If a program cannot be started, the reference fails, or the test is interrupted.
    pub fn run(&self, progress: impl Fn(&str)) -> Result<StressReport, RunError> {
        let budget = Budget {
            search: self.budget,
            after_early_failure: Some(AFTER_EARLY_FAILURE),
            shrinking: self.budget.map_or(SHRINKING, |budget| budget / 2),
        };
        let progress = |step| progress(&describe(step));
        let (program, clock) = (&self.program, &Instant::now());
        match &self.cases {
            &Cases::Judge(mut check) => {
                check.task.comparison = self.comparison;
                let findings =
                    search(&Judged { check, subject: program }, budget, clock, &progress)?;
                Ok(StressReport::new(
                    program,
                    check.seed,
                    findings.map(|input| Shown::of_input(&check.task, &input)),
                ))
            }
            Cases::Grid { problem, reference, arguments } => {
                let reference = Program {
                    executable: reference.clone(),
                    arguments: arguments.clone(),
                    time_limit: program.time_limit.saturating_mul(REFERENCE_PATIENCE),
                    memory_limit: None,
                    interrupted: Arc::clone(&program.interrupted),
                };
                let judge = |board| problem.trial(board, program, &reference, self.comparison);
                let findings = search(&Against { problem, judge }, budget, clock, &progress)?;
                Ok(StressReport::new(
                    program,
                    problem.seed,
                    findings.map(|board| Shown::of_board(problem, &board)),
                ))
            }
        }
    }
}

fn describe(progress: Progress) -> String {
    match progress {
        Progress::Searching(Tally { kind, passed, planned }) => {
            format!("{} cases: {passed} of {planned}", kind.name())
        }
        Progress::Shrinking(size) => format!("shrinking a failure, now {size}"),
        Progress::Diagnosing => "comparing with known mistakes".into(),
    }
}
