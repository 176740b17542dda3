//! Rounded caverns: noise, smoothed by majority vote.

use gridreach_core::{Cell, Grid, Size};

use crate::{Rng, noise};

pub(super) fn draw(size: Size, rng: &mut Rng) -> Grid {
    (0..4).fold(noise(size, 0.54, rng), |maze, _| smoothed(&maze))
}

/// Gives each cell the value of the majority of its 3×3 square. Past the edge, edge cells repeat.
fn smoothed(maze: &Grid) -> Grid {
    let size = maze.size();
    // For each cell of a row, how many are open among it and its left and right neighbours.
    let row_sums = |row: usize| -> Vec<u8> {
        let row = row.min(size.rows() - 1);
        let mut cells: Vec<u8> =
            (0..size.cols()).map(|col| maze.contains(Cell::new(row, col)).into()).collect();
        cells.insert(0, cells[0]);
        cells.push(cells[size.cols()]);
        cells.windows(3).map(|three| three.iter().sum()).collect()
    };
    let mut window = [Vec::new(), row_sums(0), row_sums(0)];
    Grid::from_fn(size, |cell| {
        if cell.col == 0 {
            window.rotate_left(1);
            window[2] = row_sums(cell.row + 1);
        }
        window.iter().map(|sums| sums[cell.col]).sum::<u8>() >= 5
    })
}
