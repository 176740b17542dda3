//! A best route on a map with no walls has two *legs*: some steps in one direction and some in
//! another, in any order.

use crate::{Cell, Direction, Moves};

/// Some steps in one direction.
pub(super) struct Leg {
    pub direction: Direction,
    pub count: usize,
}

/// The two legs between two cells. A diagonal one comes first.
pub(super) fn legs(moves: Moves, from: Cell, to: Cell) -> [Leg; 2] {
    let (down, right) = (to.row.cmp(&from.row) as isize, to.col.cmp(&from.col) as isize);
    let vertical = Leg { direction: Direction::towards(down, 0), count: from.row.abs_diff(to.row) };
    let horizontal =
        Leg { direction: Direction::towards(0, right), count: from.col.abs_diff(to.col) };
    if moves == Moves::Four {
        return [vertical, horizontal];
    }
    let diagonal = Leg {
        direction: Direction::towards(down, right),
        count: vertical.count.min(horizontal.count),
    };
    let mut straight = if vertical.count > horizontal.count { vertical } else { horizontal };
    straight.count -= diagonal.count;
    [diagonal, straight]
}
