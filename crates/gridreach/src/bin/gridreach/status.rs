//! Exit statuses.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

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
