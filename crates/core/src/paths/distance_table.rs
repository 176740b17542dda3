//! The distance of each cell of a window. The window grows with the search, so a short search on a
//! huge map has little to clear.

use std::hint::select_unpredictable;

use super::layout::Bordered;
use super::methods::{Attempt, Declined};
use super::metric::Metric;
use crate::grid::window::Window;
use crate::memory::zeroed;
use crate::tuning::Tuning;
use crate::{Cell, Size, Terrain};

/// In a field of 32-bit distances, this marks a cell that is not reached.
pub(super) const UNREACHED: u32 = u32::MAX;

#[derive(Clone)]
pub(crate) struct DistanceTable {
    pub metric: Metric,
    /// `ceiling - distance` for each cell. So zeroed memory reads as `ceiling`, which is further
    /// than any walk, and the table needs no filling.
    stored: Vec<u64>,
    ceiling: u64,
    /// A stored number up to this is fresh memory, or is left over from an earlier search.
    floor: u64,
    layout: Bordered,
    window: Window,
    map: Size,
    /// The top left of the rectangle of cells whose neighbours are all in the window, or off the
    /// map.
    first_inner: Cell,
    inner_rows: usize,
    inner_cols: usize,
}

impl DistanceTable {
    pub(super) fn new(terrain: &Terrain, metric: Metric, window: Window) -> Self {
        Self::blank(metric, metric.beyond_any_walk(terrain), window, terrain.size())
    }

    /// Forgets all distances in constant time, by raising the ceiling so far that the old ones read
    /// as unreached. Returns `None` if the ceiling would overflow.
    pub(super) fn cleared(self, terrain: &Terrain, metric: Metric) -> Option<Self> {
        let ceiling = self.ceiling.checked_add(metric.beyond_any_walk(terrain))?;
        Some(Self { metric, ceiling, floor: self.ceiling, ..self })
    }

    pub(super) fn covers_the_map(&self) -> bool {
        self.window.size == self.map
    }

    fn blank(metric: Metric, ceiling: u64, window: Window, map: Size) -> Self {
        // A window of over half the map becomes the whole map. So while a table grows, the old and
        // the new one together never hold more than one and a half maps.
        let window = if 2 * window.size.area() > map.area() { Window::whole(map) } else { window };
        let (layout, first, last) =
            (Bordered::of(window.size), window.top_left, window.bottom_right());
        let first_inner = Cell::new(
            first.row + usize::from(first.row > 0),
            first.col + usize::from(first.col > 0),
        );
        let past_inner = |last: usize, length: usize| last + usize::from(last + 1 == length);
        Self {
            metric,
            stored: zeroed(layout.length()),
            ceiling,
            floor: 0,
            layout,
            window,
            map,
            first_inner,
            inner_rows: past_inner(last.row, map.rows()).saturating_sub(first_inner.row),
            inner_cols: past_inner(last.col, map.cols()).saturating_sub(first_inner.col),
        }
    }

    /// Whether the table has an entry for each neighbour of `cell`. If not, it must grow.
    #[inline(always)]
    pub(super) const fn surrounds(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.first_inner.row) < self.inner_rows
            && cell.col.wrapping_sub(self.first_inner.col) < self.inner_cols
    }

    /// About doubles the longer side of the window.
    #[cold]
    pub(super) fn grow(&mut self) {
        let margin = self.window.size.rows().max(self.window.size.cols()).div_ceil(2);
        let mut wider =
            Self::blank(self.metric, self.ceiling, self.window.widened(margin, self.map), self.map);
        for row in 0..self.window.size.rows() {
            let line = &self.stored[self.layout.row(row)];
            let first = wider.index(self.window.to_map(Cell::new(row, 0)));
            wider.stored[first..][..line.len()].copy_from_slice(line);
        }
        *self = wider;
    }

    /// The index in `stored` of a cell of the map, which must lie in the window.
    #[inline(always)]
    const fn index(&self, cell: Cell) -> usize {
        self.layout.index(self.window.to_local(cell))
    }

    /// The distances of a cell of the window, and of its neighbours. One bounds check covers them
    /// all.
    #[inline(always)]
    pub(super) fn around(&mut self, cell: Cell) -> Around<'_> {
        let (first, width) = (self.index(cell) - self.layout.width - 1, self.layout.width);
        Around {
            cells: DistanceSlice {
                stored: &mut self.stored[first..][..2 * width + 3],
                ceiling: self.ceiling,
            },
            width,
        }
    }

    /// The distances of all cells, by their indexes in the bordered layout of the window.
    pub(super) fn as_slice(&mut self) -> DistanceSlice<'_> {
        DistanceSlice { stored: &mut self.stored, ceiling: self.ceiling }
    }

    /// The distance of any cell that has one.
    #[inline(always)]
    pub(super) fn get(&self, cell: Cell) -> Option<u64> {
        if !self.window.size.contains(self.window.to_local(cell)) {
            return None;
        }
        let stored = self.stored[self.index(cell)];
        (stored > self.floor).then(|| self.ceiling - stored)
    }

    /// Writes the distances of a whole map as whole numbers. Gives up if one does not fit.
    pub(super) fn write_rounded(&self, out: &mut [u32]) -> Attempt<()> {
        let limit = f64::from(Tuning::current().limits.max_u32_distance);
        for (row, out) in out.chunks_mut(self.map.cols()).enumerate() {
            for (out, &stored) in out.iter_mut().zip(&self.stored[self.layout.row(row)]) {
                // There is no branch on whether a cell is reached, since walls make it hard to predict.
                let is_reached = stored > self.floor;
                let distance = select_unpredictable(is_reached, self.ceiling - stored, 0);
                let rounded = self.metric.value(distance) + 0.5;
                if rounded >= limit + 1.0 {
                    return Err(Declined::GaveUp);
                }
                *out = select_unpredictable(is_reached, rounded as u32, UNREACHED);
            }
        }
        Ok(())
    }
}

/// The distances of one cell and its neighbours.
pub(super) struct Around<'a> {
    cells: DistanceSlice<'a>,
    width: usize,
}

impl Around<'_> {
    /// The distance that is `down` and `right` of the middle.
    #[inline(always)]
    pub(super) fn get(&self, down: isize, right: isize) -> u64 {
        self.cells.get((down + 1) as usize * self.width + (right + 1) as usize)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, down: isize, right: isize, distance: u64) {
        self.cells.set((down + 1) as usize * self.width + (right + 1) as usize, distance);
    }
}

/// Distances by index. An unreached cell reads as greater than any real distance.
pub(super) struct DistanceSlice<'a> {
    stored: &'a mut [u64],
    ceiling: u64,
}

impl DistanceSlice<'_> {
    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> u64 {
        self.ceiling - self.stored[index]
    }

    #[inline(always)]
    fn set(&mut self, index: usize, distance: u64) {
        self.stored[index] = self.ceiling - distance;
    }

    /// Records `distance` if it is less than the cell had, and says whether it was.
    #[inline(always)]
    pub(super) fn improve(&mut self, index: usize, distance: u64) -> bool {
        let is_less = distance < self.get(index);
        if is_less {
            self.set(index, distance);
        }
        is_less
    }
}
