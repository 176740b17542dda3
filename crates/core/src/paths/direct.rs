//! A route with no search. On empty ground, a best route is so many steps in one direction and so many in
//! another, in any order. No route can beat that, so any such order that passes the walls is best too.

use std::mem::swap;

use super::plan::Declined;
use crate::{Cell, Direction, Moves, Route, Terrain};

/// The steps that are still to be taken in one direction.
struct Leg {
    direction: Direction,
    left: usize,
}

/// Keeps to one direction for as long as it can, and then takes the other. Gives up where neither is free.
pub(super) fn route(terrain: &Terrain, from: Cell, to: Cell) -> Result<Route, Declined> {
    let is_free = |here, leg: &Leg| {
        leg.left > 0
            && terrain.can_step(here, leg.direction)
            && terrain.cost(leg.direction.wrapping_step(here)) == 1
    };
    let [mut leg, mut other] = legs(terrain.moves(), from, to);
    let (mut here, mut steps) = (from, Vec::with_capacity(32));
    while here != to {
        if !is_free(here, &leg) {
            swap(&mut leg, &mut other);
            if !is_free(here, &leg) {
                return Err(Declined::GaveUp);
            }
        }
        leg.left -= 1;
        steps.push(leg.direction);
        here = leg.direction.wrapping_step(here);
    }
    Ok(Route::new(from, to, steps))
}

/// The two parts of a best route on empty ground.
fn legs(moves: Moves, from: Cell, to: Cell) -> [Leg; 2] {
    let (down, right) = (to.row.cmp(&from.row) as isize, to.col.cmp(&from.col) as isize);
    let upright = Leg { direction: Direction::towards(down, 0), left: from.row.abs_diff(to.row) };
    let across = Leg { direction: Direction::towards(0, right), left: from.col.abs_diff(to.col) };
    if moves == Moves::Four {
        return [upright, across];
    }
    let diagonal =
        Leg { direction: Direction::towards(down, right), left: upright.left.min(across.left) };
    let mut straight = if upright.left > across.left { upright } else { across };
    straight.left -= diagonal.left;
    [diagonal, straight]
}
