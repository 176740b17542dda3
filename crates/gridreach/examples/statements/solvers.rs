//! Each problem as its statement's author solves it, with a stack or a queue in place of recursion.

use std::collections::VecDeque;

use gridreach::{Cell, Grid, Question};

/// A map with a border all round, in one array, so that no step needs a bounds test.
struct Bordered<T> {
    cells: Vec<T>,
    width: usize,
}

impl<T: Copy> Bordered<T> {
    fn new(question: &Question, border: T, inside: impl Fn(Cell) -> T) -> Self {
        let size = question.terrain().size();
        let width = size.cols() + 2;
        let mut map = Self { cells: vec![border; (size.rows() + 2) * width], width };
        size.cells().for_each(|cell| map.set(cell, inside(cell)));
        map
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col + 1
    }

    fn set(&mut self, cell: Cell, value: T) {
        let index = self.index(cell);
        self.cells[index] = value;
    }

    fn mark(&mut self, cells: &Grid, value: T) {
        cells.cells().for_each(|cell| self.set(cell, value));
    }

    fn sides(&self, index: usize) -> [usize; 4] {
        [index - self.width, index + self.width, index - 1, index + 1]
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Square {
    /// A wall, the border, or a square that has been visited.
    Closed,
    Empty,
    Wanted,
    Pit,
}

fn squares(question: &Question) -> Bordered<Square> {
    let open = question.terrain().open();
    let mut map = Bordered::new(question, Square::Closed, |cell| {
        if open.contains(cell) { Square::Empty } else { Square::Closed }
    });
    map.mark(&question.targets().clone().intersection(open), Square::Wanted);
    map
}

/// A depth-first search that closes each square behind it, and stops once it has found `wanted`.
fn finds(mut map: Bordered<Square>, start: Cell, mut wanted: u64) -> bool {
    let mut stack = vec![map.index(start)];
    while let Some(here) = stack.pop() {
        let square = std::mem::replace(&mut map.cells[here], Square::Closed);
        wanted -= u64::from(square == Square::Wanted);
        if wanted == 0 {
            return true;
        }
        if square != Square::Closed {
            stack.extend(
                map.sides(here).into_iter().filter(|&next| map.cells[next] != Square::Closed),
            );
        }
    }
    false
}

/// Searches from the start until it steps on a treasure.
pub(crate) fn treasure(question: &Question) -> bool {
    finds(squares(question), question.starts()[0], 1)
}

/// Searches from one rat, and counts the cells with rats that it meets.
pub(crate) fn rats(question: &Question) -> bool {
    let nests = question.targets().count();
    nests == 1 || finds(squares(question), question.starts()[0], nests)
}

/// A square with no pit beside it shows that all its neighbours are safe. Gold on a safe square is taken.
pub(crate) fn gold(question: &Question) -> bool {
    let mut cave = squares(question);
    question.terrain().hazards().iter().for_each(|pits| cave.mark(pits, Square::Pit));
    let start = cave.index(question.starts()[0]);
    let mut safe =
        VecDeque::from([(start, std::mem::replace(&mut cave.cells[start], Square::Closed))]);
    while let Some((here, square)) = safe.pop_front() {
        if square == Square::Wanted {
            return true;
        }
        let sides = cave.sides(here);
        if sides.iter().all(|&side| cave.cells[side] != Square::Pit) {
            let discovered =
                sides.map(|side| (side, std::mem::replace(&mut cave.cells[side], Square::Closed)));
            safe.extend(discovered.into_iter().filter(|&(_, square)| square != Square::Closed));
        }
    }
    false
}
