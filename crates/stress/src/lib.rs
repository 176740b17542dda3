//! Runs someone's program on many inputs, judges it against the reference, and shrinks a failure.
//!
//! This is an inner crate of `gridreach`, with no stable API of its own.

#![forbid(unsafe_code)]

mod cases;
mod diagnosis;
mod judge;
mod mistakes;
mod program;
mod search;
mod shrink;
mod suite;
mod task;

pub use cases::{Case, Kind};
pub use diagnosis::Diagnosis;
pub use judge::{Trial, Verdict};
pub use mistakes::Mistake;
pub use program::{Ending, Program, Run, RunError};
pub use search::{Failure, Progress, Report, Stress, Tally};
pub use suite::Suite;
pub use task::Task;
