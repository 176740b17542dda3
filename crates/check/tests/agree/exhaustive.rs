//! Every small case, and small awkward ones at every offset.

use std::io::Write;

use gridreach::cross_check::level_names;
use gridreach::{Cell, Moves};
use gridreach_check::{Scene, check_bytes_in, reader_of, settings_for};
use gridreach_generate::{
    self as generate, Maze, Problem, Size, Spacing, every_input, sizes_of_area,
};
use rayon::prelude::*;

fn check_every_pattern(size: Size) -> usize {
    let check = |pattern: usize| {
        let maze =
            Maze::from_fn(size, |cell| pattern >> (cell.row * size.cols + cell.col) & 1 == 1);
        let start =
            size.cells().filter(|&cell| maze.is_open(cell)).nth(pattern / 3 % maze.count().max(1));
        let mut scene =
            Scene::plain(maze, start.map(|at| Cell::new(at.row, at.col)).unwrap_or_default());
        for moves in [Moves::Four, Moves::Eight] {
            scene.moves = moves;
            // The second setting has strips of two rows, so that even these maps have seams.
            scene.check_walks(&[settings_for(pattern)[0], settings_for(0)[1]]);
        }
    };
    (0..1_usize << size.area()).into_par_iter().map(check).count()
}

#[test]
fn every_wall_pattern_of_up_to_16_cells() {
    // Past the test runner's capture, so that every run says what it covered.
    writeln!(std::io::stderr(), "instruction sets checked: {}", level_names()).unwrap();
    assert_eq!((1..=16).flat_map(sizes_of_area).map(check_every_pattern).sum::<usize>(), 576_650);
}

#[test]
#[ignore = "takes up to half an hour"]
fn every_wall_pattern_up_to_5_by_5() {
    let sizes = [Size { rows: 4, cols: 5 }, Size { rows: 5, cols: 4 }, Size::square(5)];
    assert_eq!(sizes.map(check_every_pattern), [1 << 20, 1 << 20, 1 << 25]);
}

#[test]
fn every_valid_input_of_a_few_cells() {
    let count = |problem, max_area| {
        let sizes = (1..=max_area).flat_map(sizes_of_area);
        let sizes = sizes.filter(|size| problem != Problem::Rats || size.rows == size.cols);
        let inputs = sizes.flat_map(|size| every_input(problem, size));
        let check = |(case, input): (usize, generate::Input)| {
            let text = input.text(Spacing::Spaced);
            assert!(
                check_bytes_in(reader_of(problem), text.as_bytes(), &settings_for(case)).is_some(),
                "{text}"
            );
        };
        inputs.enumerate().par_bridge().map(check).count()
    };
    assert_eq!(count(Problem::Treasure, 7), 17_239);
    assert_eq!(count(Problem::Gold, 8), 25_485);
    assert_eq!(count(Problem::Rats, 9), 59_158);
}

const AWKWARD: [&[&str]; 6] = [
    &[".#.", ".#.", "..."],
    &["...", ".#.", ".#."],
    &[".#", "#."],
    &["#.", ".#"],
    &[".....", "####.", "...#.", ".###.", "....."],
    &["..#..", ".#.#.", ".#.#.", ".#.#.", "..#.."],
];

/// Tiles are 8 cells square, words 64 wide, and the forced strips 2 and 6 rows high.
#[test]
fn awkward_patterns_across_every_border() {
    (0..=130_usize).into_par_iter().for_each(|left| {
        for (index, pattern) in AWKWARD.iter().enumerate() {
            for top in 0..=8 {
                let size = Size {
                    rows: top + pattern.len() + left % 2,
                    cols: left + pattern[0].len() + top % 3,
                };
                let symbol = |at: generate::Cell| {
                    pattern.get(at.row.checked_sub(top)?)?.as_bytes().get(at.col.checked_sub(left)?)
                };
                for (moves, outside) in
                    [(Moves::Four, b'#'), (Moves::Eight, b'#'), (Moves::Four, b'.')]
                {
                    // On open ground, the pattern is drawn in walls.
                    let maze =
                        Maze::from_fn(size, |at| (symbol(at) == Some(&b'.')) != (outside == b'.'));
                    let start = Cell::new(top, left + pattern[0].find('.').unwrap());
                    let scene = Scene { moves, ..Scene::plain(maze, start) };
                    scene.check_walks(&settings_for(left + top + index));
                }
            }
        }
    });
}
