//! Questions beyond yes or no: regions, routes, distances, widths, chokepoints, keys and repairs.

pub(crate) mod bfs;
pub(crate) mod chokepoints;
mod clean;
pub(crate) mod clearance;
pub(crate) mod cost_map;
mod distance_transform;
pub(crate) mod distances;
pub(crate) mod gap;
pub(crate) mod keys;
pub(crate) mod measure;
pub(crate) mod ranking;
pub(crate) mod regions;
pub(crate) mod repair;
pub(crate) mod route;
pub(crate) mod value;
pub(crate) mod values;
pub(crate) mod widest;
