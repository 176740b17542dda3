//! Errors as the user sees them.

use std::fmt::Display;
use std::io;

use gridreach::maps::PointError;
use gridreach::{Cell, Error, Point};

use crate::driver::status::Status;
use crate::terminal::console;
use crate::terminal::diagnostic::diagnostic;
use crate::terminal::shell::shell_words;

pub(crate) type Outcome<T = Status> = Result<T, CliError>;

/// What stops a command, or its work on one file.
#[derive(Debug)]
pub(crate) enum CliError {
    /// An error of the library, which [`Self::in_file`] has yet to put in the user's terms.
    Library(Error),
    Other {
        message: String,
        status: Status,
    },
    /// An output could not be written. Unlike other errors, this ends a run of several inputs.
    WriteFailed(String),
    /// The reader of the output has closed the pipe, as `head` does. That is no failure.
    ClosedPipe,
}

impl<E: Into<Error>> From<E> for CliError {
    fn from(error: E) -> Self {
        Self::Library(error.into())
    }
}

impl CliError {
    /// An error in the input or the command, with the exit status 2.
    pub(crate) fn new(message: impl Display) -> Self {
        Self::Other { message: message.to_string(), status: Status::BadInput }
    }

    /// Names the `file` that a library error is about.
    pub(crate) fn in_file(self, file: &str) -> Self {
        match self {
            Self::Library(error) => Self::about(file, error),
            other => other,
        }
    }

    /// The library's `error` about `file`.
    pub(crate) fn about(file: impl Display, error: impl Into<Error>) -> Self {
        match error.into() {
            Error::Read(error) => Self::new(diagnostic(&file.to_string(), &error)),
            Error::Mismatch(mismatch) => {
                let replay = shell_words(std::env::args_os());
                let message = format!("{file}: {mismatch}\nreplay: {replay}");
                Self::Other { message, status: Status::CheckFailed }
            }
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
            _ => Self::WriteFailed(format!("cannot write {place}: {error}")),
        }
    }

    /// Tells the user, and gives the exit status.
    pub(crate) fn report(&self) -> Status {
        match self {
            Self::Library(error) => Self::new(error).report(),
            Self::Other { message, status } => {
                console::error(message);
                *status
            }
            Self::WriteFailed(message) => Self::new(message).report(),
            Self::ClosedPipe => Status::Done,
        }
    }
}
