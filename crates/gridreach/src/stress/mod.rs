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

use gridreach_check::stress::{Budget, Judged, Program, Progress, Tally, search};

use crate::Ask;
use crate::check::Check;

#[doc(inline)]
pub use gridreach_check::stress::{Comparison, ReferenceFailure, RunError, Verdict};

pub use report::StressReport;

/// The time for shrinking a failure, where no budget is given.
const SHRINKING: Duration = Duration::from_secs(20);

/// A program to run on the cases of a [`Check`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Stress {
    pub(crate) check: Check,
    program: Program,
    budget: Option<Duration>,
}

impl Stress {
    /// A test of `executable`, on every case, with 2 s for each run. No shell is used.
    pub fn new(check: Check, executable: impl Into<OsString>) -> Self {
        let program = Program {
            executable: executable.into(),
            arguments: Vec::new(),
            time_limit: Duration::from_secs(2),
            memory_limit: None,
            interrupted: Arc::default(),
        };
        Self { check, program, budget: None }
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
        assert!(
            comparison != Comparison::Numbers || self.check.asked() != Ask::Any,
            "numbers cannot judge a yes or a no"
        );
        self.check.task.comparison = comparison;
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
    /// If the program cannot be started, or the test is interrupted.
    pub fn run(&self, progress: impl Fn(&str)) -> Result<StressReport, RunError> {
        let budget = Budget {
            search: self.budget,
            shrinking: self.budget.map_or(SHRINKING, |budget| budget / 2),
        };
        let progress = |step| progress(&describe(step));
        let findings = search(
            &Judged { check: self.check, subject: &self.program },
            budget,
            &Instant::now(),
            &progress,
        )?;
        Ok(StressReport::new(self.clone(), findings))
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
