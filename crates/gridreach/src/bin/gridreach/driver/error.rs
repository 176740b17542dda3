//! Errors as the user sees them.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io;
use std::path::Path;

use gridreach::maps::PointError;
use gridreach::{Cell, Error, Point, ReadError};

use crate::driver::status::Status;
use crate::terminal::console::{self, shown};
use crate::terminal::diagnostic::diagnostic;
use crate::terminal::shell::shell_words;

pub(crate) type Outcome<T = Status> = Result<T, CliError>;

/// What stops a command, or its work on one file.
#[derive(Debug)]
pub(crate) enum CliError {
    Refused {
        file: String,
        error: ReadError,
    },
    Other {
        message: String,
        status: Status,
    },
    /// An output failed, with this message.
    Unwritten(String),
    /// Whoever reads the output has had enough.
    ClosedPipe,
}

impl CliError {
    pub(crate) fn new(message: impl Display) -> Self {
        Self::Other { message: message.to_string(), status: Status::BadInput }
    }

    pub(crate) fn finding(message: impl Display) -> Self {
        Self::Other { message: message.to_string(), status: Status::Finding }
    }

    /// The library's `error` about `file`.
    pub(crate) fn about(file: String, error: impl Into<Error>) -> Self {
        match error.into() {
            Error::Read(error) => Self::Refused { file, error },
            Error::Mismatch(mismatch) => Self::finding(format!(
                "{file}: {mismatch}\nreplay: {}",
                shell_words(std::env::args_os())
            )),
            Error::Point(error @ PointError::OffTheMap { point: Point::Cell(cell), size, .. })
                if size.contains(Cell::new(cell.col, cell.row)) =>
            {
                Self::new(format!("{file}: {error}; rows come first, so the two may be swapped"))
            }
            error => match error.line() {
                Some(line) => Self::new(format!("{file}:{line}: {error}")),
                None => Self::new(format!("{file}: {error}")),
            },
        }
    }

    /// A failure to write to `place`.
    pub(crate) fn writing(place: impl Display, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Unwritten(format!("cannot write {place}: {error}")),
        }
    }

    /// A failure to start `executable`.
    pub(crate) fn cannot_run(executable: &OsStr, error: impl Display) -> Self {
        let path = Path::new(executable);
        let ending = path.extension().and_then(OsStr::to_str).unwrap_or_default();
        let hint = if ["c", "cc", "cpp", "cxx", "cs", "go", "java", "kt", "rs"].contains(&ending) {
            "; that is source code, so compile it, and give the command that runs the result".into()
        } else if ending == "py" && path.is_file() {
            format!("; name its interpreter first, as in python3 {}", shown(path))
        } else if path.is_file() && path.components().count() == 1 {
            format!("; for a program in this folder, write ./{}", shown(path))
        } else if !path.exists() && shown(path).contains(' ') {
            "; no shell is used, so give the program and its arguments as separate words".into()
        } else {
            String::new()
        };
        Self::new(format!("cannot run {}: {error}{hint}", shown(path)))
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
            Self::Unwritten(message) => Self::new(message).report(),
            Self::ClosedPipe => Status::Done,
        }
    }
}
