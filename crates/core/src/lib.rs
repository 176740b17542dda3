//! Bit grids, and the solvers that say who can reach what on them. No I/O and no text.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

mod byte_grid;
mod cell;
mod clearance;
mod evidence;
mod flood;
mod grid;
mod memory;
mod moves;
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
mod tile;
pub mod tuning;
mod wave;

pub use byte_grid::ByteGrid;
pub use cell::{Cell, Size, SizeError};
pub use evidence::Evidence;
pub use grid::{Grid, grid_from_words};
pub use memory::make_room;
pub use moves::{Direction, Moves};
pub use question::{Need, Question};
pub use regions::{Label, Region, Regions};
pub use repair::Repair;
pub use route::Route;
pub use solver::Solver;
pub use terrain::Terrain;
