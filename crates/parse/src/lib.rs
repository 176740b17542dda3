//! Reads the inputs of the three problems into bit grids. An error names the place and the cause.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

mod error;
mod excerpt;
mod hint;
mod notice;
mod problem;
mod problems;
mod recorder;

// Public only so that the map readers in `gridreach-maps` can build on them.
#[doc(hidden)]
pub mod plane;
#[doc(hidden)]
pub mod source;
#[doc(hidden)]
pub mod text;

pub use error::{ErrorKind, Place, ReadError, Result, counted};
pub use excerpt::{Excerpt, printable, quoted};
pub use hint::Hint;
pub use notice::{Notice, Parsed, Severity};
pub use problem::Problem;
pub use problems::wording::Wording;
pub use problems::{RowStyle, Statement};
pub use recorder::Recorder;
