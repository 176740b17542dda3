//! The methods of search.

pub(crate) mod best_first;
pub(crate) mod breadth_first;
pub(crate) mod corridors;
pub(crate) mod direct;
pub(crate) mod fast_sweep;
pub(crate) mod hadlock;
pub(crate) mod jump_point;
