//! Making a failing input smaller: large cuts first, then single rows, columns, rats and walls.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use gridreach_core::{Cell, Grid, Need, Size};
use gridreach_generate::Input;

/// Up to this side, a square maze is tried without each row together with each column.
const EVERY_PAIR_SIDE: usize = 12;

/// What became of a smaller input.
pub(crate) enum Outcome {
    StillFails,
    Passes,
    OutOfTime,
}

/// Offers `attempt` ever simpler valid inputs, and says whether it got to the end in time.
pub(crate) fn shrink<E>(
    mut best: Input,
    mut attempt: impl FnMut(&Input) -> Result<Outcome, E>,
) -> Result<bool, E> {
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    'smaller: loop {
        let current = best.clone();
        for candidate in candidates(&current).filter(Input::is_valid) {
            if !tried.insert(hasher.hash_one(&candidate)) {
                continue;
            }
            match attempt(&candidate)? {
                Outcome::StillFails => {
                    best = candidate;
                    continue 'smaller;
                }
                Outcome::Passes => {}
                Outcome::OutOfTime => return Ok(false),
            }
        }
        return Ok(true);
    }
}

/// Each round halves the size of every kind of cut.
fn candidates(input: &Input) -> impl Iterator<Item = Input> {
    let (rows, cols) = (input.size().rows(), input.size().cols());
    let walls: Vec<Cell> =
        input.size().cells().filter(|&cell| !input.maze.contains(cell)).collect();
    let rounds = (rows * cols).next_power_of_two().ilog2();
    (0..=rounds).flat_map(move |round| {
        let cuts: Vec<[Range<usize>; 2]> = if input.problem.statement().square {
            pieces(rows, round)
                .flat_map(|down| pieces(cols, round).map(move |across| [down.clone(), across]))
                .filter(|[down, across]| {
                    down.len() == across.len()
                        && (rows <= EVERY_PAIR_SIDE || round < 3 || down == across)
                })
                .collect()
        } else {
            pieces(rows, round)
                .map(|down| [down, 0..0])
                .chain(pieces(cols, round).map(|across| [0..0, across]))
                .collect()
        };
        let smaller = cuts.into_iter().filter_map(|[down, across]| without(input, down, across));
        let fewer_targets = pieces(input.targets.len(), round).map(|piece| {
            let mut fewer = input.clone();
            fewer.targets.drain(piece);
            fewer
        });
        let walls = walls.clone();
        let fewer_walls = pieces(walls.len(), round).map(move |piece| {
            let mut opened = input.clone();
            walls[piece].iter().for_each(|&wall| opened.maze.insert(wall));
            opened
        });
        smaller.chain(fewer_targets).chain(fewer_walls)
    })
}

/// `0..length` in `2^round` pieces, last first; nothing once an earlier round had single items.
fn pieces(length: usize, round: u32) -> impl Iterator<Item = Range<usize>> {
    let done = round > 0 && length.div_ceil(1 << (round - 1)) <= 1;
    let step = length.div_ceil(1 << round).max(1);
    (0..if done { 0 } else { length })
        .step_by(step)
        .rev()
        .map(move |first| first..length.min(first + step))
}

/// `input` without some rows and columns. The targets in them go too; the start moves to their edge.
fn without(input: &Input, rows: Range<usize>, cols: Range<usize>) -> Option<Input> {
    let size =
        Size::new(input.size().rows() - rows.len(), input.size().cols() - cols.len()).ok()?;
    let old = |index: usize, cut: &Range<usize>| {
        if index < cut.start { index } else { index + cut.len() }
    };
    let new =
        |index: usize, cut: &Range<usize>| index.min(cut.start) + index.saturating_sub(cut.end);
    let moved = |cell: Cell| Cell {
        row: new(cell.row, &rows).min(size.rows() - 1),
        col: new(cell.col, &cols).min(size.cols() - 1),
    };
    let survives = |cell: &Cell| !rows.contains(&cell.row) && !cols.contains(&cell.col);

    let maze = Grid::from_fn(size, |cell| {
        input.maze.contains(Cell { row: old(cell.row, &rows), col: old(cell.col, &cols) })
    });
    let mut targets: Vec<Cell> =
        input.targets.iter().copied().filter(survives).map(moved).collect();
    // Moving the first rat could put it on another's cell, so the next rat takes its place.
    let replaced = input.problem.statement().need == Need::Together
        && !survives(&input.start)
        && !targets.is_empty();
    let start = if replaced { targets.remove(0) } else { moved(input.start) };
    Some(Input::new(input.problem, maze, start, targets))
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use gridreach_generate::{Answer, Request};
    use gridreach_parse::Problem;

    use super::*;
    use crate::stress::task::is_yes;

    #[test]
    fn a_large_no_shrinks_to_a_few_cells_and_one_target() {
        for (problem, area) in [(Problem::Treasure, 3), (Problem::Rats, 4), (Problem::Gold, 3)] {
            for seed in 0..5 {
                let request =
                    Request::new(problem, "noise".parse().unwrap(), Size::square(30).unwrap());
                let mut smallest = request.seed(seed).answer(Answer::No).generate().unwrap();
                let finished = shrink(smallest.clone(), |input| {
                    if input.targets.is_empty() || is_yes(input) {
                        return Ok::<_, Infallible>(Outcome::Passes);
                    }
                    smallest = input.clone();
                    Ok(Outcome::StillFails)
                });
                assert_eq!(finished, Ok(true));
                assert!(smallest.size().area() <= 3 * area, "{smallest:?}");
                assert_eq!(smallest.targets.len(), 1);
            }
        }
    }
}
