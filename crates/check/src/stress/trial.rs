//! One run of a solver, and the verdict on it.

use std::ffi::OsString;
use std::process::ExitStatus;
use std::time::Duration;
use std::{fmt, io};

use gridreach_core::Size;

use super::quote::{quoted_input, quoted_stderr};
use super::{Case, Comparison, Task};

/// A judged run.
#[derive(Clone, Debug)]
pub struct Trial {
    /// What the solver was given: one case, or a batch of them.
    pub cases: Vec<Case>,
    /// What the reference printed.
    pub expected: Vec<u8>,
    /// What the solver did.
    pub run: Run,
    /// The verdict.
    pub verdict: Verdict,
    /// What a checker printed about a wrong answer.
    pub remark: Option<String>,
}

impl Trial {
    /// Its case, or the largest of a batch.
    pub fn case(&self) -> &Case {
        Case::largest(&self.cases)
    }

    pub(super) fn new(
        task: &Task,
        cases: Vec<Case>,
        expected: Vec<u8>,
        run: Run,
        comparison: Comparison,
    ) -> Self {
        let verdict =
            run.ending.fault().unwrap_or_else(|| comparison.verdict(task, &run.stdout, &expected));
        Self { cases, expected, run, verdict, remark: None }
    }
}

/// What a program or a function did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its output, up to the limit.
    pub stdout: Vec<u8>,
    /// The start and the end of its stderr, or the message of its panic.
    pub stderr: String,
}

impl Run {
    /// The status with which a program exited by itself.
    pub fn exit_status(&self) -> Option<i32> {
        if let Ending::Exited(status) = self.ending { status.code() } else { None }
    }

    /// The run of a function that gave an output, or else panicked with a message.
    pub(super) fn of_function(result: Result<String, String>) -> Self {
        match result {
            Ok(output) => {
                Self { ending: Ending::Returned, stdout: output.into(), stderr: String::new() }
            }
            Err(stderr) => Self { ending: Ending::Panicked, stdout: Vec::new(), stderr },
        }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The program exited by itself, or was killed by a signal that the test did not send.
    Exited(ExitStatus),
    /// It was killed at this time limit.
    TimeLimit(Duration),
    /// It was killed for writing more than this many bytes.
    OutputLimit(u64),
    /// It was killed for holding more than this many bytes.
    MemoryLimit(u64),
    /// A function returned.
    Returned,
    /// A function panicked.
    Panicked,
}

impl Ending {
    /// The verdict for a crash or an exceeded limit. `None` if the output decides the verdict.
    pub(super) fn fault(self) -> Option<Verdict> {
        match self {
            Self::Exited(status) if status.success() => None,
            Self::Returned => None,
            Self::Exited(_) | Self::Panicked => Some(Verdict::RuntimeError),
            Self::TimeLimit(_) => Some(Verdict::TimeLimitExceeded),
            Self::OutputLimit(_) => Some(Verdict::OutputLimitExceeded),
            Self::MemoryLimit(_) => Some(Verdict::MemoryLimitExceeded),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) => status.fmt(f),
            Self::TimeLimit(limit) => write!(f, "killed after {limit:?}"),
            Self::OutputLimit(limit) => write!(f, "killed for writing over {} KiB", limit >> 10),
            Self::MemoryLimit(limit) => write!(f, "killed for holding over {} KiB", limit >> 10),
            Self::Returned => f.write_str("it returned"),
            Self::Panicked => f.write_str("it panicked"),
        }
    }
}

/// What a judge would say of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The output is wrong.
    WrongAnswer,
    /// The output is right but for white space.
    PresentationError,
    /// The program ran past the time limit.
    TimeLimitExceeded,
    /// The program crashed, or exited with a status other than zero.
    RuntimeError,
    /// The program wrote too much.
    OutputLimitExceeded,
    /// The program held more memory than the limit.
    MemoryLimitExceeded,
}

impl Verdict {
    /// The usual abbreviation.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::TimeLimitExceeded => "TLE",
            Self::RuntimeError => "RE",
            Self::OutputLimitExceeded => "OLE",
            Self::MemoryLimitExceeded => "MLE",
        }
    }

    /// What it means.
    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::PresentationError => "right but for white space",
            Self::TimeLimitExceeded => "time limit exceeded",
            Self::RuntimeError => "runtime error",
            Self::OutputLimitExceeded => "output limit exceeded",
            Self::MemoryLimitExceeded => "memory limit exceeded",
        }
    }
}

/// Why a solver could not be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// This executable could not be started or watched.
    #[error("cannot run {}: {}", .0.display(), .1)]
    Io(OsString, io::Error),
    /// The user asked to stop.
    #[error("interrupted")]
    Interrupted,
    /// The user's own reference or checker has left nothing to judge by. This is no fault of the
    /// solver.
    #[error("{report}")]
    NoVerdict {
        /// What went wrong, with the input on which it did.
        report: String,
        /// The whole of that input.
        input: String,
    },
}

impl RunError {
    /// The error for `run` of the reference or the checker, which went wrong on `input`. `what` is
    /// as in "the reference failed".
    pub(super) fn of_trusted(what: &str, size: Size, input: String, run: &Run) -> Self {
        let is_slow = matches!(run.ending, Ending::TimeLimit(_));
        let advice =
            if is_slow { "; if it is just slow, ask for smaller maps with --size" } else { "" };
        let report = format!(
            "{what} on a {size} map, so nothing can be judged{advice}\ninput:\n{}{}ended: {}",
            quoted_input(&input),
            quoted_stderr(&run.stderr),
            run.ending
        );
        Self::NoVerdict { report, input }
    }
}
