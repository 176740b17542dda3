//! What the benchmarks share: the maps, the clock, and the binary.

#![forbid(unsafe_code)]

mod case;
mod clock;
mod process;

pub use case::Case;
pub use clock::{best_micros, best_of_each, geometric_mean, on_threads};
pub use process::{Workshop, run_quietly, wanted};
