//! The comparison of every solver with the reference. The tests, the fuzz targets and
//! `--solver all` all run this same check.

mod difference;
mod keys;
mod mismatch;
mod oracle;
mod problems;
mod route;
mod setting;
mod solvers;
mod walks;
mod window;
mod wrong_step;

pub use difference::{
    Checked, Difference, Replay, expect, expect_each, expect_grid, require, without_panic,
};
pub use keys::compare_keys;
pub use mismatch::Mismatch;
pub use oracle::{
    Oracle, bare_map, narrowed, position, positions, reference_map, reference_moves,
    reference_open, reference_outcomes, reference_reached, table, with_footprint_of,
};
pub use problems::compare_input;
pub use route::{BestCosts, compare_routes, expect_route, is_close};
pub use setting::{Setting, in_each, level_names, settings};
pub use solvers::{Reached, compare_solvers};
pub use walks::compare_walks;
pub use wrong_step::{WrongCells, expect_reached};
