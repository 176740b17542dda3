//! Dial's algorithm: Dijkstra's search with a bucket for each distance. It finds a field of
//! distances for four or eight moves with costs.
//!
//! With those moves, a step into a cell costs the same from every side. Cells are visited nearest
//! first, so the first step into a cell is the best one. Each cell is therefore queued only once,
//! and no distance is ever compared with another.

use super::{Algorithm, Attempt, only_if};
use crate::grid::ones;
use crate::paths::buckets::Buckets;
use crate::paths::distance_table::UNREACHED;
use crate::paths::layout::Bordered;
use crate::{Cell, Moves, Terrain};

#[derive(Default)]
pub(super) struct Dial;

impl Algorithm for Dial {
    fn write_distances(&self, terrain: &Terrain, starts: &[Cell], out: &mut [u32]) -> Attempt<()> {
        only_if(terrain.hazards().is_none() && terrain.has_whole_distances())?;
        out.fill(UNREACHED);
        match terrain.moves() {
            Moves::Four => search::<4>(terrain, starts, out),
            _ => search::<8>(terrain, starts, out),
        }
        Ok(())
    }
}

fn search<const MOVES: usize>(terrain: &Terrain, starts: &[Cell], out: &mut [u32]) {
    let (layout, cols) = (Bordered::of(terrain.size()), terrain.size().cols());
    // A cell's cost becomes zero once it is queued, so that it then looks like a wall.
    let mut costs = layout.costs(terrain);
    let directions = Moves::Eight.directions();
    let offsets: [isize; MOVES] = std::array::from_fn(|way| layout.offset(directions[way]));

    let (mut queue, mut nearest) = (Buckets::default(), Vec::new());
    for start in terrain.open_among(starts) {
        costs[layout.index(start)] = 0;
        queue.push(0, start);
    }
    while let Some(distance) = queue.take_least(&mut nearest) {
        while let Some(cell) = nearest.pop() {
            out[cell.row * cols + cell.col] = distance as u32;
            let neighbour = |way: usize| layout.index(cell).wrapping_add_signed(offsets[way]);
            // Look at all neighbours without branching, since such branches could not be predicted.
            let mut unqueued = 0;
            for way in 0..MOVES {
                unqueued |= u64::from(costs[neighbour(way)] != 0) << way;
            }
            for way in ones(unqueued) {
                let cost = std::mem::take(&mut costs[neighbour(way)]);
                queue.push(distance + u64::from(cost), directions[way].wrapping_step(cell));
            }
        }
    }
}
