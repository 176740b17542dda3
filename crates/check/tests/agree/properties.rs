//! All solvers and readers agree on random inputs.

use gridreach::Cell;
use gridreach::cross_check::settings;
use gridreach_check::{Scene, Steering, check_bytes, check_input, damaged, dressed, reader_of};
use gridreach_generate::{Dice, Maze, Problem, Size, Spacing};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::strategies::{config, input, input_for, scene, size};

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn treasure(input in input_for(Problem::Treasure)) {
        check_input(&input, Spacing::Packed);
    }

    #[test]
    fn rats(input in input_for(Problem::Rats), spacing in select(vec![Spacing::Spaced, Spacing::Packed])) {
        check_input(&input, spacing);
    }

    #[test]
    fn gold(input in input_for(Problem::Gold)) {
        check_input(&input, Spacing::Packed);
    }

    #[test]
    fn any_map_with_any_rules(scene in scene(size())) {
        scene.check(&settings());
    }

    #[test]
    fn repairs_match_brute_force(scene in scene((1..5_usize, 1..6_usize).prop_map(|(rows, cols)| Size { rows, cols }))) {
        scene.check(&settings());
    }

    #[test]
    fn the_fuzzers_maps(bytes in prop::collection::vec(any::<u8>(), 0..60), problem in select(Problem::ALL)) {
        check_input(&Steering::new(&bytes).input(problem), Spacing::Spaced);
    }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn a_dressed_input_is_the_same_input(input in input(), seed: u64) {
        let problem = reader_of(input.problem);
        let clean = problem.read(input.text(Spacing::Spaced).as_bytes()).unwrap().value;
        let bytes = dressed(&input, &mut Dice::new(seed));
        let read = problem.read(&bytes[..]).map(|parsed| parsed.value).map_err(|error| error.to_string());
        prop_assert_eq!(read, Ok(clean), "{}", bytes.escape_ascii());
        if input.size().area() < 400 {
            check_bytes(problem, &bytes);
        }
    }

    #[test]
    fn a_damaged_input_is_refused(input in input(), seed: u64) {
        let bytes = damaged(&input, &mut Dice::new(seed));
        prop_assert_eq!(check_bytes(reader_of(input.problem), &bytes), None, "{}", bytes.escape_ascii());
    }

    #[test]
    fn a_stray_byte_fools_no_reader(input in input(), at: Index, byte in select(&b"0129 \n\r.XOtSPT,(\"\0\xff"[..])) {
        let mut bytes = input.text(Spacing::Spaced).into_bytes();
        if bytes.len() < 800 {
            *at.get_mut(&mut bytes) = byte;
            check_bytes(reader_of(input.problem), &bytes);
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn wide_clearance(rows in 1..9_usize, cols in 60..260_usize, walls in 1..4_usize, radius in 1.0..200.0, seed: u64) {
        let (size, dice) = (Size { rows, cols }, &mut Dice::new(seed));
        let mut maze = Maze::from_fn(size, |_| true);
        maze.choose(walls, dice).into_iter().for_each(|cell| maze.close(cell));
        Scene { clearance: radius, ..Scene::plain(maze, Cell::default()) }.check_walks(&[]);
    }

    /// The approximation shares its ways, so it beats a separate way to each point by far.
    #[test]
    fn many_regions_are_joined_cheaply(seed: u64) {
        let (size, dice) = (Size::square(24), &mut Dice::new(seed));
        let maze = Maze::noise(size, 0.4, dice);
        let points: Vec<Cell> = maze.choose(30, dice).iter().map(|at| Cell::new(at.row, at.col)).collect();
        let terrain = Scene::plain(maze, points[0]).terrain();
        let repair = terrain.connect(&points).unwrap();
        let alone = |point: &Cell| terrain.connect(&[points[0], *point]).unwrap().walls.len();
        prop_assert!(!repair.exact);
        prop_assert!(repair.walls.len() <= points.iter().map(alone).sum::<usize>() / 2);
    }
}
