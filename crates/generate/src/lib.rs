//! Seeded mazes, and inputs for the three judge problems. A seed gives the same bytes for good.
//!
//! This is an inner crate of `gridreach`, with no stable API of its own.

#![forbid(unsafe_code)]

mod dice;
mod export;
mod input;
mod maze;
mod request;
mod shapes;
mod tiny;

pub use dice::Dice;
pub use input::{Input, Problem, Spacing};
pub use maze::{Cell, Maze, Size};
pub use request::{Answer, Impossible, Request};
pub use shapes::Shape;
pub use tiny::{every_input, sizes_of_area};
