//! Signals, memory and threads.

pub(crate) mod interrupt;
pub(crate) mod memory;
pub(crate) mod threads;
