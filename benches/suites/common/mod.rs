//! What the benchmarks share: the maps, the clock, and the binary.

#![allow(dead_code, unused_imports, reason = "each benchmark uses a part of it")]

mod case;
pub(crate) mod chart;
mod clock;
pub(crate) mod flat_search;
pub(crate) mod maps;
mod process;
mod speed_up;
pub(crate) mod timing;

pub(crate) use case::{Case, largest_region, square};
pub(crate) use clock::{
    TURN, best_micros, best_of_each, best_turns, geometric_mean, on_threads, pass, turn,
};
pub(crate) use process::{BenchEnv, run_quietly, wanted};
pub(crate) use speed_up::SpeedUp;
