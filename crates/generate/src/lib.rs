//! Seeded mazes, and inputs for the three judge problems. A seed gives the same bytes for good.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

mod input;
mod request;
mod rng;
mod sample;
mod shapes;
mod tiny;
mod write;

pub use input::Input;
pub use request::{Answer, Impossible, Request};
pub use rng::Rng;
pub use sample::{choose, noise};
pub use shapes::{BENCHMARKED, Shape, draw};
pub use tiny::{every_input, sizes_of_area};
