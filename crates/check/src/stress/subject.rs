//! Whatever is under test: a program, or a closure.

use std::io;
use std::process::ExitStatus;

use gridreach_core::Grid;
use gridreach_generate::Input;

use super::Task;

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
    /// The end of its stderr.
    pub stderr: String,
    /// The cells that a function gave, where its output is their drawing.
    pub reached: Option<Grid>,
}

impl Run {
    /// Of a function that returned `stdout`.
    pub(super) const fn printing(stdout: String) -> Self {
        Self { ending: Ending::Returned, stdout, stderr: String::new(), reached: None }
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
}
