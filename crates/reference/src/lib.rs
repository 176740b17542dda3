//! The naive solver that all others are checked against: nested vectors, a queue, and each rule
//! spelled out. It uses only `std`, and shares no reader, grid or neighbour code with the rest of
//! `gridreach`, so that one fault cannot fool both.

#![forbid(unsafe_code)]

mod map;
mod problems;
mod read;

pub use map::{Map, Moves, Pos, Table};
pub use problems::{Ask, Gold, Rats, Treasure};
pub use read::Unreadable;
