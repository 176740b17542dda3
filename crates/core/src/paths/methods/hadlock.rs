//! Hadlock's minimum-detour search, for four moves, on tiles of 8×8 cells.
//!
//! A route's length is the Manhattan distance, plus two for each detour: a step away from the
//! target. Round `k` floods all that `k` detours reach, using only steps towards the target, and
//! the other steps seed the next round.
//!
//! ```text
//!  2 1 1 1 1    the detours to each cell
//!  1 S 0 # T
//!  2 1 1 # .
//! ```
//!
//! Of a cell's neighbours, one that comes before it on a shortest route has as many detours if it
//! is further from the target, and one fewer if it is nearer. Any other has one more than that.
//! So a bit a cell, the parity of the detours, shows the way back.

use std::cmp::Ordering;

use fearless_simd::dispatch;

use super::{Algorithm, Attempt, Query, only_if};
use crate::grid::tile::{self, LEFT_EDGE, Tile, TileMap, Visit};
use crate::paths::backtrack::straight_steps;
use crate::tuning::Tuning;
use crate::{Cell, Connectivity, Direction, Grid, Moves, Route};

#[derive(Default)]
pub(super) struct Hadlock;

impl Algorithm for Hadlock {
    fn route(&mut self, query: &Query) -> Attempt<Option<Route>> {
        only_if(query.terrain.moves() == Moves::Four && query.is_uniform_and_safe())?;
        let Query { terrain, from, to, .. } = *query;
        Ok(steps(terrain.safe(), from, to).map(|steps| Route::new(terrain, from, to, steps)))
    }
}

/// What is known of a tile. All is zero before the first visit.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The walls, and the cells that are reached.
    closed: u64,
    /// The cells that are reached with an even and with an odd number of detours.
    reached: [u64; 2],
}

/// The steps of a shortest route between two open cells.
fn steps(open: &Grid, from: Cell, to: Cell) -> Option<Vec<Direction>> {
    let mut known = TileMap::new(open.size());
    let mut detours = dispatch!(Tuning::current().level, _ => search(open, from, to, &mut known))?;
    let apart = |cell: Cell| cell.row.abs_diff(to.row) + cell.col.abs_diff(to.col);
    let mut here = to;
    Some(straight_steps(|direction| {
        let before = direction.step_back(here);
        if here == from || !open.size().contains(before) {
            return false;
        }
        let is_detour = apart(before) < apart(here);
        let Some(earlier) = detours.checked_sub(is_detour.into()) else { return false };
        let is_reached = known.get(Tile::of(before)).reached[earlier % 2] & tile::bit(before) != 0;
        if is_reached {
            (here, detours) = (before, earlier);
        }
        is_reached
    }))
}

/// The fewest detours that lead to `to`.
#[inline(always)]
fn search(open: &Grid, from: Cell, to: Cell, known: &mut TileMap<Known>) -> Option<usize> {
    let (home, target) = (Tile::of(to), tile::bit(to));
    let (mut round, mut next_round) = (Vec::with_capacity(256), Vec::with_capacity(256));
    round.push(Visit::of(from));
    for detours in 0.. {
        while let Some(Visit { tile, seeds }) = round.pop() {
            let state = known.entry(tile);
            if state.closed == 0 {
                state.closed = !tile.cells_of(open);
            }
            let unvisited = !state.closed;
            if seeds & unvisited == 0 {
                continue;
            }
            let towards = Towards::new(tile, to);
            let reached =
                tile::fixed_point(seeds & unvisited, |cells| unvisited & towards.spread(cells));
            state.closed |= reached;
            state.reached[detours % 2] |= reached;
            if tile == home && reached & target != 0 {
                return Some(detours);
            }
            let seeds = tile::spread(reached, Connectivity::Four) & !state.closed;
            if seeds != 0 {
                next_round.push(Visit { tile, seeds });
            }
            for &direction in Connectivity::Four.directions() {
                let next = tile.next(direction);
                let seeds =
                    tile::spill(reached, direction, Connectivity::Four) & !known.get(next).closed;
                if seeds != 0 {
                    let is_nearer = next.row.abs_diff(home.row) < tile.row.abs_diff(home.row)
                        || next.col.abs_diff(home.col) < tile.col.abs_diff(home.col);
                    if is_nearer { &mut round } else { &mut next_round }
                        .push(Visit { tile: next, seeds });
                }
            }
        }
        if next_round.is_empty() {
            break;
        }
        std::mem::swap(&mut round, &mut next_round);
    }
    None
}

/// For each direction, the cells of a tile from which that step leads towards the target.
struct Towards {
    up: u64,
    down: u64,
    left: u64,
    right: u64,
}

impl Towards {
    #[inline(always)]
    fn new(tile: Tile, to: Cell) -> Self {
        let home = Tile::of(to);
        let [down, up] = match tile.row.cmp(&home.row) {
            Ordering::Less => [!0, 0],
            Ordering::Equal => [!(!0 << (to.row % 8 * 8)), !0 << 8 << (to.row % 8 * 8)],
            Ordering::Greater => [0, !0],
        };
        let [right, left] = match tile.col.cmp(&home.col) {
            Ordering::Less => [0x7f, 0],
            Ordering::Equal => [!(!0 << (to.col % 8)), 0xfe << (to.col % 8) & 0xff],
            Ordering::Greater => [0, 0xfe],
        }
        .map(|columns: u64| columns * LEFT_EDGE);
        Self { up, down, left, right }
    }

    #[inline(always)]
    fn spread(&self, cells: u64) -> u64 {
        cells
            | (cells & self.up) >> 8
            | (cells & self.down) << 8
            | (cells & self.left) >> 1
            | (cells & self.right) << 1
    }
}
