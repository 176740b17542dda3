//! A route with no search. None can beat a best route on empty ground, so if its steps can be put in an
//! order that enters only open cells that cost one, that route is best here too.

use std::mem::swap;

use crate::paths::legs::{Leg, legs};
use crate::paths::plan::Declined;
use crate::{Cell, Route, Terrain};

/// Keeps to one direction for as long as it can, and then takes the other. Gives up where neither is free.
pub(crate) fn route(terrain: &Terrain, from: Cell, to: Cell) -> Result<Route, Declined> {
    let is_free = |here, leg: &Leg| {
        leg.count > 0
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
        leg.count -= 1;
        steps.push(leg.direction);
        here = leg.direction.wrapping_step(here);
    }
    Ok(Route::new(from, to, steps))
}
