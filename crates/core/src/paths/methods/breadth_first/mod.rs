//! A field by breadth-first search, and a route to any number of targets.
//!
//! Neighbours are at most one step apart in distance, so a few low bits of the distance are enough
//! to find the way back. They fit in the search's own byte for each cell:
//!
//! ```text
//!  distance  0 1 2 3 4 5
//!  mark      0 1 2 3 0 1    from a 0, step back to a 3
//! ```

pub(crate) mod search;

use crate::paths::distances::UNREACHED;
use crate::{Cell, Direction, Grid, Route, Terrain};
use search::{Bfs, DEAD_END, TARGET};

const MARKED: u8 = 0b1110_0000;

const fn mark(distance: u64) -> u8 {
    (distance as u8) << 6 | 1 << 5
}

pub(crate) fn write_distances(terrain: &Terrain, starts: &[Cell], out: &mut [u32]) {
    out.fill(UNREACHED);
    let mut bfs = Bfs::new(terrain, starts);
    let first = bfs.index(Cell::default());
    bfs.find(|node, distance, _| {
        // The output lacks the one blank after each row.
        out[node.index() - node.row() - first] = distance as u32;
        false
    });
}

/// The route to the nearest of `targets`.
pub(crate) fn route(terrain: &Terrain, starts: &[Cell], targets: &Grid) -> Option<Route> {
    let (mut bfs, connectivity) = (Bfs::new(terrain, starts), terrain.connectivity());
    bfs.flag(targets, TARGET);
    let last = bfs.find(|_, distance, state| {
        *state |= mark(distance);
        *state & TARGET != 0
    })?;
    let end = bfs.cell(last);
    let (mut start, mut index) = (end, last.index());
    let mut steps = vec![Direction::Up; bfs.distance() as usize];
    let offsets: Vec<isize> =
        connectivity.directions().iter().map(|&direction| bfs.layout.offset(direction)).collect();
    let mut way = 0;
    for (distance, step) in steps.iter_mut().enumerate().rev() {
        let is_before = |&offset: &isize| {
            bfs.states[index.wrapping_sub_signed(offset)] & (MARKED | DEAD_END)
                == mark(distance as u64)
        };
        // Going straight on is the best guess.
        if !is_before(&offsets[way]) {
            way = offsets.iter().position(is_before)?;
        }
        *step = connectivity.directions()[way];
        (start, index) = (step.step_back(start), index.wrapping_sub_signed(offsets[way]));
    }
    Some(Route::new(start, end, steps))
}
