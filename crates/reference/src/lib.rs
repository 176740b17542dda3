//! The naive solver that all others are checked against: nested vectors, a queue, and each rule
//! spelled out. It uses only `std`, and shares no reader, grid or neighbour code with the rest of
//! `gridreach`, so that one fault cannot fool both.

#![forbid(unsafe_code)]

mod map;
mod problems;
mod questions;
mod read;
mod statement;

pub use map::{Map, Moves, Pos, Table};
pub use problems::{GOLD, RATS, TREASURE};
pub use questions::Key;
pub use statement::{Ask, Input, Reply, Statement};
