//! The options that several commands share.

pub(crate) mod beside;
pub(crate) mod expect;
pub(crate) mod map;
pub(crate) mod output;
pub(crate) mod values;
