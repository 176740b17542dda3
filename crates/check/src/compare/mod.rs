//! The comparison of every solver with the reference. The tests, the fuzz targets and `--solver all`
//! all run this same check.

mod difference;
mod methods;
mod mismatch;
mod oracle;
mod problems;
mod questions;
mod route;
mod setting;
mod solvers;
mod walks;
mod widest;
mod window;
mod wrong_step;

pub use difference::{
    Checked, Difference, Replay, expect, expect_each, expect_grid, require, without_panic,
};
pub use methods::compare_method;
pub use mismatch::Mismatch;
pub use oracle::{
    Oracle, bare_map, for_the_walker_of, narrowed, position, positions, reference_map,
    reference_moves, reference_outcomes, reference_reached, table,
};
pub use problems::compare_input;
pub use questions::{compare_chokepoints, compare_cleaning, compare_keys};
pub use route::{compare_field_to, compare_routes, expect_route};
pub use setting::{Setting, in_each, level_names, rotation, settings};
pub use solvers::{Reached, compare_solvers};
pub use walks::compare_walks;
pub use widest::compare_widest;
pub use window::Markers;
pub use wrong_step::{WrongCells, expect_reached};
