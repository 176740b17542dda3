//! The naive solver that all others are checked against: nested vectors, a queue, and each rule
//! spelled out. It uses only `std`, and shares no reader, grid or neighbour code with the rest of
//! `gridreach`, so that one fault cannot fool both.

#![forbid(unsafe_code)]

pub mod doors;
mod gold;
mod map;
mod open;
mod questions;
mod rats;
mod read;
mod reasons;
mod routes;
mod shapes;
mod statement;
pub mod things;
mod treasure;
mod untidy;
mod values;

pub use gold::GOLD;
pub use map::{Map, Moves, Pos, Table};
pub use open::{Drawing, Legend};
pub use questions::{Door, Key};
pub use rats::RATS;
pub use reasons::{Closed, Reason};
pub use routes::RouteCost;
pub use shapes::{Figure, Pixel, PlacedFigure};
pub use statement::{Ask, Input, Reply, Statement};
pub use treasure::TREASURE;
pub use values::label_by_value;
