//! One module for each command.

pub(crate) mod connect;
pub(crate) mod generate;
#[cfg(target_os = "linux")]
pub(crate) mod limited;
pub(crate) mod manual;
pub(crate) mod path;
pub(crate) mod reach;
pub(crate) mod regions;
pub(crate) mod solve;
pub(crate) mod stress;
mod stress_report;
mod suite;
pub(crate) mod validate;
