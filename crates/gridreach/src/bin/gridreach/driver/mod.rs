//! The one path of every command: load each input, ask, print the answer, and give the exit status.

pub(crate) mod error;
pub(crate) mod expect;
pub(crate) mod output;
pub(crate) mod status;
