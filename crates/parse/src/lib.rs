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
mod recorder;
mod source;
mod text;

pub use error::{ErrorKind, Place, ReadError, counted};
pub use excerpt::{Excerpt, printable};
pub use hint::Hint;
pub use maps::{
    Clearance, ClearanceError, Layout, Legend, Locator, Map, MapOptions, MapParts, MaskError, Pair,
    Point, PointError, Tone, UnknownCells, Waypoint, WorldFrame, WorldPoint, into_parts,
    rewrite_text,
};
pub use notice::{Notice, Parsed, Severity, note, warning};
pub use problems::{PerProblem, Problem, RowStyle, Statement, statement};
pub use recorder::Recorder;
