//! Every small case, and small awkward ones at every offset.

use gridreach_check::compare::{level_names, rotation};
use gridreach_core::{Cell, Edge, Grid, Moves, Size};
use gridreach_generate::{Input, Rng, every_input, sizes_of_area};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{OrFail, Scene, announce, check_input, sized};
use rayon::prelude::*;

fn check_every_pattern(size: Size) -> usize {
    let check = |pattern: usize| {
        let maze =
            Grid::from_fn(size, |cell| pattern >> (cell.row * size.cols() + cell.col) & 1 == 1);
        let start = maze.cells().nth(pattern / 3 % maze.count().max(1) as usize);
        let mut scene = Scene::plain(maze, start.unwrap_or_default());
        [Moves::Four, Moves::Eight].into_iter().try_for_each(|moves| {
            scene.moves = moves;
            // The second setting has strips of two rows, so that even these maps have seams.
            scene.check_walks(
                &[rotation(pattern)[0], rotation(0)[1]][..if size.rows() > 2 { 2 } else { 1 }],
            )
        })
    };
    let patterns = 0..1_usize << size.area();
    patterns.clone().into_par_iter().try_for_each(check).or_fail();
    patterns.len()
}

#[test]
fn every_wall_pattern_of_up_to_16_cells() {
    let count = (1..=16).flat_map(sizes_of_area).map(check_every_pattern).sum();
    assert_eq!(count, 576_650);
    announce(count, format_args!("wall patterns, with {}", level_names()));
}

#[test]
fn further_questions_on_every_wall_pattern_of_up_to_12_cells() {
    let sizes = (1..=12).flat_map(sizes_of_area);
    let cases: Vec<_> = sizes
        .flat_map(|size| (0..1_usize << size.area()).map(move |pattern| (size, pattern)))
        .collect();
    let check = |&(size, pattern): &(Size, usize)| {
        let maze =
            Grid::from_fn(size, |cell| pattern >> (cell.row * size.cols() + cell.col) & 1 == 1);
        let rng = &mut Rng::new(pattern as u64);
        let cells: Vec<Cell> = size.cells().collect();
        let (start, edge) = (rng.pick(&cells), rng.pick(&[Edge::Open, Edge::Wall]));
        let targets = (0..=rng.below(6)).map(|_| rng.pick(&cells)).collect();
        let scene = Scene { targets, edge, ..Scene::plain(maze, start) };
        [Moves::Four, Moves::Eight].into_iter().try_for_each(|moves| {
            Scene { moves, ..scene.clone() }.check_further_questions(&rotation(pattern))
        })
    };
    cases.par_iter().try_for_each(check).or_fail();
    announce(cases.len(), "wall patterns, for chokepoints, widths, cleaning and keys");
}

#[test]
#[ignore = "takes up to half an hour"]
fn every_wall_pattern_up_to_5_by_5() {
    let sizes = [sized(4, 5), sized(5, 4), sized(5, 5)];
    assert_eq!(sizes.map(check_every_pattern), [1 << 20, 1 << 20, 1 << 25]);
}

#[test]
fn every_valid_input_of_a_few_cells() {
    let count = |problem, max_area| {
        let sizes = (1..=max_area).flat_map(sizes_of_area);
        let sizes = sizes.filter(|size| problem != Problem::Rats || size.rows() == size.cols());
        let inputs = sizes.flat_map(|size| every_input(problem, size));
        let check = |(case, input): (usize, Input)| {
            check_input(&input, RowStyle::Spaced, &rotation(case)).map(|()| 1)
        };
        let count =
            inputs.enumerate().par_bridge().map(check).try_reduce(|| 0, |a, b| Ok(a + b)).or_fail();
        announce(count, format_args!("tiny {problem} inputs"));
        count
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
    let checked = (0..=130_usize).into_par_iter().try_for_each(|left| {
        for (index, pattern) in AWKWARD.iter().enumerate() {
            for top in 0..=8 {
                let size = sized(top + pattern.len() + left % 2, left + pattern[0].len() + top % 3);
                let symbol = |at: Cell| {
                    pattern.get(at.row.checked_sub(top)?)?.as_bytes().get(at.col.checked_sub(left)?)
                };
                for (moves, outside) in
                    [(Moves::Four, b'#'), (Moves::Eight, b'#'), (Moves::Four, b'.')]
                {
                    // On open ground, the pattern is drawn in walls.
                    let maze =
                        Grid::from_fn(size, |at| (symbol(at) == Some(&b'.')) != (outside == b'.'));
                    let start = Cell::new(top, left + pattern[0].find('.').unwrap());
                    let scene = Scene { moves, ..Scene::plain(maze, start) };
                    scene.check_walks(&rotation(left + top + index))?;
                }
            }
        }
        Ok(())
    });
    checked.or_fail();
}
