//! Shapes with nothing random in them.

use gridreach_core::{Cell, Grid, Size};

use crate::Rng;

/// One corridor that winds by rows.
pub(super) fn snake(size: Size, _: &mut Rng) -> Grid {
    Grid::from_fn(size, |cell| on_snake(cell.row, cell.col, size.cols()))
}

/// One corridor that winds by columns.
pub(super) fn snake_down(size: Size, _: &mut Rng) -> Grid {
    Grid::from_fn(size, |cell| on_snake(cell.col, cell.row, size.rows()))
}

fn on_snake(lane: usize, along: usize, length: usize) -> bool {
    match lane % 4 {
        1 => along == length - 1,
        3 => along == 0,
        _ => true,
    }
}

/// One corridor that winds inward, clockwise from the top left.
pub(super) fn spiral(size: Size, _: &mut Rng) -> Grid {
    let mut maze = Grid::empty(size);
    let mut at = Cell { row: 0, col: 0 };
    maze.insert(at);
    for turn in 0.. {
        // The first three legs follow the edge; each later one stops two short of the last lap.
        let side = if turn % 2 == 0 { size.cols() } else { size.rows() };
        let length = (side - 1).saturating_sub((turn.max(1) - 1) / 2 * 2);
        for _ in 0..length {
            match turn % 4 {
                0 => at.col += 1,
                1 => at.row += 1,
                2 => at.col -= 1,
                _ => at.row -= 1,
            }
            maze.insert(at);
        }
        // After a leg under two cells, the next would run alongside the one before.
        if (length < 2 && turn > 0) || (turn == 1 && size.cols() < 3) {
            break;
        }
    }
    maze
}

/// The most regions that a map can have.
pub(super) fn checkerboard(size: Size, _: &mut Rng) -> Grid {
    Grid::from_fn(size, |cell| (cell.row + cell.col).is_multiple_of(2))
}

/// Teeth that meet only in the last row, so that a labelling learns late that they are one.
pub(super) fn comb(size: Size, _: &mut Rng) -> Grid {
    Grid::from_fn(size, |cell| cell.col.is_multiple_of(2) || cell.row == size.rows() - 1)
}
