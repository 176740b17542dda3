//! Bit grids, and the solvers that say who can reach what on them. No I/O.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

// Rustdoc lists the methods of `Terrain` in the order of these modules. The blank lines stop
// rustfmt from sorting them.
mod terrain;

mod paths;

mod analysis;
mod grid;
mod memory;
mod names;
mod problems;
mod solve;
mod threads;
pub mod tuning;

pub use analysis::chokepoints::Chokepoint;
pub use analysis::gap::Gap;
pub use analysis::keys::{DoorPart, FoundKey, Key, Unlocked};
pub use analysis::lanes::Value;
pub use analysis::ranking::Ranked;
pub use analysis::regions::Regions;
pub use analysis::repair::Repair;
pub use analysis::values::{ValueGrid, ValueRegion, Wrap};
pub use analysis::widest::{Bottleneck, Limit, Widest};
pub use grid::Grid;
pub use grid::byte_grid::ByteGrid;
pub use grid::cell::{Cell, LengthError, Size, SizeError};
pub use grid::cells::Cells;
pub use grid::draw::ParseGridError;
pub use grid::moves::{Connectivity, Direction, Moves};
pub use memory::{OutOfMemory, filled, reserve_words, zeroed};
pub use names::{UnknownName, find_named};
pub use paths::{Avoiding, Declined, Distances, Method, Route, Router};
pub use problems::ask::{Ask, Reply};
pub use problems::evidence::Evidence;
pub use problems::question::{Need, Question};
pub use solve::regions::numbering::Label;
pub use solve::regions::stats::{Centroid, Region};
pub use solve::{Solver, backend};
pub use terrain::{CellKind, Closure, Edge, Obstacle, Terrain};
