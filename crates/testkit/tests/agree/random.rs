//! All solvers agree on random inputs.

use arbitrary::Unstructured;
use gridreach_check::compare::{Checked, require, settings};
use gridreach_check::inputs::{
    Sizes, any_size, arbitrary_input, arbitrary_input_in, input_strategy,
};
use gridreach_core::{Cell, Edge, Grid, Moves};
use gridreach_generate::{Rng, choose};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{
    Classes, Scene, Topic, any_scene, check_input, rotation, sized, try_property,
};
use proptest::prelude::{Strategy, any, prop, prop_oneof};
use proptest::sample::select;

pub(crate) fn inputs(problem: Problem) -> Checked<usize> {
    let inputs =
        (input_strategy(problem), select(&[RowStyle::Spaced, RowStyle::Packed]), 0..100_usize);
    try_property(120, inputs, |(input, style, case)| check_input(&input, style, &rotation(case)))
}

pub(crate) fn maps_with_any_rules() -> Checked<usize> {
    try_property(300, (any_scene(any_size()), 0..100_usize), |(scene, case)| {
        scene.check(Topic::Evidence, &rotation(case))
    })
}

/// Rooms of many tiles, long jumps, and totals past 16 bits.
pub(crate) fn routes() -> Checked<usize> {
    let sizes = (20..70_usize, 20..140_usize).prop_map(|(rows, cols)| sized(rows, cols));
    try_property(60, (any_scene(sizes), 0..100_usize), |(scene, case)| {
        // Most methods are for one start and few rules, so only every third case keeps them all.
        let starts = vec![scene.starts[0]];
        let simple =
            Scene { hazards: Vec::new(), clearance: 0.0, footprint: None, starts, ..scene.clone() };
        if case % 3 == 0 { scene } else { simple }.check(Topic::Routes, &rotation(case))
    })
}

pub(crate) fn classes() -> Checked<usize> {
    try_property(400, prop::collection::vec(any::<u8>(), 12), |bytes| {
        Classes::arbitrary(&mut Unstructured::new(&bytes)).unwrap().check(settings())
    })
}

pub(crate) fn repairs() -> Checked<usize> {
    let sizes = (1..5_usize, 1..6_usize).prop_map(|(rows, cols)| sized(rows, cols));
    try_property(300, any_scene(sizes), |scene| scene.check(Topic::Evidence, settings()))
}

pub(crate) fn questions() -> Checked<usize> {
    let sizes = prop_oneof![4 => (1..15_usize, 1..15_usize), 1 => (1..4_usize, 60..70_usize)];
    let scenes = any_scene(sizes.prop_map(|(rows, cols)| sized(rows, cols)));
    try_property(150, scenes, |scene| scene.check(Topic::Questions, settings()))
}

pub(crate) fn wide_walkers() -> Checked<usize> {
    try_property(
        150,
        (8..22_usize, 8..22_usize, 1..14_usize, any::<u64>()),
        |(rows, cols, walls, seed)| {
            let (rng, mut maze) = (&mut Rng::new(seed), Grid::full(sized(rows, cols)));
            choose(&maze, walls, rng).into_iter().for_each(|cell| maze.remove(cell));
            let ends = choose(&maze, 2, rng);
            let scene = Scene {
                edge: rng.pick(&[Edge::Open, Edge::Wall]),
                moves: rng.pick(Moves::ALL),
                targets: vec![ends[1]],
                ..Scene::plain(maze, ends[0])
            };
            scene.check(Topic::Widest, settings())
        },
    )
}

pub(crate) fn edited_maps() -> Checked<usize> {
    let sizes = prop_oneof![5 => (1..12_usize, 1..12_usize), 1 => (1..6_usize, 62..68_usize)];
    let scenes = any_scene(sizes.prop_map(|(rows, cols)| sized(rows, cols)));
    let script = prop::collection::vec(any::<u8>(), 4..360);
    try_property(200, (scenes, script, 0..2_usize), |(scene, script, case)| {
        let scene = scene.with_arbitrary_edits(&mut Unstructured::new(&script)).unwrap();
        scene.check(Topic::Edits, &[rotation(script.len())[case]])
    })
}

pub(crate) fn fuzzers_inputs() -> Checked<usize> {
    try_property(
        300,
        (prop::collection::vec(any::<u8>(), 0..60), select(Problem::ALL)),
        |(bytes, problem)| {
            let valid = arbitrary_input(&mut Unstructured::new(&bytes), problem).unwrap();
            require(valid.is_valid(), "the public arbitrary input", &valid, "a valid input")?;
            let input = arbitrary_input_in(&mut Unstructured::new(&bytes), problem, Sizes::Borders)
                .unwrap();
            check_input(&input, RowStyle::Spaced, &rotation(bytes.len()))
        },
    )
}

pub(crate) fn wide_clearances() -> Checked<usize> {
    try_property(
        30,
        (1..90_usize, 60..260_usize, 1..6_usize, 1.0..260.0, any::<u64>()),
        |(rows, cols, walls, clearance, seed)| {
            let mut maze = Grid::full(sized(rows, cols));
            choose(&maze, walls, &mut Rng::new(seed))
                .into_iter()
                .for_each(|cell| maze.remove(cell));
            let footprint = (seed % 3 == 0).then(|| sized(1 + walls * 2, clearance as usize));
            Scene { clearance, footprint, ..Scene::plain(maze, Cell::default()) }
                .check(Topic::Walks, &rotation(seed as usize))
        },
    )
}
