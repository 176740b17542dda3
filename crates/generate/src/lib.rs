//! Seeded mazes, and inputs for the three judge problems. A seed gives the same bytes in every
//! release.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

mod problems;
mod rng;
mod sample;
mod shapes;

pub use problems::{Answer, Impossible, Input, Request, every_input, sizes_of_area};
pub use rng::Rng;
pub use sample::{choose, noise};
pub use shapes::{BENCHMARKED, Shape};
