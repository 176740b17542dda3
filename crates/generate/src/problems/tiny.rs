//! Every valid input of a tiny size.

use gridreach_core::{Cell, Grid, Size};
use gridreach_parse::Problem;

use crate::Input;

/// The rectangles of `area` cells, widest first.
pub fn sizes_of_area(area: usize) -> impl Iterator<Item = Size> {
    let heights = (1..=area).filter(move |&rows| area.is_multiple_of(rows));
    heights.filter_map(move |rows| Size::new(rows, area / rows).ok())
}

/// Every valid input of `size` with all its points on different open cells. The rats after the
/// first come in reading order. There are up to `area * 3^(area - 1)` inputs: one cell is the
/// start, and each other is a wall, floor or a target.
pub fn every_input(problem: Problem, size: Size) -> impl Iterator<Item = Input> {
    subsets(size.cells().collect()).flat_map(move |walls| {
        let maze = Grid::from_fn(size, |cell| !walls.contains(&cell));
        let open: Vec<Cell> = size.cells().filter(|&cell| maze.contains(cell)).collect();
        open.clone().into_iter().flat_map(move |start| {
            let maze = maze.clone();
            subsets(open.iter().copied().filter(|&cell| cell != start).collect())
                .map(move |targets| Input { problem, maze: maze.clone(), start, targets })
                .filter(Input::is_valid)
        })
    })
}

fn subsets(cells: Vec<Cell>) -> impl Iterator<Item = Vec<Cell>> {
    (0..1_u64 << cells.len()).map(move |mask| {
        (0..cells.len()).filter(|index| mask >> index & 1 == 1).map(|index| cells[index]).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_match_the_formulas() {
        let count = |problem| {
            (1..=4).flat_map(sizes_of_area).flat_map(|size| every_input(problem, size)).count()
        };
        assert_eq!(count(Problem::Treasure), 1 + 2 * 6 + 2 * 27 + 3 * 108);
        assert_eq!(count(Problem::Gold), 1 + 2 * 6 + 2 * 24 + 3 * 80);
        assert_eq!(count(Problem::Rats), 1 + 108);
    }
}
