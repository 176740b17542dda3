//! A grid as text.

use std::fmt::{self, Write};

use crate::{Cell, Grid};

/// As much of a grid as `Debug` draws.
const DEBUG_ROWS: usize = 32;
const DEBUG_COLS: usize = 80;

impl Grid {
    fn draw_row(&self, f: &mut fmt::Formatter<'_>, row: usize, cols: usize) -> fmt::Result {
        (0..cols).try_for_each(|col| {
            f.write_char(if self.contains(Cell::new(row, col)) { '.' } else { '#' })
        })
    }
}

/// Every row, each with its line break: a text map.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size().rows() {
            self.draw_row(f, row, self.size().cols())?;
            writeln!(f)?;
        }
        Ok(())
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
    use crate::Size;

    #[test]
    fn a_grid_is_drawn() {
        let mut grid = Grid::full(Size::new(2, 3).unwrap());
        grid.remove(Cell::new(0, 1));
        grid.remove(Cell::new(0, 64));
        assert_eq!(format!("{grid:?}"), "Grid 2x3\n.#.\n...");
        assert_eq!(grid.to_string(), ".#.\n...\n");
    }

    #[test]
    fn debug_stays_short() {
        let drawn = format!("{:?}", Grid::full(Size::square(1000).unwrap()));
        assert!(drawn.starts_with("Grid 1000x1000 with 1000000 cells;") && drawn.len() < 3000);
    }
}
