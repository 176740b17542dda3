//! Strategies for proptest.

use arbitrary::Unstructured;
use gridreach_check::inputs::input_strategy;
use gridreach_core::Size;
use gridreach_generate::Input;
use gridreach_parse::Problem;
use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::select;

use crate::Scene;

/// More bytes than any scene takes.
const BYTES_FOR_A_SCENE: usize = 170;

/// A map of one of `sizes` with any moves, costs, hazards, mask, clearance and footprint.
pub fn any_scene(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = Scene> {
    (sizes, vec(any::<u8>(), BYTES_FOR_A_SCENE)).prop_map(|(size, bytes)| {
        Scene::arbitrary(&mut Unstructured::new(&bytes), size).expect("any bytes make a scene")
    })
}

/// An input for any of the three problems.
pub fn any_input() -> impl Strategy<Value = Input> {
    select(Problem::ALL).prop_flat_map(input_strategy)
}
