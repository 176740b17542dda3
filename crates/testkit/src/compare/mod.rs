//! The comparisons with the reference that only our own tests make. Those that users can run too,
//! with `--solver all`, are in `gridreach_check::compare`.

pub(crate) mod chokepoints;
pub(crate) mod cleaning;
pub(crate) mod evidence;
pub(crate) mod methods;
pub(crate) mod reverse_field;
pub(crate) mod widest;
