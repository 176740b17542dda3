//! Points as a user writes them, and the cells that they name on a map.

pub(crate) mod frame;
pub(crate) mod location;
pub(crate) mod locator;
pub(crate) mod point;
pub(crate) mod waypoint;
