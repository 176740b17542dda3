//! Test your own solver against the reference.
//!
//! One line runs a closure through the same ordered cases as `gridreach stress`: every tiny input,
//! random ones, pairs that differ by one wall, widths around word borders, and full-size maps. A
//! failure is shrunk, and named if it is a known mistake. A panic is a failure too.
//!
//! ```
//! use gridreach::{Moves, Problem, Question, Solver, check};
//!
//! // This one cuts corners.
//! fn mine(question: &Question) -> bool {
//!     let terrain = question.terrain().clone().with_moves(Moves::Eight);
//!     question.targets().cells().any(|to| terrain.reaches(question.starts()[0], to, Solver::Auto))
//! }
//!
//! let mismatch = check::answers(Problem::Treasure, mine).unwrap_err();
//! assert!(mismatch.input().starts_with("2 2\n"));
//! assert!(mismatch.to_string().contains("takes diagonal moves"));
//! ```
//!
//! For any other problem, [`grids`] holds one function of a grid to another.
//!
//! ```
//! use gridreach::{Grid, Moves, Terrain, check};
//!
//! let rooms = |moves| move |grid: &Grid| Terrain::new(grid.clone()).with_moves(moves).regions().count();
//! let mismatch = check::grids(rooms(Moves::Eight), rooms(Moves::Four)).unwrap_err();
//! assert_eq!((mismatch.found(), mismatch.expected()), ("1", "2"));
//! ```
//!
//! [`Check`] sets the seed, the size and what is asked, and compares whole reached sets. With the
//! feature `strategies`, there are inputs for your own property tests and fuzz targets.
//!
//! Closures run on several threads, each with a stack of 256 MiB, so recursion over a full-size map
//! is no fault here. An endless loop is not caught. To keep hundreds of repeated panics off stderr,
//! the first check wraps the process's panic hook; other panics reach it as before.

#[doc(inline)]
pub use gridreach_check::compare::{Difference, Mismatch};
#[cfg(feature = "strategies")]
#[doc(inline)]
pub use gridreach_check::inputs::{arbitrary_input, input_strategy};
#[doc(inline)]
pub use gridreach_check::stress::{Check, Suite, SuiteCase, Summary, answers, grids, one, text};
