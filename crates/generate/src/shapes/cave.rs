//! Rounded caverns: noise, smoothed by majority vote.

use crate::{Dice, Maze, Size};

pub(super) fn draw(size: Size, dice: &mut Dice) -> Maze {
    (0..4).fold(Maze::noise(size, 0.54, dice), |maze, _| smoothed(&maze))
}

/// Each cell goes with the majority of its 3×3 square. Past the edge, the edge cells repeat.
fn smoothed(maze: &Maze) -> Maze {
    let size = maze.size();
    let threes = |row: usize| -> Vec<u8> {
        let mut cells: Vec<u8> = maze.row(row.min(size.rows - 1)).map(u8::from).collect();
        cells.insert(0, cells[0]);
        cells.push(cells[size.cols]);
        cells.windows(3).map(|three| three.iter().sum()).collect()
    };
    let mut window = [Vec::new(), threes(0), threes(0)];
    Maze::from_fn(size, |cell| {
        if cell.col == 0 {
            window.rotate_left(1);
            window[2] = threes(cell.row + 1);
        }
        window.iter().map(|sums| sums[cell.col]).sum::<u8>() >= 5
    })
}
