//! Tests of the solvers that do not rest on the reference, and of the cross-check itself.

mod laws;
mod reports;
mod rulings;
mod strategies;
