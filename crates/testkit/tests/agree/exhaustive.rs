//! Every small case, and small awkward ones at every offset.

use gridreach_check::compare::{Checked, rotation};
use gridreach_core::{Cell, Edge, Grid, Moves, Size};
use gridreach_generate::{Input, Rng, every_input, sizes_of_area};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{OrFail, Scene, check_input, sized};
use rayon::prelude::*;

/// Every valid input of up to `max_area` cells, of which there must be `expected`.
pub(crate) fn inputs(problem: Problem, max_area: usize, expected: usize) -> usize {
    let sizes = (1..=max_area).flat_map(sizes_of_area);
    let sizes = sizes.filter(|size| problem != Problem::Rats || size.rows() == size.cols());
    let count = check_inputs(sizes.flat_map(|size| every_input(problem, size)).collect());
    assert_eq!(count, expected);
    count
}

pub(crate) fn some_rats_inputs() -> usize {
    let sample = every_input(Problem::Rats, sized(3, 3)).step_by(20).collect();
    inputs(Problem::Rats, 4, 109) + check_inputs(sample)
}

fn check_inputs(inputs: Vec<Input>) -> usize {
    let check = |(case, input)| check_input(input, RowStyle::Spaced, &rotation(case));
    inputs.par_iter().enumerate().try_for_each(check).or_fail();
    inputs.len()
}

/// Calls `check` with each pattern of walls on each of `sizes`, and with the pattern's number.
fn each_pattern(sizes: impl Iterator<Item = Size>, check: fn(Grid, usize) -> Checked) -> usize {
    let mut count = 0;
    for size in sizes {
        let maze = |pattern: usize| {
            Grid::from_fn(size, |cell| pattern >> (cell.row * size.cols() + cell.col) & 1 == 1)
        };
        let patterns = 0..1_usize << size.area();
        count += patterns.len();
        patterns.into_par_iter().try_for_each(|pattern| check(maze(pattern), pattern)).or_fail();
    }
    count
}

pub(crate) fn walls(max_area: usize) -> usize {
    each_pattern((1..=max_area).flat_map(sizes_of_area), check_walks)
}

pub(crate) fn walls_up_to_5x5() -> usize {
    each_pattern([sized(4, 5), sized(5, 4), sized(5, 5)].into_iter(), check_walks)
}

fn check_walks(maze: Grid, pattern: usize) -> Checked {
    // The second setting has strips of two rows, so that even these maps have seams.
    let settings = [rotation(pattern)[0], rotation(0)[1]];
    let settings = if maze.size().rows() > 2 { &settings[..] } else { &settings[..1] };
    let start = maze.cells().nth(pattern / 3 % maze.count().max(1) as usize);
    let mut scene = Scene::plain(maze, start.unwrap_or_default());
    for moves in [Moves::Four, Moves::Eight] {
        scene.moves = moves;
        scene.check_walks(settings)?;
    }
    Ok(())
}

pub(crate) fn questions(max_area: usize) -> usize {
    each_pattern((1..=max_area).flat_map(sizes_of_area), |maze, pattern| {
        let rng = &mut Rng::new(pattern as u64);
        let cells: Vec<Cell> = maze.size().cells().collect();
        let (start, edge) = (rng.pick(&cells), rng.pick(&[Edge::Open, Edge::Wall]));
        let targets = (0..=rng.below(6)).map(|_| rng.pick(&cells)).collect();
        let mut scene = Scene { targets, edge, ..Scene::plain(maze, start) };
        for moves in [Moves::Four, Moves::Eight] {
            scene.moves = moves;
            scene.check_further_questions(&[rotation(pattern)[pattern / 16 % 2]])?;
        }
        Ok(())
    })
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
pub(crate) fn awkward_at_borders() -> usize {
    awkward((3..=8).chain(59..=64).collect(), &[0, 1, 4, 5, 6, 7])
}

pub(crate) fn awkward_everywhere() -> usize {
    awkward((0..=130).collect(), &[0, 1, 2, 3, 4, 5, 6, 7, 8])
}

fn awkward(lefts: Vec<usize>, tops: &[usize]) -> usize {
    let check = |&left: &usize| {
        for (index, pattern) in AWKWARD.iter().enumerate() {
            for &top in tops {
                check_pattern(pattern, Cell::new(top, left), left + top + index)?;
            }
        }
        Ok(())
    };
    lefts.par_iter().try_for_each(check).or_fail();
    lefts.len() * tops.len() * AWKWARD.len()
}

/// Checks `pattern` as floor among walls, and as walls on open ground.
fn check_pattern(pattern: &[&str], corner: Cell, case: usize) -> Checked {
    let Cell { row: top, col: left } = corner;
    let size = sized(top + pattern.len() + left % 2, left + pattern[0].len() + top % 3);
    let symbol =
        |at: Cell| pattern.get(at.row.checked_sub(top)?)?.as_bytes().get(at.col.checked_sub(left)?);
    let drawn = Grid::from_fn(size, |at| symbol(at) == Some(&b'.'));
    let start = Cell::new(top, left + pattern[0].find('.').unwrap());
    for (moves, maze) in [
        (Moves::Four, drawn.clone()),
        (Moves::Eight, drawn.clone()),
        (Moves::Four, drawn.complement()),
    ] {
        Scene { moves, ..Scene::plain(maze, start) }.check_walks(&rotation(case))?;
    }
    Ok(())
}
