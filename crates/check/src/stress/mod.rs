//! Runs someone's program or closure on many inputs, judges it against the reference, and shrinks a failure.

mod cases;
mod closure;
mod diagnosis;
mod full_size;
mod judge;
mod mistakes;
#[cfg(all(feature = "process", target_os = "linux"))]
mod processes;
#[cfg(feature = "process")]
mod program;
mod search;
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
