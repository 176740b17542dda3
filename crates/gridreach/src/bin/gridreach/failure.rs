//! Exit statuses, and errors as the user sees them.

use std::fmt::Display;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use gridreach::ReadError;

use crate::console;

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
                console::write_stderr(diagnostic(file, error));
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

/// An error in rustc's style.
fn diagnostic(file: &str, error: &ReadError) -> String {
    let contrast = error
        .found()
        .zip(error.expected())
        .map(|(found, expected)| format!("found {found}, expected {expected}"));
    let Some(place) = error.place() else {
        return Renderer::styled()
            .render(&[Group::with_title(Level::ERROR.primary_title(format!("{file}: {error}")))]);
    };
    // The excerpt is cut and escaped, so the position is given apart from it.
    let origin = Origin::path(file).line(place.line as usize).char_column(place.column as usize);
    let mut group = Level::ERROR.primary_title(error.cause()).element(origin);
    group = match error.excerpt().filter(|excerpt| !excerpt.text().is_empty()) {
        Some(excerpt) => {
            let snippet = Snippet::source(excerpt.text()).line_start(place.line as usize);
            group.element(
                snippet.annotation(AnnotationKind::Primary.span(excerpt.span()).label(contrast)),
            )
        }
        None => group.elements(contrast.map(|contrast| Level::NOTE.message(contrast))),
    };
    let hint = error.hint().map(|hint| Level::HELP.message(hint.to_string()));
    Renderer::styled().render(&[group.elements(hint)])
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
