//! Streaming readers from bytes to bit grids, with errors that name the place and the cause.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

mod error;
mod excerpt;
mod hint;
mod maps;
mod notice;
mod plane;
mod problems;
mod source;
mod text;

pub use error::{ErrorKind, Place, ReadError, counted};
pub use excerpt::{Excerpt, printable};
pub use hint::Hint;
pub use maps::{
    Clearance, ClearanceError, Legend, Locator, Map, MapOptions, Pair, Point, PointError, Tone,
    UnknownCells, prepare,
};
pub use notice::{Notice, Parsed, Severity, note};
pub use problems::{PerProblem, Problem, RowStyle, Statement, statement};
