//! The simpler inputs that a failing one may be shrunk to. Whole cases and large cuts come first,
//! and then single rows, columns, marks and walls.

use std::ops::Range;

use gridreach_core::{Cell, Grid, Size};

use super::{Case, Point, Task};

/// A square maze must lose as many rows as columns. Up to this side, every run of rows is tried
/// with every run of columns. On a larger maze, that is done only for the first three rounds.
const EVERY_PAIR_SIDE: usize = 12;

/// The inputs to try in place of `cases`: first with one case dropped, and then with one case made
/// simpler.
pub(super) fn simpler_inputs(task: &Task, cases: &[Case]) -> impl Iterator<Item = Vec<Case>> {
    let replaced = |index, by: &[Case]| [&cases[..index], by, &cases[index + 1..]].concat();
    let shorter = (0..cases.len()).map(move |index| replaced(index, &[]));
    let simpler = (0..cases.len()).flat_map(move |index| {
        let simpler = simpler_cases(&cases[index], task.source().statement().square);
        simpler.filter(|case| task.allows(case)).map(move |case| replaced(index, &[case]))
    });
    shorter.filter(|cases| !cases.is_empty()).chain(simpler)
}

/// The simpler forms of `case`, boldest first. Round 0 tries to drop all the rows, columns, marks
/// or walls. Round 1 tries each half of them, and so on down to single ones.
fn simpler_cases(case: &Case, keeps_square: bool) -> impl Iterator<Item = Case> {
    let size = case.maze.size();
    (0..=size.area().next_power_of_two().ilog2()).flat_map(move |round| {
        let smaller = cuts(size, round, keeps_square).into_iter().filter_map(|cut| cut.of(case));

        let required = case.points.iter().take_while(|point| !point.is_optional()).count();
        let fewer_marks = pieces(case.points.len() - required, round).map(move |piece| {
            let mut fewer = case.clone();
            fewer.points.drain(required + piece.start..required + piece.end);
            fewer
        });

        let walls: Vec<Cell> = case.maze.clone().complement().cells().collect();
        let fewer_walls = pieces(walls.len(), round).map(move |piece| {
            let mut opened = case.clone();
            walls[piece].iter().for_each(|&wall| opened.maze.insert(wall));
            opened
        });
        smaller.chain(fewer_marks).chain(fewer_walls)
    })
}

fn cuts(size: Size, round: u32, keeps_square: bool) -> Vec<Cut> {
    if !keeps_square {
        let of_rows = pieces(size.rows(), round).map(|rows| Cut { rows, cols: 0..0 });
        let of_cols = pieces(size.cols(), round).map(|cols| Cut { rows: 0..0, cols });
        return of_rows.chain(of_cols).collect();
    }
    let (mut cuts, tries_every_pair) = (Vec::new(), size.rows() <= EVERY_PAIR_SIDE || round < 3);
    for rows in pieces(size.rows(), round) {
        for cols in pieces(size.cols(), round) {
            if rows == cols || tries_every_pair && rows.len() == cols.len() {
                cuts.push(Cut { rows: rows.clone(), cols });
            }
        }
    }
    cuts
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
struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Cut {
    /// `case` without these rows and columns, or `None` if no cell is left. An optional mark in the
    /// cut is dropped, and any other point in it moves to the edge of the cut.
    fn of(&self, case: &Case) -> Option<Case> {
        let (Self { rows, cols }, old_size) = (self, case.maze.size());
        let size = Size::new(old_size.rows() - rows.len(), old_size.cols() - cols.len()).ok()?;
        let before =
            |index, cut: &Range<usize>| if index < cut.start { index } else { index + cut.len() };
        let maze = Grid::from_fn(size, |cell| {
            case.maze.contains(Cell::new(before(cell.row, rows), before(cell.col, cols)))
        });

        let after =
            |index: usize, cut: &Range<usize>| index.min(cut.start) + index.saturating_sub(cut.end);
        let mut points = case.points.clone();
        points.retain(|point| {
            !point.is_optional()
                || !rows.contains(&point.cell.row) && !cols.contains(&point.cell.col)
        });
        for Point { cell, .. } in &mut points {
            cell.row = after(cell.row, rows).min(size.rows() - 1);
            cell.col = after(cell.col, cols).min(size.cols() - 1);
        }
        Some(Case { maze, points })
    }
}
