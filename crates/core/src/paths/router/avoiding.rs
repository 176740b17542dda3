//! Questions to a router for which some cells are blocked, as by other units.

use super::Router;
use crate::grid::window::Window;
use crate::paths::distances::Field;
use crate::paths::methods::best_first;
use crate::paths::neighbours::Orientation;
use crate::terrain::Blocked;
use crate::threads::on_this_thread;
use crate::{Cell, Distances, Route};

/// A [`Router`] for one question, in which some cells count as walls. [`Router::avoiding`] makes
/// it.
#[derive(Debug)]
#[must_use = "it does nothing until it is asked a question"]
pub struct Avoiding<'a> {
    router: &'a mut Router,
    occupied: &'a [Cell],
}

impl Router {
    /// Makes the `occupied` cells count as walls for one question. The map is unchanged afterwards.
    ///
    /// A cell that the walker covers at the start or at a goal is never blocked. So a game can pass
    /// the cells of all its units, including the one that moves and the one that it chases. For a
    /// unit that is larger than one cell, pass every cell that it covers.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Terrain};
    /// let mut router = Terrain::new("...\n...".parse()?).router();
    /// let [orc, rat, hero] = [0, 1, 2].map(|x| Cell::from_xy(x, 0));
    /// let round_the_rat = router.avoiding(&[orc, rat, hero]).route(orc, hero);
    /// assert_eq!(round_the_rat.map(|route| route.len()), Some(4));
    /// assert_eq!(router.route(orc, hero).map(|route| route.len()), Some(2));
    /// # Ok::<(), gridreach_core::ParseGridError>(())
    /// ```
    ///
    /// Each occupied cell adds about the time of a quick edit to the question.
    pub fn avoiding<'a>(&'a mut self, occupied: &'a [Cell]) -> Avoiding<'a> {
        Avoiding { router: self, occupied }
    }
}

impl<'a> Avoiding<'a> {
    /// [`Router::route`], round the occupied cells.
    pub fn route(self, from: Cell, to: Cell) -> Option<Route> {
        self.route_to_any(from, &[to])
    }

    /// [`Router::route_to_any`], round the occupied cells.
    pub fn route_to_any(self, from: Cell, goals: &[Cell]) -> Option<Route> {
        let joined = self.router.joined_to(from, goals);
        let guard = self.block([goals, &[from]].concat());
        let is_sure = guard.blocked.is_empty();
        on_this_thread(|| guard.router.route_to_nearest(from, &joined, is_sure))
    }

    /// [`Router::route_towards`], round the occupied cells. If they bar the way, the route gets as
    /// near to a goal as it can.
    pub fn route_towards(self, from: Cell, goals: &[Cell]) -> Option<Route> {
        let route = self.router.avoiding(self.occupied).route_to_any(from, goals);
        route.or_else(|| self.block([goals, &[from]].concat()).router.approach(from, goals))
    }

    /// [`Router::distances_within`], round the occupied cells.
    pub fn distances_within(self, starts: &[Cell], limit: u32) -> Distances {
        let guard = self.router.avoiding(self.occupied).block(starts.to_vec());
        let mut range = best_first::range(&guard.router.terrain, starts, limit);
        range.blocked = guard.blocked.iter().map(|blocked| blocked.cell).collect();
        // The result shares the terrain, so unblock the cells first. Doing so afterwards would copy
        // the terrain.
        drop(guard);
        Distances::new(&self.router.terrain, Field::Ranged(range), Orientation::Forward)
    }

    fn block(self, mut ends: Vec<Cell>) -> BlockGuard<'a> {
        ends.sort_unstable();
        let mut guard = BlockGuard { router: self.router, blocked: Vec::new() };
        for &cell in self.occupied {
            guard.router.terrain.block(cell, &ends, &mut guard.blocked);
        }
        guard.update_tables();
        guard
    }
}

/// A guard that keeps some cells of a router's map blocked until it is dropped. The router's
/// regions are not updated, so they may join cells that the blocked ones separate.
struct BlockGuard<'a> {
    router: &'a mut Router,
    blocked: Vec<Blocked>,
}

impl BlockGuard<'_> {
    fn update_tables(&mut self) {
        let Router { terrain, algorithms, .. } = &mut *self.router;
        for blocked in &self.blocked {
            algorithms.update(terrain, Window::around([blocked.cell], 0, terrain.size()));
        }
    }
}

/// This also runs if a search panics for lack of memory, so the map is never left changed.
impl Drop for BlockGuard<'_> {
    fn drop(&mut self) {
        self.blocked.iter().for_each(|&blocked| self.router.terrain.unblock(blocked));
        self.update_tables();
    }
}
