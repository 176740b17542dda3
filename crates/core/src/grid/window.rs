//! A rectangle within a map.

use crate::{Cell, Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub top_left: Cell,
    pub size: Size,
}

impl Window {
    pub(crate) fn whole(map: Size) -> Self {
        Self { top_left: Cell::default(), size: map }
    }

    /// The cells of `map` within `margin` rows and columns of the box round `cells`, which are on
    /// it.
    pub(crate) fn around(cells: impl IntoIterator<Item = Cell>, margin: usize, map: Size) -> Self {
        let mut cells = cells.into_iter();
        let mut first = cells.next().unwrap_or_default();
        let mut last = first;
        for cell in cells {
            first = Cell::new(first.row.min(cell.row), first.col.min(cell.col));
            last = Cell::new(last.row.max(cell.row), last.col.max(cell.col));
        }
        let top_left =
            Cell::new(first.row.saturating_sub(margin), first.col.saturating_sub(margin));
        let rows = map.rows().min(margin.saturating_add(last.row + 1)) - top_left.row;
        let cols = map.cols().min(margin.saturating_add(last.col + 1)) - top_left.col;
        Self { top_left, size: Size::new(rows, cols).expect("the cells are on the map") }
    }

    pub(crate) fn widened(self, margin: usize, map: Size) -> Self {
        Self::around([self.top_left, self.bottom_right()], margin, map)
    }

    pub(crate) const fn bottom_right(self) -> Cell {
        self.to_map(Cell::new(self.size.rows() - 1, self.size.cols() - 1))
    }

    /// Its cells, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |inner| self.to_map(inner))
    }

    pub(crate) fn crop(self, grid: &Grid) -> Grid {
        Grid::from_fn(self.size, |inner| grid.contains(self.to_map(inner)))
    }

    /// The place on the map of a cell of the window.
    pub(crate) const fn to_map(self, inner: Cell) -> Cell {
        Cell::new(self.top_left.row + inner.row, self.top_left.col + inner.col)
    }

    /// The position within the window of a cell of the map. A cell above or to the left of the
    /// window wraps to far outside it.
    #[inline(always)]
    pub(crate) const fn to_local(self, outer: Cell) -> Cell {
        Cell::new(
            outer.row.wrapping_sub(self.top_left.row),
            outer.col.wrapping_sub(self.top_left.col),
        )
    }
}
