//! One module for each command.

pub(crate) mod chokepoints;
pub(crate) mod clean;
pub(crate) mod connect;
pub(crate) mod distances;
pub(crate) mod generate;
pub(crate) mod manual;
pub(crate) mod path;
pub(crate) mod reach;
pub(crate) mod regions;
pub(crate) mod solve;
pub(crate) mod stress;
mod suite;
pub(crate) mod validate;
pub(crate) mod widest;
