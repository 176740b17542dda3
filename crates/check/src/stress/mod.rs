//! Runs somebody's program or closure on many inputs, judges it against the reference, and shrinks
//! a failure.

mod cases;
mod check;
mod closure;
mod counterexample;
mod diagnosis;
mod full_size;
mod function;
mod grid;
mod judge;
mod judged;
mod mistakes;
#[cfg(all(feature = "process", target_os = "linux"))]
mod processes;
#[cfg(feature = "process")]
mod program;
pub mod quote;
mod regression;
mod runner;
mod search;
mod shrink;
mod stack;
mod subject;
mod suite;
mod summary;
mod task;
mod test;
#[cfg(test)]
mod tests;

pub use cases::{Case, Kind, Planned};
pub use check::Check;
pub use counterexample::Counterexample;
pub use diagnosis::Diagnosis;
pub use function::{answers, one, text};
pub use grid::{Against, Board, GridProblem, LayoutError, TextLayout, grids};
pub use judge::{Trial, Verdict};
pub use judged::Judged;
pub use mistakes::Mistake;
#[cfg(feature = "process")]
pub use program::Program;
pub use runner::{Clock, Progress, Tally};
pub use search::{Budget, Findings, search};
pub use subject::{Ending, ReferenceFailure, Run, RunError, Subject};
pub use suite::{Suite, SuiteCase};
pub use summary::Summary;
pub use task::{Comparison, Output, Task};
pub use test::{Sample, Test};
