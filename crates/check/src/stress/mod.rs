//! Runs somebody's program or function on many inputs, judges it against a reference, and shrinks a
//! failure.
//!
//! | Step | Where |
//! |---|---|
//! | A [`Task`] lists the inputs, and writes each as text. | `task.rs`, `plan/` |
//! | A [`Judge`] runs both solvers on an input, giving a [`Trial`]. | `program/`, `function/` |
//! | [`search()`] tries inputs until one fails. | `search.rs` |
//! | That input is made smaller, and its likely cause is named. | `counterexample.rs` |
//! | The [`Findings`] are written as a report. | `findings.rs` |

mod case;
mod check;
mod comparison;
mod counterexample;
mod coverage;
mod diagnosis;
mod findings;
mod function;
mod grid_problem;
mod mistakes;
mod plan;
#[cfg(feature = "process")]
mod program;
mod quote;
mod runner;
mod search;
mod shrink;
mod stack;
mod suite;
mod task;
mod template;
#[cfg(test)]
mod tests;
mod trial;

pub use case::Case;
use case::{Point, Role};
pub use check::Check;
use check::Output;
pub use comparison::Comparison;
pub use counterexample::Counterexample;
pub use coverage::{Coverage, Example};
pub use diagnosis::Diagnosis;
pub use findings::Findings;
pub use function::{Summary, answers, grids, one, text};
pub use grid_problem::GridProblem;
use mistakes::Mistake;
use plan::{CaseKind, Planned};
#[cfg(feature = "process")]
pub use program::{Program, ProgramTest};
pub use quote::readable;
pub use runner::{Judge, Tally};
pub use search::{Budget, search};
pub use suite::{Suite, SuiteCase};
pub use task::Task;
pub use template::{LayoutError, Template};
pub use trial::{Ending, Run, RunError, Trial, Verdict};
