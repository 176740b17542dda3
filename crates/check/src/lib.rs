//! The comparison of every solver with the reference. The tests, the fuzz targets and `--solver all`
//! all run this same check.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

mod difference;
mod inputs;
mod mismatch;
mod oracle;
mod questions;
mod route;
mod setting;
mod walks;
mod window;

pub use difference::{Checked, Difference, expect, expect_each, expect_grid, require};
pub use inputs::compare_input;
pub use mismatch::{Mismatch, piped};
pub use oracle::{Oracle, narrowed, position, reference_map, reference_reached, table};
pub use questions::{compare_chokepoints, compare_cleaning, compare_keys, compare_widest};
pub use route::expect_route;
pub use setting::{Setting, level_names, rotation, settings};
pub use walks::compare_walks;
pub use window::Markers;
