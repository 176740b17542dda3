//! What a search with a limit has found: the cells in range, and their distances.

use std::borrow::Cow;

use super::distance_table::DistanceTable;
use crate::grid::window::Window;
use crate::{Cell, Grid};

#[derive(Clone)]
pub(crate) struct Range {
    pub table: DistanceTable,
    /// The cells of `bounds` that are reached.
    pub reached: Grid,
    pub bounds: Window,
    /// The cells that are open on the terrain, but were blocked for this search.
    pub blocked: Vec<Cell>,
}

/// The cells of `reached`, a grid that covers the window `bounds`, as positions on the map in
/// reading order. Unlike [`Grid::cells`], the iterator knows its length.
pub(super) fn cells(reached: Cow<'_, Grid>, bounds: Window) -> impl Iterator<Item = Cell> {
    let (mut row, mut word, mut bits) = (0, 0, reached.words()[0]);
    (0..reached.count() as usize).map(move |_| {
        while bits == 0 {
            (row, word) =
                if word + 1 == bounds.size.stride() { (row + 1, 0) } else { (row, word + 1) };
            bits = reached.row(row)[word];
        }
        let col = 64 * word + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        bounds.to_map(Cell::new(row, col))
    })
}
