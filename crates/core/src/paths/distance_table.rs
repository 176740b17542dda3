//! A total for each cell of a window, which grows with the search. So a short search on a huge map
//! has little to clear.

use super::layout::Bordered;
use crate::grid::window::Window;
use crate::memory::zeroed;
use crate::{Cell, Size};

/// The total of a cell that has none yet.
pub(super) const UNREACHED: u64 = u64::MAX;

#[derive(Clone)]
pub(super) struct DistanceTable {
    /// Each has its bits inverted, so that fresh memory is [`UNREACHED`].
    inverted: Vec<u64>,
    layout: Bordered,
    window: Window,
    map: Size,
    /// The cells whose neighbours are all in the window, or off the map.
    first_inner: Cell,
    inner_rows: usize,
    inner_cols: usize,
}

impl DistanceTable {
    pub(super) fn new(window: Window, map: Size) -> Self {
        // Nothing larger comes after half the map, so two tables never hold more than one and a half.
        let window = if 2 * window.size.area() > map.area() { Window::whole(map) } else { window };
        let (layout, first, last) =
            (Bordered::of(window.size), window.top_left, window.bottom_right());
        let first_inner = Cell::new(
            first.row + usize::from(first.row > 0),
            first.col + usize::from(first.col > 0),
        );
        let past_inner = |last: usize, length: usize| last + usize::from(last + 1 == length);
        Self {
            inverted: zeroed(layout.length()),
            layout,
            window,
            map,
            first_inner,
            inner_rows: past_inner(last.row, map.rows()).saturating_sub(first_inner.row),
            inner_cols: past_inner(last.col, map.cols()).saturating_sub(first_inner.col),
        }
    }

    /// Whether each neighbour of `cell` has a place.
    #[inline(always)]
    pub(super) const fn surrounds(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.first_inner.row) < self.inner_rows
            && cell.col.wrapping_sub(self.first_inner.col) < self.inner_cols
    }

    /// About doubles the longer side of the window.
    #[cold]
    pub(super) fn grow(&mut self) {
        let margin = self.window.size.rows().max(self.window.size.cols()).div_ceil(2);
        let mut wider = Self::new(self.window.widened(margin, self.map), self.map);
        for row in 0..self.window.size.rows() {
            let line = &self.inverted[self.layout.row(row)];
            let first = wider.index(self.window.outer(Cell::new(row, 0)));
            wider.inverted[first..][..line.len()].copy_from_slice(line);
        }
        *self = wider;
    }

    /// The place of a cell of the window.
    #[inline(always)]
    const fn index(&self, cell: Cell) -> usize {
        self.layout.index(self.window.inner(cell))
    }

    /// The totals of a cell of the window, and of its neighbours. One bounds check covers them all.
    #[inline(always)]
    pub(super) fn around(&mut self, cell: Cell) -> Around<'_> {
        let (first, width) = (self.index(cell) - self.layout.width - 1, self.layout.width);
        Around { inverted: &mut self.inverted[first..][..2 * width + 3], width }
    }

    /// The total of any cell that has one.
    #[inline(always)]
    pub(super) fn get(&self, cell: Cell) -> Option<u64> {
        if !self.window.size.contains(self.window.inner(cell)) {
            return None;
        }
        Some(!self.inverted[self.index(cell)]).filter(|&total| total != UNREACHED)
    }
}

pub(super) struct Around<'a> {
    inverted: &'a mut [u64],
    width: usize,
}

impl Around<'_> {
    /// The total that is `down` and `right` of the middle.
    #[inline(always)]
    pub(super) fn get(&self, down: isize, right: isize) -> u64 {
        !self.inverted[(down + 1) as usize * self.width + (right + 1) as usize]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, down: isize, right: isize, total: u64) {
        self.inverted[(down + 1) as usize * self.width + (right + 1) as usize] = !total;
    }
}
