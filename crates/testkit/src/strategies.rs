//! A map with any rules, as a proptest strategy.

use gridreach_core::{Cell, Edge, Moves, Size};
use gridreach_generate::{Rng, Shape, noise};
use proptest::prelude::{Just, Strategy, any, prop, prop_oneof};
use proptest::sample::{Index, select};

use crate::Scene;

/// A map of one of `sizes` with any moves, costs, hazards, mask and clearance.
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
    (
        maze,
        (select(Moves::ALL), prop_oneof![2 => Just(Vec::new()), 1 => prop::collection::vec(select(vec![1, 2, 3, 9, 255]), 1..12)]),
        clearance,
        few_or_none(),
        few_or_none(),
        cells(1..3),
        cells(0..11),
        select(vec![Edge::Open, Edge::Wall]),
    )
        .prop_map(|(maze, (moves, costs), clearance, hazards, masked, starts, targets, edge)| {
            let size = maze.size();
            let place =
                |[row, col]: &[Index; 2]| Cell::new(row.index(size.rows()), col.index(size.cols()));
            let [hazards, masked, starts, targets] =
                [hazards, masked, starts, targets].map(|cells| cells.iter().map(place).collect());

            Scene { maze, hazards, masked, costs, moves, clearance, edge, starts, targets }
        })
}
