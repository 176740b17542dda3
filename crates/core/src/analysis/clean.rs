//! Removing specks, and filling holes.

use crate::{Cell, Grid, Moves, Regions, Solver, Terrain};

impl Grid {
    /// Removes each region of fewer than `min_area` cells. Linear time.
    ///
    /// ```
    /// # use gridreach_core::{Grid, Moves, Size};
    /// let cells = Grid::from_bytes(Size::new(1, 4)?, &[1, 1, 0, 1]);
    /// assert_eq!(cells.without_small_regions(2, Moves::Four).to_string(), "..##\n");
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    #[must_use]
    pub fn without_small_regions(self, min_area: u64, moves: Moves) -> Self {
        self.regions(moves).cells_where(|region| region.area() >= min_area)
    }

    /// Opens each clump of fewer than `min_area` walls. Walls that touch at a corner are one clump.
    /// Linear time.
    #[must_use]
    pub fn without_small_walls(self, min_area: u64) -> Self {
        self.complement().without_small_regions(min_area, Moves::Eight).complement()
    }

    /// The cells of the largest region; of several, the first. Linear time.
    #[must_use]
    pub fn largest_region(self, moves: Moves) -> Self {
        let regions = self.regions(moves);
        let largest = regions.list().iter().rev().max_by_key(|region| region.area());
        regions.cells_where(|region| Some(region) == largest)
    }

    /// Adds the cells of every hole. A hole is a four-connected component of the cells outside the
    /// set that does not touch the edge of the map. Linear time.
    #[must_use]
    pub fn with_holes_filled(self) -> Self {
        let others = self.complement();
        let size = others.size();
        let (last_row, last_col) = (size.rows() - 1, size.cols() - 1);
        let mut rim = Vec::new();
        for row in [0, last_row] {
            rim.extend(others.run_starts((0..=last_col).map(|col| Cell::new(row, col))));
        }
        for col in [0, last_col] {
            rim.extend(others.run_starts((0..=last_row).map(|row| Cell::new(row, col))));
        }
        // Under 45% open is well below the percolation threshold (about 59%), so a flood from the
        // rim soon dies out.
        let solver =
            if 20 * others.count() < 9 * size.area() { Solver::Flood } else { Solver::Regions };
        Terrain::new(others).reached(&rim, solver).complement()
    }

    /// Adds the cells of each hole of up to `max_area` cells. Holes are as for
    /// [`Self::with_holes_filled`]. Linear time.
    #[must_use]
    pub fn with_small_holes_filled(self, max_area: u64) -> Self {
        let holes = self.clone().with_holes_filled().difference(&self);
        self.union(&holes.regions(Moves::Four).cells_where(|hole| hole.area() <= max_area))
    }

    /// The first cell of each run of these cells along `line`. The others are joined to it.
    fn run_starts(&self, line: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
        let mut was_open = false;
        line.filter(move |&cell| {
            let is_open = self.contains(cell);
            let is_first = is_open && !was_open;
            was_open = is_open;
            is_first
        })
    }

    fn regions(self, moves: Moves) -> Regions {
        Terrain::new(self).with_moves(moves).regions()
    }
}
