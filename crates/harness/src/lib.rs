//! Random inputs for property tests and fuzz targets, and the deep checks that gridreach's own run.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

mod arbitrary;
mod chunked;
#[cfg(feature = "forms")]
mod forms;
mod inputs;
mod maps;
mod proofs;
mod reformat;
mod runner;
mod scene;
pub mod strategies;

use gridreach_core::Size;

pub use crate::arbitrary::{Sizes, arbitrary_input, arbitrary_input_in, arbitrary_scene};
#[cfg(feature = "forms")]
pub use forms::{Written, tiled_data, written_form};
pub use inputs::{answer, check_bytes, check_input};
pub use maps::{check_map, check_pairs};
pub use reformat::{damaged, reformatted};
pub use runner::{OrFail, announce, property};
pub use scene::Scene;
pub use strategies::input_strategy;

/// A size that is known to be within the limits.
pub fn sized(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).expect("a size within the limits")
}
