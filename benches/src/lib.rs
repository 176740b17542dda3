//! What the benchmarks share: the maps, the clock, and the binary.

#![forbid(unsafe_code)]

mod case;
mod clock;
mod process;

pub use case::{Case, largest_region, square};
pub use clock::{best_micros, best_of_each, geometric_mean, on_threads};
pub use process::{BenchEnv, run_quietly, wanted};
