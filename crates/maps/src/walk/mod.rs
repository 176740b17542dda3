//! What a walker may enter: masks, clearance, thin walls and water.

pub(crate) mod clearance;
pub(crate) mod cuts;
pub(crate) mod fences;
pub(crate) mod grounds;
pub(crate) mod open;
