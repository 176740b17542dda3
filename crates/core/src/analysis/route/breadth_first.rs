//! A route by breadth-first search, for any moves and any number of targets.
//!
//! Neighbours are at most one step apart in distance, so a few low bits of the distance are enough
//! to find the way back. They fit in the search's own byte for each cell:
//!
//! ```text
//!  distance  0 1 2 3 4 5
//!  mark      0 1 2 3 0 1    from a 0, step back to a 3
//! ```

use super::Route;
use crate::analysis::bfs::{Bfs, DEAD_END, TARGET};
use crate::{Connectivity, Direction};

const MARKED: u8 = 0b1110_0000;

const fn mark(distance: u64) -> u8 {
    (distance as u8) << 6 | 1 << 5
}

/// The route to the nearest cell that is flagged as a target.
pub(super) fn route(mut bfs: Bfs, connectivity: Connectivity) -> Option<Route> {
    let last = bfs.find(|_, distance, state| {
        *state |= mark(distance);
        *state & TARGET != 0
    })?;
    let end = bfs.cell(last);
    let (mut start, mut index) = (end, last.index());
    let mut steps = vec![Direction::Up; bfs.distance() as usize];
    let offsets: Vec<isize> =
        connectivity.directions().iter().map(|&direction| bfs.offset(direction)).collect();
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
    Some(Route { start, end, steps })
}
