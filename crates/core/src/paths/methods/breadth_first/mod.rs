//! Breadth-first search as a method: a distance field, or a route to the nearest of any targets.
//!
//! Neighbours are at most one step apart in distance, so a few low bits of the distance are enough
//! to find the way back. They fit in the search's own byte for each cell:
//!
//! ```text
//!  distance  0 1 2 3 4 5
//!  mark      0 1 2 3 0 1    from a 0, step back to a 3
//! ```

pub(crate) mod search;

use super::{Algorithm, Attempt, Query, only_if};
use crate::paths::backtrack::straight_steps;
use crate::paths::distance_table::UNREACHED;
use crate::{Cell, Grid, Moves, Route, Terrain};
use search::{Bfs, DEAD_END, LOW_DISTANCE, TARGET, VISITED};

#[derive(Default)]
pub(super) struct BreadthFirst;

impl Algorithm for BreadthFirst {
    fn route(&mut self, query: &Query) -> Attempt<Option<Route>> {
        let Query { terrain, from, to, .. } = *query;
        only_if(finds_routes_on(terrain))?;
        Ok(route(terrain, &[from], &Grid::from_cells(terrain.size(), [to])))
    }

    fn route_to_any(
        &self,
        terrain: &Terrain,
        starts: &[Cell],
        goals: &Grid,
    ) -> Attempt<Option<Route>> {
        only_if(finds_routes_on(terrain))?;
        Ok(route(terrain, starts, goals))
    }

    fn write_distances(&self, terrain: &Terrain, starts: &[Cell], out: &mut [u32]) -> Attempt<()> {
        only_if(terrain.moves() != Moves::Octile && terrain.step_costs().is_none())?;
        out.fill(UNREACHED);
        let mut bfs = Bfs::new(terrain, starts);
        let first = bfs.index(Cell::default());
        bfs.find(|node, distance, _| {
            // The search's table has one blank between rows, and `out` has none.
            out[node.index() - node.row() - first] = distance as u32;
            false
        });
        Ok(())
    }
}

/// With eight moves a route must also have the fewest diagonals, which this search does not count.
fn finds_routes_on(terrain: &Terrain) -> bool {
    terrain.moves() == Moves::Four && terrain.step_costs().is_none()
}

/// The bits that a cell at this distance gets in its byte.
const fn mark(distance: u64) -> u8 {
    VISITED | (distance as u8) << LOW_DISTANCE.trailing_zeros()
}

/// The route to the nearest of `goals`.
fn route(terrain: &Terrain, starts: &[Cell], goals: &Grid) -> Option<Route> {
    let mut bfs = Bfs::new(terrain, starts);
    bfs.flag(goals, TARGET);
    let last = bfs.find(|_, distance, state| {
        *state |= mark(distance);
        *state & TARGET != 0
    })?;
    let (mut index, mut distance) = (last.index(), bfs.distance());
    let steps = straight_steps(|direction| {
        let before = index.wrapping_sub_signed(bfs.layout.offset(direction));
        let state = bfs.states[before] & (VISITED | LOW_DISTANCE | DEAD_END);
        let is_before = distance > 0 && state == mark(distance - 1);
        if is_before {
            (index, distance) = (before, distance - 1);
        }
        is_before
    });
    Some(Route::new(terrain, bfs.layout.cell(index), bfs.cell(last), steps))
}
