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

mod json;
mod report;

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use gridreach_check::stress::{Budget, Program, ProgramTest, Task, search};

use crate::Ask;
use crate::check::Check;

#[doc(inline)]
pub use gridreach_check::stress::{
    Comparison, GridProblem, LayoutError, RunError, Template, Verdict,
};

pub use report::{FailingCase, StressReport};

/// The time for shrinking a failure, where no budget is given.
const SHRINKING: Duration = Duration::from_secs(20);

/// The time for each kind of case that might show a smaller failure, once a full-size one has failed.
const AFTER_EARLY_FAILURE: Duration = Duration::from_secs(2);

/// A program to run on the cases of a [`Check`], or of a [`GridProblem`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Stress {
    task: Task,
    test: ProgramTest,
    budget: Option<Duration>,
}

impl Stress {
    /// A test of `executable`, on every case, with 2 s for each run. No shell is used.
    pub fn new(check: Check, executable: impl Into<OsString>) -> Self {
        Self::of(Task::Preset(check), Vec::new(), executable.into(), Comparison::Exact)
    }

    /// A test of `executable` on any grid problem. The right output is what `reference` prints, which is
    /// an executable and its arguments. That has ten times the time limit. Outputs are compared as tokens.
    ///
    /// # Errors
    /// If no input can be written as `problem` describes it.
    pub fn against(
        problem: GridProblem,
        reference: impl IntoIterator<Item: Into<OsString>>,
        executable: impl Into<OsString>,
    ) -> Result<Self, LayoutError> {
        problem.validate()?;
        let reference = reference.into_iter().map(Into::into).collect();
        Ok(Self::of(Task::Grid(problem), reference, executable.into(), Comparison::Tokens))
    }

    fn of(
        task: Task,
        reference: Vec<OsString>,
        executable: OsString,
        comparison: Comparison,
    ) -> Self {
        let program = Program {
            executable,
            arguments: Vec::new(),
            time_limit: Duration::from_secs(2),
            memory_limit: None,
            interrupted: Arc::default(),
        };
        Self {
            task,
            test: ProgramTest { program, reference, comparison, checker: None },
            budget: None,
        }
    }

    /// Adds arguments for the program.
    pub fn arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.test.program.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// The wall-clock time that one run may take.
    pub const fn time_limit(mut self, limit: Duration) -> Self {
        self.test.program.time_limit = limit;
        self
    }

    /// The resident bytes that one run may take, with its children.
    #[cfg(target_os = "linux")]
    pub const fn memory_limit(mut self, bytes: u64) -> Self {
        self.test.program.memory_limit = Some(bytes);
        self
    }

    /// How an output is compared with the right one.
    ///
    /// # Panics
    /// For [`Comparison::Numbers`], if the answer is yes or no.
    pub fn compare(mut self, comparison: Comparison) -> Self {
        let is_yes_or_no = matches!(self.task, Task::Preset(check) if check.asked() == Ask::Any);
        assert!(
            comparison != Comparison::Numbers || !is_yes_or_no,
            "numbers cannot judge a yes or a no"
        );
        self.test.comparison = comparison;
        self
    }

    /// Lets a program judge each output, for a problem with several right answers. `command` is an
    /// executable and its arguments. After those it gets three files, in the order of testlib: the input,
    /// the program's output and the reference's. Exit status 0 is a right answer, and 1 or 2 a wrong one.
    pub fn checker(mut self, command: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.test.checker = Some(command.into_iter().map(Into::into).collect());
        self
    }

    /// Limits the time for the search, which may then leave cases out. Shrinking a failure may take half as long again.
    pub const fn budget(mut self, budget: Duration) -> Self {
        self.budget = Some(budget);
        self
    }

    /// Once `flag` is set, the program is killed and the test ends with [`RunError::Interrupted`].
    pub fn interrupted_by(mut self, flag: Arc<AtomicBool>) -> Self {
        self.test.program.interrupted = flag;
        self
    }

    /// Runs the test, several cases at a time on the current rayon pool. `progress` is told what is
    /// going on, in a few words.
    ///
    /// # Errors
    /// If a program cannot be started, the test is interrupted, or the user's own reference or checker
    /// leaves nothing to judge by.
    pub fn run(&self, progress: impl Fn(&str)) -> Result<StressReport, RunError> {
        let budget = Budget {
            search: self.budget,
            after_early_failure: Some(AFTER_EARLY_FAILURE),
            shrinking: self.budget.map_or(SHRINKING, |budget| budget / 2),
        };
        let judge = |task: &Task, input| self.test.trial(task, input);
        let began = Instant::now();
        let findings = search(&self.task, &judge, budget, &|| began.elapsed(), &progress)?;
        Ok(StressReport::new(&self.task, findings))
    }
}
