//! Positions and sizes.

use std::fmt;
use std::str::FromStr;

/// A position, counted from zero at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this cell.
    pub row: usize,
    /// Columns to the left of this cell.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`, both counted from zero.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell `x` columns to the right of the top left one, and `y` rows below it.
    pub const fn from_xy(x: usize, y: usize) -> Self {
        Self { row: y, col: x }
    }

    /// The column: the x coordinate, which grows to the right.
    pub const fn x(self) -> usize {
        self.col
    }

    /// The row: the y coordinate, which grows downwards.
    pub const fn y(self) -> usize {
        self.row
    }
}

/// From `(row, col)`. For an x and a y, use [`Cell::from_xy`].
///
/// ```
/// # use gridreach_core::Cell;
/// let cell = Cell::from((1, 5));
/// assert_eq!((cell.x(), cell.y()), (5, 1));
/// assert_eq!(cell, [1, 5].into());
/// assert_eq!(((1, 5), [1, 5]), (cell.into(), cell.into()));
/// ```
impl From<(usize, usize)> for Cell {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

/// From `[row, col]`.
impl From<[usize; 2]> for Cell {
    fn from([row, col]: [usize; 2]) -> Self {
        Self { row, col }
    }
}

/// To `(row, col)`.
impl From<Cell> for (usize, usize) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.col)
    }
}

/// To `[row, col]`.
impl From<Cell> for [usize; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

/// As people and the commands write it: `row,col`, counted from one. `Debug` counts from zero.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row as u128 + 1, self.col as u128 + 1)
    }
}

/// The number of rows and columns of a grid. It has at least one cell, and is within
/// [`Self::MAX_SIDE`] and [`Self::MAX_CELLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    cols: usize,
}

/// Why some numbers of rows and columns make no [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// There are no rows or no columns.
    #[error("a map needs at least one row and one column")]
    Empty,
    /// A side is longer than [`Size::MAX_SIDE`].
    #[error("a side is longer than the limit of {} cells", Size::MAX_SIDE)]
    SideTooLong,
    /// There are more cells than [`Size::MAX_CELLS`].
    #[error("the map is larger than the limit of {} cells", Size::MAX_CELLS)]
    TooManyCells,
    /// A text is not a size.
    #[error("a size is N or ROWSxCOLS, as in 350 or 20x60")]
    Syntax,
}

/// A buffer that does not have one byte for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("wrong number of bytes for {size}: found {found}, expected {}", size.area())]
#[non_exhaustive]
pub struct LengthError {
    /// The size of the map.
    pub size: Size,
    /// The length of the buffer.
    pub found: usize,
}

impl Size {
    /// The most cells in a grid. A later release may raise it.
    pub const MAX_CELLS: u64 = 1 << 32;
    /// The most rows, and the most columns. A later release may raise it.
    ///
    /// Each row takes a whole number of words, so a single column costs eight bytes a cell.
    pub const MAX_SIDE: usize = 1 << 27;

    /// A size of `rows` by `cols` cells.
    ///
    /// # Errors
    /// If a side is zero, or the size is past [`Self::MAX_SIDE`] or [`Self::MAX_CELLS`].
    pub const fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        if rows == 0 || cols == 0 {
            Err(SizeError::Empty)
        } else if (rows as u64).saturating_mul(cols as u64) > Self::MAX_CELLS {
            Err(SizeError::TooManyCells)
        } else if rows > Self::MAX_SIDE || cols > Self::MAX_SIDE {
            Err(SizeError::SideTooLong)
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// A size of `side` by `side` cells.
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub const fn square(side: usize) -> Result<Self, SizeError> {
        Self::new(side, side)
    }

    /// The height.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The width.
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// Rows times columns.
    pub const fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// Whether `cell` lies on a grid of this size.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The index of `cell` in a flat buffer in reading order, or `None` if it is off the map.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Size};
    /// let (size, cell) = (Size::new(2, 3)?, Cell::from_xy(2, 1));
    /// assert_eq!((size.index_of(cell), size.cell_at(5), size.cell_at(6)), (Some(5), Some(cell), None));
    /// assert_eq!(cell.to_string(), "2,3");
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub const fn index_of(self, cell: Cell) -> Option<usize> {
        if self.contains(cell) { Some(cell.row * self.cols + cell.col) } else { None }
    }

    /// The cell at `index` of a flat buffer in reading order, or `None` if that is past its end.
    pub const fn cell_at(self, index: usize) -> Option<Cell> {
        let cell = Cell::new(index / self.cols, index % self.cols);
        if self.contains(cell) { Some(cell) } else { None }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    /// The fewest steps from `cell`, which is on the map, to a cell that is off it.
    pub(crate) fn steps_to_outside(self, cell: Cell) -> usize {
        (cell.row + 1).min(cell.col + 1).min(self.rows - cell.row).min(self.cols - cell.col)
    }

    /// The number of 64-bit words that a [`Grid`](crate::Grid) uses for each row.
    pub(crate) const fn stride(self) -> usize {
        self.cols.div_ceil(64)
    }
}

/// `N` for a square, or `ROWSxCOLS`.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.parse().map_err(|_| SizeError::Syntax);
        Self::new(side(rows)?, side(cols)?)
    }
}

/// Rows first, as in `3x7`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_as_it_is_written() {
        assert_eq!(["3x7", "3×7"].map(str::parse), [Size::new(3, 7); 2]);
        assert_eq!("5".parse(), Size::square(5));
        assert_eq!("3x".parse::<Size>(), Err(SizeError::Syntax));
    }

    #[test]
    fn limits_are_inclusive() {
        assert_eq!(Size::new(65536, 65536).map(Size::area), Ok(1 << 32));
        assert_eq!(Size::new(65537, 65536), Err(SizeError::TooManyCells));
        assert_eq!(Size::new(usize::MAX, usize::MAX), Err(SizeError::TooManyCells));
        assert!(Size::new(1 << 27, 1).is_ok() && Size::new(1, 1 << 27).is_ok());
        assert_eq!(Size::new((1 << 27) + 1, 1), Err(SizeError::SideTooLong));
        assert_eq!(Size::new(1, (1 << 27) + 1), Err(SizeError::SideTooLong));
        assert_eq!(Size::new(0, 1), Err(SizeError::Empty));
        assert_eq!(Size::new(1, 0), Err(SizeError::Empty));
    }
}
