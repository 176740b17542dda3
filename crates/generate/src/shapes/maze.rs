//! A perfect maze, carved by depth-first search: there is exactly one path between any two cells.

use gridreach_core::{Cell, Grid, Size};

use crate::Rng;

/// The direction of a step. The backtracking stack holds these, at two bytes each, and not cells,
/// since on a large map it grows to many millions of steps.
#[derive(Clone, Copy)]
struct Heading {
    down: i8,
    right: i8,
}

const HEADINGS: [Heading; 4] = [
    Heading { down: -1, right: 0 },
    Heading { down: 1, right: 0 },
    Heading { down: 0, right: -1 },
    Heading { down: 0, right: 1 },
];

impl Heading {
    fn walk(self, from: Cell, steps: isize) -> Cell {
        Cell {
            row: from.row.wrapping_add_signed(isize::from(self.down) * steps),
            col: from.col.wrapping_add_signed(isize::from(self.right) * steps),
        }
    }
}

/// Carves a maze between junctions, which are the cells whose row and column are both even.
pub(super) fn draw(size: Size, rng: &mut Rng) -> Grid {
    let mut maze = Grid::empty(size);
    let mut at = Cell { row: 0, col: 0 };
    maze.insert(at);
    let mut stack: Vec<Heading> = Vec::new();
    let mut choices = Vec::with_capacity(4);
    loop {
        choices.clear();
        choices.extend(HEADINGS.into_iter().filter(|heading| {
            let next = heading.walk(at, 2);
            next.row < size.rows() && next.col < size.cols() && !maze.contains(next)
        }));
        if !choices.is_empty() {
            let heading = rng.pick(&choices);
            maze.insert(heading.walk(at, 1));
            at = heading.walk(at, 2);
            maze.insert(at);
            stack.push(heading);
        } else if let Some(heading) = stack.pop() {
            at = heading.walk(at, -2);
        } else {
            return maze;
        }
    }
}
