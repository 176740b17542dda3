//! A map with any rules, as a proptest strategy.

use gridreach_check::inputs::input_strategy;
use gridreach_core::{Cell, Edge, Moves, Size};
use gridreach_generate::{Input, Rng, Shape, noise};
use gridreach_parse::Problem;
use proptest::prelude::{Just, Strategy, any, prop, prop_oneof};
use proptest::sample::{Index, select};

use crate::{Scene, sized};

/// A map of one of `sizes` with any moves, costs, hazards, mask, clearance and footprint.
pub fn any_scene(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = Scene> {
    let cells = |count| prop::collection::vec(any::<[Index; 2]>(), count);
    let few_or_none = || prop_oneof![cells(0..1), cells(1..6)];
    let clearance = prop_oneof![4 => Just(0.0), 1 => select(vec![0.5, 1.0, 1.5, 2.0, 2.25, 3.0])];
    let maze = (sizes, prop::option::of(select(Shape::ALL)), 0.3..1.0, any::<u64>()).prop_map(
        |(size, shape, density, seed)| match shape {
            Some(shape) if seed % 2 == 0 => shape.draw(size, seed),
            _ => noise(size, density, &mut Rng::new(seed)),
        },
    );
    let costs = prop::collection::vec(select(vec![1, 1, 2, 2, 3, 3, 9, 9, 255, 255, 0]), 1..12);
    let costs = prop_oneof![2 => Just(Vec::new()), 1 => costs];
    let footprint = prop::option::weighted(
        0.15,
        (1..4_usize, 1..5_usize).prop_map(|(rows, cols)| sized(rows, cols)),
    );
    let rules =
        (select(Moves::ALL), costs, clearance, footprint, select(&[Edge::Open, Edge::Wall]));
    let points =
        [few_or_none().boxed(), few_or_none().boxed(), cells(1..3).boxed(), cells(0..11).boxed()];
    (maze, rules, points).prop_map(|(maze, (moves, costs, clearance, footprint, edge), points)| {
        let size = maze.size();
        let place =
            |[row, col]: [Index; 2]| Cell::new(row.index(size.rows()), col.index(size.cols()));
        let [hazards, masked, starts, targets] =
            points.map(|cells| cells.into_iter().map(place).collect());
        let edits = Vec::new();
        Scene {
            maze,
            hazards,
            masked,
            costs,
            moves,
            clearance,
            footprint,
            edge,
            starts,
            targets,
            edits,
        }
    })
}

/// An input for any of the three problems.
pub fn any_input() -> impl Strategy<Value = Input> {
    select(Problem::ALL).prop_flat_map(input_strategy)
}
