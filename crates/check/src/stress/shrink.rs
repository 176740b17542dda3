//! Making a failing input smaller: large cuts first, then single rows, columns, points and walls.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use gridreach_core::{Cell, Grid, Size};

use super::Sample;

/// Up to this side, a square maze is tried without each row together with each column.
const EVERY_PAIR_SIDE: usize = 12;

/// What became of a smaller input.
pub(crate) enum Outcome {
    StillFails,
    Passes,
    OutOfTime,
}

/// Offers `attempt` ever simpler valid inputs, and says whether it got to the end in time.
pub(crate) fn shrink<I: Sample, E>(
    mut best: I,
    keeps_square: bool,
    mut attempt: impl FnMut(&I) -> Result<Outcome, E>,
) -> Result<bool, E> {
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    'smaller: loop {
        let current = best.clone();
        for candidate in candidates(&current, keeps_square).filter(I::is_valid) {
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
fn candidates<I: Sample>(input: &I, keeps_square: bool) -> impl Iterator<Item = I> {
    let (rows, cols) = (input.maze().size().rows(), input.maze().size().cols());
    let walls: Vec<Cell> = input.maze().clone().complement().cells().collect();
    let rounds = (rows * cols).next_power_of_two().ilog2();
    (0..=rounds).flat_map(move |round| {
        let cuts: Vec<[Range<usize>; 2]> = if keeps_square {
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
        let smaller = cuts.into_iter().filter_map(move |[down, across]| {
            let size = Size::new(rows - down.len(), cols - across.len()).ok()?;
            Some(input.after(&Cut { rows: down, cols: across, size }))
        });
        let fewer_points = pieces(input.spare_points(), round).map(|piece| {
            let mut fewer = input.clone();
            fewer.drop_points(piece);
            fewer
        });
        let walls = walls.clone();
        let fewer_walls = pieces(walls.len(), round).map(move |piece| {
            let mut opened = input.clone();
            walls[piece].iter().for_each(|&wall| opened.maze_mut().insert(wall));
            opened
        });
        smaller.chain(fewer_points).chain(fewer_walls)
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

/// Some rows and columns to take out of a map.
#[derive(Debug)]
pub struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
    /// What is left.
    size: Size,
}

impl Cut {
    pub(super) fn spares(&self, cell: Cell) -> bool {
        !self.rows.contains(&cell.row) && !self.cols.contains(&cell.col)
    }

    /// Where `cell` is afterwards. One that is cut out moves to the edge of the cut.
    pub(super) fn moved(&self, cell: Cell) -> Cell {
        let new =
            |index: usize, cut: &Range<usize>| index.min(cut.start) + index.saturating_sub(cut.end);
        Cell {
            row: new(cell.row, &self.rows).min(self.size.rows() - 1),
            col: new(cell.col, &self.cols).min(self.size.cols() - 1),
        }
    }

    /// What is left of `maze`.
    pub(super) fn of(&self, maze: &Grid) -> Grid {
        let old = |index: usize, cut: &Range<usize>| {
            if index < cut.start { index } else { index + cut.len() }
        };
        Grid::from_fn(self.size, |cell| {
            maze.contains(Cell::new(old(cell.row, &self.rows), old(cell.col, &self.cols)))
        })
    }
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
                let finished = shrink(smallest.clone(), problem.statement().square, |input| {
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
