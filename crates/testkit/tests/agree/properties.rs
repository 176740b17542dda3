//! All solvers agree on random inputs.

use std::cell::Cell as Counter;

use arbitrary::Unstructured;
use gridreach_check::compare::{compare_widest, require, rotation, settings};
use gridreach_check::inputs::{
    Sizes, any_size, arbitrary_input, arbitrary_input_in, input_strategy, noisy, shaped,
};
use gridreach_core::{Cell, CellKind, Edge, Grid, Moves};
use gridreach_generate::{Rng, choose, noise};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{Scene, announce, answer, any_scene, check_input, property, sized};
use proptest::prelude::{Strategy, any, prop, prop_oneof};
use proptest::sample::{Index, select};

#[test]
fn each_problem() {
    for &problem in Problem::ALL {
        let inputs = (input_strategy(problem), select(&[RowStyle::Spaced, RowStyle::Packed]));
        let cases = property(200, inputs, |(input, style)| check_input(&input, style, settings()));
        announce(cases, format_args!("random {problem} inputs"));
    }
}

#[test]
fn each_strategy_yields_at_least_a_quarter_of_each_answer() {
    for &problem in Problem::ALL {
        for (name, strategy) in
            [("noisy", noisy(problem).boxed()), ("shaped", shaped(problem).boxed())]
        {
            let yes = Counter::new(0);
            let cases = property(400, strategy, |input| {
                yes.set(yes.get() + usize::from(answer(&input)));
                require(input.is_valid(), "the strategy", &input, "a valid input")
            });
            assert!(
                (cases / 4..=cases * 3 / 4).contains(&yes.get()),
                "{name} {problem} gave {yes:?} in {cases}"
            );
        }
    }
}

#[test]
fn any_map_with_any_rules() {
    announce(
        property(300, any_scene(any_size()), |scene| scene.check(settings())),
        "maps with hazards and clearance",
    );
}

#[test]
fn repairs_match_brute_force() {
    let sizes = (1..5_usize, 1..6_usize).prop_map(|(rows, cols)| sized(rows, cols));
    property(300, any_scene(sizes), |scene| scene.check(settings()));
}

#[test]
fn further_questions_match_brute_force() {
    let sizes = prop_oneof![4 => (1..15_usize, 1..15_usize), 1 => (1..4_usize, 60..70_usize)];
    let scenes = any_scene(sizes.prop_map(|(rows, cols)| sized(rows, cols)));
    announce(
        property(250, scenes, |scene| scene.check_further_questions(settings())),
        "maps, for chokepoints, widths, cleaning and keys",
    );
}

#[test]
fn wide_walkers_between_sparse_walls() {
    property(
        150,
        (8..22_usize, 8..22_usize, 1..14_usize, any::<u64>()),
        |(rows, cols, walls, seed)| {
            let (rng, mut maze) = (&mut Rng::new(seed), Grid::full(sized(rows, cols)));
            choose(&maze, walls, rng).into_iter().for_each(|cell| maze.remove(cell));
            let ends = choose(&maze, 2, rng);
            let scene = Scene {
                edge: rng.pick(&[Edge::Open, Edge::Wall]),
                moves: rng.pick(&[Moves::Four, Moves::Eight]),
                ..Scene::plain(maze, ends[0])
            };
            compare_widest(&scene.terrain(), &scene.map(), &ends[..1], &ends[1..], settings())
        },
    );
}

#[test]
fn setting_cells_is_building_anew() {
    let kinds = select(&[CellKind::Floor, CellKind::Wall, CellKind::Hazard]);
    let edits = prop::collection::vec((any::<[Index; 2]>(), kinds), 1..12);
    let sizes = (1..12_usize, 1..70_usize).prop_map(|(rows, cols)| sized(rows, cols));
    property(500, (any_scene(sizes), edits), |(scene, edits)| {
        let size = scene.maze.size();
        let place = |([row, col], kind): ([Index; 2], _)| {
            (Cell::new(row.index(size.rows()), col.index(size.cols())), kind)
        };
        scene.check_edits(&edits.into_iter().map(place).collect::<Vec<_>>(), &settings()[..1])
    });
}

#[test]
fn the_fuzzers_inputs() {
    property(
        300,
        (prop::collection::vec(any::<u8>(), 0..60), select(Problem::ALL)),
        |(bytes, problem)| {
            let valid = arbitrary_input(&mut Unstructured::new(&bytes), problem).unwrap();
            require(valid.is_valid(), "the public arbitrary input", &valid, "a valid input")?;
            let input = arbitrary_input_in(&mut Unstructured::new(&bytes), problem, Sizes::Borders)
                .unwrap();
            check_input(&input, RowStyle::Spaced, settings())
        },
    );
}

#[test]
fn wide_clearance() {
    property(
        60,
        (1..90_usize, 60..260_usize, 1..6_usize, 1.0..260.0, any::<u64>()),
        |(rows, cols, walls, clearance, seed)| {
            let mut maze = Grid::full(sized(rows, cols));
            choose(&maze, walls, &mut Rng::new(seed))
                .into_iter()
                .for_each(|cell| maze.remove(cell));
            Scene { clearance, ..Scene::plain(maze, Cell::default()) }
                .check_walks(&rotation(seed as usize))
        },
    );
}

/// The approximation shares its ways, so it beats a separate way to each point by far.
#[test]
fn many_regions_are_joined_cheaply() {
    property(60, any::<u64>(), |seed| {
        let rng = &mut Rng::new(seed);
        let maze = noise(sized(24, 24), 0.4, rng);
        let points = choose(&maze, 30, rng);
        let terrain = Scene::plain(maze, points[0]).terrain();
        let repair = terrain.connect(&points).unwrap();
        let alone: usize = points
            .iter()
            .map(|&point| terrain.connect(&[points[0], point]).unwrap().walls.len())
            .sum();
        require(
            !repair.exact && repair.walls.len() <= alone / 2,
            "the repair",
            &repair,
            format_args!("at most half of {alone} walls"),
        )
    });
}
