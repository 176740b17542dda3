//! The totals that a best-first search leaves, and the cells that have one.

use std::borrow::Cow;

use super::distance_table::DistanceTable;
use super::distances::UNREACHED;
use super::metric::Metric;
use super::plan::Declined;
use crate::grid::window::Window;
use crate::tuning::Tuning;
use crate::{Cell, Grid};

#[derive(Clone)]
pub(super) struct Range {
    pub totals: DistanceTable,
    /// The cells of `bounds` that are reached.
    pub reached: Grid,
    pub bounds: Window,
}

impl Range {
    /// Writes the totals of a whole map, rounded. Gives up if one does not fit.
    pub(super) fn write(&self, metric: Metric, out: &mut [u32]) -> Result<(), Declined> {
        let limit = f64::from(Tuning::current().limits.whole_total);
        for (out, cell) in out.iter_mut().zip(self.bounds.cells()) {
            *out = match self.totals.get(cell).map(|total| metric.value(total) + 0.5) {
                Some(rounded) if rounded >= limit + 1.0 => return Err(Declined::GaveUp),
                Some(rounded) => rounded as u32,
                None => UNREACHED,
            };
        }
        Ok(())
    }
}

/// The cells of a window that are in `reached`, in reading order. Unlike [`Grid::cells`], it knows their number.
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
        bounds.outer(Cell::new(row, col))
    })
}
