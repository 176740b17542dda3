//! The options that several commands share.

pub(crate) mod beside;
pub(crate) mod map;
pub(crate) mod values;
