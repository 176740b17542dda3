//! All solvers agree with the reference. One binary, so that it links once.

mod exhaustive;
mod hard_inputs;
mod laws;
mod properties;
mod reports;
