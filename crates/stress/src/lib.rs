//! Runs someone's program or closure on many inputs, judges it against the reference, and shrinks a failure.
//!
//! This is an inner crate of `gridreach`, with no stable API of its own.

#![forbid(unsafe_code)]

mod cases;
mod closure;
mod diagnosis;
mod full_size;
mod judge;
mod mistakes;
#[cfg(feature = "process")]
mod program;
mod search;
#[cfg(all(feature = "process", target_os = "linux"))]
mod session;
mod shrink;
mod subject;
mod suite;
mod task;

pub use cases::{Case, Kind, Planned};
pub use closure::Closure;
pub use diagnosis::Diagnosis;
pub use judge::{Comparison, Trial, Verdict};
pub use mistakes::Mistake;
#[cfg(feature = "process")]
pub use program::Program;
pub use search::{Counterexample, Progress, Report, Stress, Tally};
pub use subject::{Ending, Run, RunError, Subject};
pub use suite::Suite;
pub use task::{Output, Task, is_yes};
