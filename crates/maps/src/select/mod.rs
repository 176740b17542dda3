//! Naming cells by what they hold: legends, hazards, costs and points, and the check for typos in
//! them.

pub(crate) mod costs;
pub(crate) mod legend;
pub(crate) mod selector;
pub(crate) mod token;
pub(crate) mod validation;
