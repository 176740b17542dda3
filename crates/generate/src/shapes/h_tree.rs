//! An H-tree: a corridor that forks again and again, into arms of equal length.
//!
//! ```text
//! ........#######     The trunk runs from the top left corner to the centre.
//! #######.#######     Every tip is the same number of steps from there, so a
//! #######.#######     breadth-first search has all the tips in its queue at once.
//! #.....#.#.....#     A map of 255×255 has 4,096 of them.
//! ###.###.###.###
//! ###.###.###.###
//! ###.........###
//! ###.#######.###
//! ###.#######.###
//! #.....###.....#
//! ```

use gridreach_core::{Cell, Grid, Size};

use crate::Rng;

/// The rows above the tree: one for the trunk, and one of wall.
const TRUNK_ROWS: usize = 2;

pub(super) fn draw(size: Size, _: &mut Rng) -> Grid {
    let mut maze = Grid::empty(size);
    let mut across = Tips::in_the_middle_of(0, size.cols());
    let top = if size.rows() > TRUNK_ROWS { TRUNK_ROWS } else { 0 };
    let mut down = Tips::in_the_middle_of(top, size.rows());
    let centre = Cell::new(down.places[0], across.places[0]);
    (0..=centre.col).for_each(|col| maze.insert(Cell::new(0, col)));
    (0..=centre.row).for_each(|row| maze.insert(Cell::new(row, centre.col)));

    // There is a tip wherever one of the tips' rows meets one of their columns.
    while let Some(cols) = across.fork() {
        for &row in &down.places {
            cols.iter().for_each(|&col| maze.insert(Cell::new(row, col)));
        }
        let Some(rows) = down.fork() else { break };
        for row in rows {
            across.places.iter().for_each(|&col| maze.insert(Cell::new(row, col)));
        }
    }
    maze
}

/// The rows, or the columns, in which the tree has its tips so far.
struct Tips {
    places: Vec<usize>,
    /// How far the tree may still grow to either side of each.
    room: usize,
}

impl Tips {
    fn in_the_middle_of(first: usize, end: usize) -> Self {
        let room = (end - first - 1) / 2;
        Self { places: vec![first + room], room }
    }

    /// Grows an arm to either side of each tip, if there is room, and makes the ends of the arms
    /// the new tips. Returns the rows or columns that the arms cover.
    fn fork(&mut self) -> Option<Vec<usize>> {
        if self.room < 2 {
            return None;
        }
        let arm = self.room / 2 + 1;
        // Later growth stays two cells short of this fork, which leaves a wall between branches.
        self.room = arm - 2;
        let covered = self.places.iter().flat_map(|&tip| tip - arm..=tip + arm).collect();
        self.places = self.places.iter().flat_map(|&tip| [tip - arm, tip + arm]).collect();
        Some(covered)
    }
}
