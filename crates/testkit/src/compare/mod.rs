//! The comparisons with the reference that only our own tests make. Those that users can run too,
//! with `--solver all`, are in `gridreach_check::compare`.

/// Cells on which a wall would split a region.
pub(crate) mod chokepoints;
/// Removing small regions and filling holes.
pub(crate) mod cleaning;
/// The routes and repairs that explain an answer.
pub(crate) mod evidence;
/// Each method for routes and distances, forced.
pub(crate) mod methods;
/// Distances to a goal, and not from a start.
pub(crate) mod reverse_field;
/// The largest walker that gets through.
pub(crate) mod widest;
