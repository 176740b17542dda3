//! Samples a few tiles of a map, to guess which algorithm will be quicker. A tile is 8×8 cells, held
//! as the bits of one word.

use fearless_simd::{Simd, dispatch};

use crate::grid::tile::{LEFT_EDGE, Tile};
use crate::solve::backend::Open;
use crate::tuning::Tuning;
use crate::{Cell, Size};

const TILES_SAMPLED: u64 = 16;
/// Roughly how many nanoseconds labelling takes for each tile, and for each corner of a wall.
const TILE_NANOS: u64 = 4;
const CORNER_NANOS: u64 = 1;
/// Roughly how many nanoseconds a flood's visit to a tile takes.
const VISIT_NANOS: u64 = 20;

pub(crate) struct Sample {
    size: Size,
    open_cells: u64,
    /// The number of 2×2 squares that are all open.
    squares: u64,
    /// The number of corners of walls: 2×2 squares with one or three open cells.
    corners: u64,
}

impl Sample {
    pub(crate) fn of(open: Open) -> Self {
        dispatch!(Tuning::current().level, simd => Self::take(simd, open))
    }

    #[inline(always)]
    fn take(simd: impl Simd, open: Open) -> Self {
        let size = open.size();
        let mut sample = Self { size, open_cells: 0, squares: 0, corners: 0 };
        let along = |index: u64, length: usize| (index * length as u64 / TILES_SAMPLED) as usize;
        for index in 0..TILES_SAMPLED {
            // Seven shares no factor with the count, so the columns are evenly spread too.
            let place =
                Cell::new(along(index, size.rows()), along(index * 7 % TILES_SAMPLED, size.cols()));
            let cells = Tile::of(place).gather(simd, open);
            let after_open = cells << 1 & !LEFT_EDGE;
            let pairs = cells & after_open;
            sample.open_cells += u64::from(cells.count_ones());
            sample.squares += u64::from((pairs & pairs << 8).count_ones());
            let edges = (cells ^ after_open) & !LEFT_EDGE;
            sample.corners += u64::from(((edges ^ edges << 8) >> 8).count_ones());
        }
        sample
    }

    /// Whether nearly all passages are one cell wide. It is false if the sample has too few open
    /// cells to tell.
    pub(crate) fn is_corridors(&self) -> bool {
        self.open_cells > 6 * TILES_SAMPLED && self.squares * 24 < self.open_cells
    }

    /// Whether walls have very few corners, so that the processor can predict a search's branches.
    pub(crate) fn is_regular(&self) -> bool {
        self.corners * 12 < self.open_cells
    }

    /// Whether walls have few enough corners for fast sweeping to pay. This asks less than
    /// [`Self::is_regular`].
    pub(crate) fn is_roomy(&self) -> bool {
        self.corners * 3 <= self.open_cells
    }

    /// How many visits to tiles a flood may make without getting nearer to its target. Usually they
    /// take a quarter of the time that labelling would. In one-cell corridors the flood has to
    /// follow every bend, so it gets only enough to cross the map. Where over two thirds is wall,
    /// the flood soon runs out of floor, so it gets the whole time.
    pub(crate) fn flood_budget(&self) -> u64 {
        if self.is_corridors() {
            return (self.size.rows() + self.size.cols()) as u64 / 6;
        }
        let visits = self.labelling_nanos() / VISIT_NANOS;
        if 3 * self.open_cells < 64 * TILES_SAMPLED { visits } else { visits / 4 }
    }

    /// Roughly what labelling the map takes.
    pub(crate) fn labelling_nanos(&self) -> u64 {
        self.size.area() / 64 * (TILE_NANOS + CORNER_NANOS * self.corners / TILES_SAMPLED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grid;

    fn sample(open: impl Fn(Cell) -> bool) -> Sample {
        Sample::of(Open::Bits(&Grid::from_fn(Size::new(128, 256).unwrap(), open)))
    }

    #[test]
    fn tells_corridors_from_halls() {
        assert!(sample(|cell| cell.col % 2 == 0).is_corridors());
        assert!(sample(|cell| cell.row % 2 == 0).is_corridors());
        assert!(!sample(|cell| cell.col % 4 != 0).is_corridors());
        assert!(!sample(|_| true).is_corridors());
    }

    #[test]
    fn the_budget_follows_the_corners_all_over_the_map() {
        assert_eq!(sample(|_| true).flood_budget(), 512 * TILE_NANOS / VISIT_NANOS / 4);
        let pillars =
            sample(|cell| cell.row < 64 || cell.col < 128 || cell.row % 2 * cell.col % 2 == 0);
        // Five of the sixteen tiles fall in that quarter, with 49 corners each.
        assert_eq!(
            pillars.flood_budget(),
            512 * (TILE_NANOS + 15 * CORNER_NANOS) / VISIT_NANOS / 4
        );
        assert!(sample(|_| true).is_regular() && !pillars.is_regular());
    }
}
