//! Bit grids, and the solvers that say who can reach what on them. No I/O.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

mod ask;
mod bfs;
mod byte_grid;
mod cell;
mod chokepoints;
mod clean;
mod clearance;
mod distance_transform;
mod distances;
mod draw;
mod evidence;
mod flood;
mod gap;
mod grid;
mod keys;
mod memory;
mod moves;
mod names;
mod pack;
mod problems;
mod question;
mod regions;
mod repair;
mod route;
mod sample;
mod search;
mod solver;
mod terrain;
mod threads;
mod tile;
pub mod tuning;
mod widest;

pub use ask::{Ask, Reply, Wording};
pub use byte_grid::ByteGrid;
pub use cell::{Cell, LengthError, OneBased, Size, SizeError};
pub use chokepoints::Chokepoint;
pub use distances::Distances;
pub use evidence::Evidence;
pub use gap::Gap;
pub use grid::{Grid, grid_from_words, row_words};
pub use keys::{FoundKey, Key, Unlocked};
pub use memory::{OutOfMemory, filled, reserve_words, zeroed};
pub use moves::{Direction, Moves};
pub use names::{UnknownName, find_named};
pub use question::{Need, Question};
pub use regions::{Centroid, Label, Ranked, Region, Regions};
pub use repair::Repair;
pub use route::Route;
pub use solver::Solver;
pub use terrain::{CellKind, Closure, Edge, Obstacle, Terrain};
pub use widest::{Bottleneck, Limit, Widest};
