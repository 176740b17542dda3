//! Checks solvers against the reference: gridreach's own, and anybody else's.
//!
//! This is an inner crate of `gridreach`, which re-exports its stable part.

#![forbid(unsafe_code)]

pub mod compare;
pub mod inputs;
#[cfg(feature = "stress")]
pub mod stress;
