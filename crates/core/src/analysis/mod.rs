//! Questions beyond yes or no: regions, widths, chokepoints, keys and repairs.

pub(crate) mod chokepoints;
mod clean;
pub(crate) mod clearance;
pub(crate) mod distance_transform;
pub(crate) mod gap;
pub(crate) mod keys;
pub(crate) mod lanes;
pub(crate) mod ranking;
pub(crate) mod regions;
pub(crate) mod repair;
pub(crate) mod tracker;
pub(crate) mod values;
pub(crate) mod widest;
