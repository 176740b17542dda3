//! Every test of the library, in one binary so that it links once.

mod exhaustive;
mod generator;
mod hard_inputs;
mod images;
mod laws;
mod properties;
mod refusals;
mod strategies;
mod text_maps;
mod validation;
