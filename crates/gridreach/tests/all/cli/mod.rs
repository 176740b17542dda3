//! The binary, as users run it.

mod files;
#[cfg(unix)]
mod levels;
mod manual;
mod maps;
#[cfg(target_os = "linux")]
mod mishaps;
mod problems;
mod questions;
pub(crate) mod run;
#[cfg(unix)]
mod stress;
mod stress_grid;
mod terms;
