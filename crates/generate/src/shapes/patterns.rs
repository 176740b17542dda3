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

/// Whether a cell is on the corridor. The even lanes (rows or columns) are open for their whole
/// `length`, and each odd lane joins two of them, at alternate ends.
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
        // The first three legs follow the edge. Each later one stops two cells short of the
        // previous lap.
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
        // After a leg of under two cells, the next leg would touch the one before it.
        if (length < 2 && turn > 0) || (turn == 1 && size.cols() < 3) {
            break;
        }
    }
    maze
}

/// Open cells and walls alternate, which gives the most regions that a map can have.
pub(super) fn checkerboard(size: Size, _: &mut Rng) -> Grid {
    Grid::from_fn(size, |cell| (cell.row + cell.col).is_multiple_of(2))
}

/// Open columns that meet only in the last row, so that labelling row by row finds out only at the
/// end that they are one region.
pub(super) fn comb(size: Size, _: &mut Rng) -> Grid {
    Grid::from_fn(size, |cell| cell.col.is_multiple_of(2) || cell.row == size.rows() - 1)
}
