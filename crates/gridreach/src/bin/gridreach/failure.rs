//! Exit statuses, and errors as the user sees them.

use std::fmt::Display;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridreach::ReadError;

use crate::console;
use crate::diagnostic::diagnostic;

pub(crate) type Outcome<T = Status> = Result<T, Failure>;

/// How a command ends. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done,
    KattisValid,
    /// Solvers differ, a program fails, a file is invalid, or `--expect` is not met.
    Finding,
    KattisInvalid,
    BadInput,
    Interrupted,
}

impl Status {
    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Finding => 1,
            Self::BadInput => 2,
            Self::KattisValid => 42,
            Self::KattisInvalid => 43,
            Self::Interrupted => 130,
        }
    }
}

/// What stops a command, or its work on one file.
#[derive(Debug)]
pub(crate) enum Failure {
    Refused {
        file: String,
        error: ReadError,
    },
    Other {
        message: String,
        status: Status,
    },
    /// Whoever reads the output has had enough.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(message: impl Display) -> Self {
        Self::Other { message: message.to_string(), status: Status::BadInput }
    }

    pub(crate) fn finding(message: impl Display) -> Self {
        Self::Other { message: message.to_string(), status: Status::Finding }
    }

    /// A failure to write to `place`.
    pub(crate) fn writing(place: impl Display, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format!("cannot write {place}: {error}")),
        }
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(&self) -> Status {
        match self {
            Self::Refused { file, error } => {
                console::error(diagnostic(file, error));
                Status::BadInput
            }
            Self::Other { message, status } => {
                console::error(message);
                *status
            }
            Self::ClosedPipe => Status::Done,
        }
    }
}

/// When an allocation fails, Rust says so and aborts. This turns the abort into the status for an
/// input that cannot be handled, since a judge's script would read a signal as a crash.
pub(crate) fn exit_when_out_of_memory() {
    let always = Arc::new(AtomicBool::new(true));
    _ = signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGABRT,
        Status::BadInput.code().into(),
        always,
    );
}
