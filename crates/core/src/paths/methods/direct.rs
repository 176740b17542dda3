//! A route with no search. No route can beat the best one on a map with no walls and no costs. So
//! if the steps of that one can be ordered to enter only open cells of cost one, it is best here
//! too.

use std::mem::swap;

use super::{Algorithm, Attempt, Declined, Query};
use crate::Route;
use crate::memory::reserve;
use crate::paths::legs::{Leg, legs};

#[derive(Default)]
pub(super) struct Direct;

impl Algorithm for Direct {
    /// Keeps to one direction for as long as it can, and then takes the other. Gives up where
    /// neither is free.
    fn quick_route(&mut self, query: &Query) -> Attempt<Option<Route>> {
        let Query { terrain, from, to, .. } = *query;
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
            reserve(&mut steps, 1);
            steps.push(leg.direction);
            here = leg.direction.wrapping_step(here);
        }
        Ok(Some(Route::new(terrain, from, to, steps)))
    }
}
