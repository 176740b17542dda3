//! Random cells.

use std::collections::BTreeSet;

use gridreach_core::{Cell, Grid, Size};

use crate::Rng;

/// A grid in which each cell is open with the given probability.
pub fn noise(size: Size, probability: f64, rng: &mut Rng) -> Grid {
    Grid::from_fn(size, |_| rng.chance(probability))
}

/// Picks `wanted` different cells of `grid`, or all if there are fewer, in a random order.
pub fn choose(grid: &Grid, wanted: usize, rng: &mut Rng) -> Vec<Cell> {
    // Floyd's algorithm samples ranks: a cell's rank is its index among the set cells, in reading
    // order. One pass over the words then finds the cells of those ranks.
    let count = grid.count() as usize;
    let mut ranks = BTreeSet::new();
    for last in count.saturating_sub(wanted)..count {
        if !ranks.insert(rng.below(last + 1)) {
            ranks.insert(last);
        }
    }
    let mut cells = Vec::with_capacity(ranks.len());
    let mut ranks = ranks.into_iter().peekable();
    let mut before = 0;
    for row in 0..grid.size().rows() {
        for (index, &word) in grid.row(row).iter().enumerate() {
            let after = before + word.count_ones() as usize;
            while let Some(rank) = ranks.next_if(|&rank| rank < after) {
                let rest = (before..rank).fold(word, |bits, _| bits & (bits - 1));
                cells.push(Cell::new(row, index * 64 + rest.trailing_zeros() as usize));
            }
            before = after;
        }
    }
    rng.shuffle(&mut cells);
    cells
}
