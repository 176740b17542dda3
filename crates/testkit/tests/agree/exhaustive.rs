//! Every small case, and small awkward ones at every offset.

use gridreach_check::compare::Checked;
use gridreach_core::{Cell, Edge, Grid, Moves, Size};
use gridreach_generate::{Input, Rng, every_input, sizes_of_area};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{Scene, Topic, check_input, rotation, sized};

use crate::each_case;

/// Every valid input of up to `max_area` cells, of which there must be `expected`.
pub(crate) fn inputs(problem: Problem, max_area: usize, expected: usize) -> Checked<usize> {
    let sizes = (1..=max_area).flat_map(sizes_of_area);
    let sizes = sizes.filter(|size| problem != Problem::Rats || size.rows() == size.cols());
    let count = check_inputs(sizes.flat_map(|size| every_input(problem, size)).collect())?;
    assert_eq!(count, expected);
    Ok(count)
}

pub(crate) fn some_rats_inputs() -> Checked<usize> {
    let sample = every_input(Problem::Rats, sized(3, 3)).step_by(20).collect();
    Ok(inputs(Problem::Rats, 4, 109)? + check_inputs(sample)?)
}

fn check_inputs(inputs: Vec<Input>) -> Checked<usize> {
    each_case(inputs.len(), |case| check_input(&inputs[case], RowStyle::Spaced, &rotation(case)))
}

/// Calls `check` with each pattern of walls on each of `sizes`, and with the pattern's number.
fn each_pattern(
    sizes: impl Iterator<Item = Size>,
    check: fn(Grid, usize) -> Checked,
) -> Checked<usize> {
    let mut count = 0;
    for size in sizes {
        let maze = |pattern: usize| {
            Grid::from_fn(size, |cell| pattern >> (cell.row * size.cols() + cell.col) & 1 == 1)
        };
        count += each_case(1 << size.area(), |pattern| check(maze(pattern), pattern))?;
    }
    Ok(count)
}

pub(crate) fn walls(max_area: usize) -> Checked<usize> {
    each_pattern((1..=max_area).flat_map(sizes_of_area), check_walks)
}

pub(crate) fn walls_up_to_5x5() -> Checked<usize> {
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
        scene.check(Topic::Walks, settings)?;
    }
    Ok(())
}

pub(crate) fn questions(max_area: usize) -> Checked<usize> {
    each_pattern((1..=max_area).flat_map(sizes_of_area), |maze, pattern| {
        let rng = &mut Rng::new(pattern as u64);
        let cells: Vec<Cell> = maze.size().cells().collect();
        let (start, edge) = (rng.pick(&cells), rng.pick(&[Edge::Open, Edge::Wall]));
        let targets = (0..=rng.below(6)).map(|_| rng.pick(&cells)).collect();
        let mut scene = Scene { targets, edge, ..Scene::plain(maze, start) };
        for moves in [Moves::Four, Moves::Eight] {
            scene.moves = moves;
            scene.check(Topic::Questions, &[rotation(pattern)[pattern / 16 % 2]])?;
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
pub(crate) fn awkward_at_borders() -> Checked<usize> {
    awkward((3..=8).chain(59..=64).collect(), &[0, 1, 4, 5, 6, 7])
}

pub(crate) fn awkward_everywhere() -> Checked<usize> {
    awkward((0..=130).collect(), &[0, 1, 2, 3, 4, 5, 6, 7, 8])
}

fn awkward(lefts: Vec<usize>, tops: &[usize]) -> Checked<usize> {
    let mut corners = Vec::new();
    for left in lefts {
        corners.extend(tops.iter().map(|&top| Cell::new(top, left)));
    }
    each_case(corners.len() * AWKWARD.len(), |case| {
        let (corner, index) = (corners[case / AWKWARD.len()], case % AWKWARD.len());
        check_pattern(AWKWARD[index], corner, corner.col + corner.row + index)
    })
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
        Scene { moves, ..Scene::plain(maze, start) }.check(Topic::Walks, &rotation(case))?;
    }
    Ok(())
}
