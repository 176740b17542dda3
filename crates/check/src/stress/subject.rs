//! Whatever is under test: a program, or a closure.

use std::io;
use std::process::ExitStatus;

use gridreach_core::{Grid, Size};
use gridreach_generate::Input;

use super::Task;
use super::quote::{quoted_input, quoted_stderr};

/// Something that solves inputs.
pub trait Subject: Sync {
    /// Solves `input` once.
    ///
    /// # Errors
    /// If it cannot be started, or the run is interrupted.
    fn run(&self, task: &Task, input: &Input) -> Result<Run, RunError>;
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, or by a signal that was not ours.
    Exited(ExitStatus),
    /// It was killed at the time limit.
    TimedOut,
    /// It wrote more than the limit.
    Flooded,
    /// It was killed at the memory limit.
    OutOfMemory,
    /// A closure returned.
    Returned,
    /// A closure panicked, with the message in place of stderr.
    Panicked,
}

/// What a program did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its output, up to the limit.
    pub stdout: String,
    /// The start and the end of its stderr.
    pub stderr: String,
    /// The cells that a function gave, where its output is their drawing.
    pub reached: Option<Grid>,
}

impl Run {
    /// Of a function that returned `stdout`.
    pub(super) const fn printing(stdout: String) -> Self {
        Self { ending: Ending::Returned, stdout, stderr: String::new(), reached: None }
    }

    /// Of a function that panicked with `message`.
    pub(super) const fn panicking(message: String) -> Self {
        Self { ending: Ending::Panicked, stdout: String::new(), stderr: message, reached: None }
    }
}

/// Why a program could not be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// It could not be started or watched.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The user asked to stop.
    #[error("interrupted")]
    Interrupted,
    /// The user's own reference could not be started.
    #[error(transparent)]
    ReferenceIo(io::Error),
    /// The user's own reference gave no answer.
    #[error(transparent)]
    Reference(Box<ReferenceFailure>),
}

/// A case on which the user's own reference gave no answer. `Display` shows the case.
#[derive(Clone, Debug, thiserror::Error)]
#[error(
    "the reference failed on a {size} map, so nothing can be judged\ninput:\n{}{}ended: {ended}",
    quoted_input(input),
    quoted_stderr(stderr)
)]
#[non_exhaustive]
pub struct ReferenceFailure {
    /// The size of the map.
    pub size: Size,
    /// What it was given.
    pub input: String,
    /// The start and the end of its stderr, or the message of its panic.
    pub stderr: String,
    /// How it ended, in a few words.
    pub ended: String,
}
