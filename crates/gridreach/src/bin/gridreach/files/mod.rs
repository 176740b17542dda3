//! Reading inputs and saving outputs.

pub(crate) mod endings;
pub(crate) mod input;
pub(crate) mod save;
