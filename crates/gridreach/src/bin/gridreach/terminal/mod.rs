//! What the user sees on the terminal, beside the answer.

pub(crate) mod console;
pub(crate) mod diagnostic;
pub(crate) mod progress;
pub(crate) mod shell;
