//! Removing specks, and filling holes.

use crate::{Cell, Grid, Moves, Regions, Solver, Terrain};

impl Grid {
    /// These cells, less each region of under `min_area` cells. Linear time.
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

    /// These open cells, with each clump of under `min_area` walls opened. Walls that touch at a
    /// corner are one clump. Linear time.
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

    /// These cells, and each other from which no walk of four moves over other cells leads to the
    /// edge of the map. Linear time.
    #[must_use]
    pub fn with_holes_filled(self) -> Self {
        let others = self.complement();
        let rim: Vec<Cell> =
            others.clone().difference(&others.clone().without_border(1)).cells().collect();
        Terrain::new(others).reached(&rim, Solver::Auto).complement()
    }

    fn regions(self, moves: Moves) -> Regions {
        Terrain::new(self).with_moves(moves).regions()
    }
}
