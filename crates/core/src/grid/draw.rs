//! A grid as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Cell, Grid, Size, SizeError};

/// `Debug` draws at most this many rows and columns.
const DEBUG_ROWS: usize = 32;
const DEBUG_COLS: usize = 80;

impl Grid {
    fn draw_row(&self, f: &mut fmt::Formatter<'_>, row: usize, cols: usize) -> fmt::Result {
        (0..cols).try_for_each(|col| {
            f.write_char(if self.contains(Cell::new(row, col)) { '.' } else { '#' })
        })
    }
}

/// Draws a text map: a line for each row, with `.` for a cell in the set and `#` for any other.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size().rows() {
            self.draw_row(f, row, self.size().cols())?;
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Why a text is not the drawing of a [`Grid`]. Lines are counted from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// There are no cells, or too many.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// This cell is drawn as this character, which is neither `.` nor `#`.
    #[error("found {1:?} at {0}, expected '.' or '#'")]
    Character(Cell, char),
    /// This line is longer or shorter than the first.
    #[error("line {0} differs in length from the first")]
    Ragged(usize),
}

/// Reads what `Display` draws: a line for each row, with `.` for a cell of the grid and `#` for any
/// other. For other kinds of text, use `Map::read`.
///
/// ```
/// # use gridreach_core::{Cell, Grid};
/// let grid: Grid = "..#\n#..".parse()?;
/// assert!(grid.contains(Cell::new(0, 1)) && !grid.contains(Cell::new(0, 2)));
/// # Ok::<(), gridreach_core::ParseGridError>(())
/// ```
impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let rows: Vec<&str> = text.lines().collect();
        for (row, line) in rows.iter().enumerate() {
            if let Some((col, found)) = line.char_indices().find(|&(_, c)| c != '.' && c != '#') {
                return Err(ParseGridError::Character(Cell::new(row, col), found));
            } else if line.len() != rows[0].len() {
                return Err(ParseGridError::Ragged(row + 1));
            }
        }
        let size = Size::new(rows.len(), rows.first().map_or(0, |line| line.len()))?;
        Ok(Self::from_fn(size, |cell| rows[cell.row].as_bytes()[cell.col] == b'.'))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let (rows, cols) = (size.rows().min(DEBUG_ROWS), size.cols().min(DEBUG_COLS));
        write!(f, "Grid {size}")?;
        if rows < size.rows() || cols < size.cols() {
            write!(f, " with {} cells; its top left corner:", self.count())?;
        }
        for row in 0..rows {
            writeln!(f)?;
            self.draw_row(f, row, cols)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_drawn() {
        let mut grid = Grid::full(Size::new(2, 3).unwrap());
        grid.remove(Cell::new(0, 1));
        grid.remove(Cell::new(0, 64));
        assert_eq!(format!("{grid:?}"), "Grid 2x3\n.#.\n...");
        assert_eq!(grid.to_string(), ".#.\n...\n");
    }

    #[test]
    fn a_drawing_is_read_back_or_refused_with_its_place() {
        assert_eq!(".#.\r\n...".parse::<Grid>().unwrap().to_string(), ".#.\n...\n");
        let error = |text: &str| text.parse::<Grid>().unwrap_err().to_string();
        assert_eq!(error("..\n.é"), "found 'é' at 2,2, expected '.' or '#'");
        assert_eq!(error("..\n..\n."), "line 3 differs in length from the first");
        assert_eq!(error(""), SizeError::Empty.to_string());
    }

    #[test]
    fn debug_stays_short() {
        let drawn = format!("{:?}", Grid::full(Size::square(1000).unwrap()));
        assert!(drawn.starts_with("Grid 1000x1000 with 1000000 cells;") && drawn.len() < 3000);
    }
}
