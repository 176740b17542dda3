//! A look at a few tiles, from which to guess whether a flood or labelling will be quicker.

use fearless_simd::{Simd, dispatch};

use crate::Cell;
use crate::search::Open;
use crate::tile::{LEFT_EDGE, Tile};
use crate::tuning::Tuning;

const TILES_SAMPLED: u64 = 16;
/// Roughly what labelling takes for each tile, and for each stretch of open cells in a row of it.
const TILE_NANOS: u64 = 4;
const STRETCH_NANOS: u64 = 2;

#[derive(Default)]
pub(crate) struct Sample {
    tiles_in_map: u64,
    open_cells: u64,
    /// Squares of four open cells.
    squares: u64,
    stretches: u64,
}

impl Sample {
    pub(crate) fn of(open: Open) -> Self {
        dispatch!(Tuning::current().level, simd => Self::take(simd, open))
    }

    #[inline(always)]
    fn take(simd: impl Simd, open: Open) -> Self {
        let size = open.size();
        let mut sample = Self { tiles_in_map: size.area() / 64, ..Self::default() };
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
            sample.stretches += u64::from((cells & !after_open & !LEFT_EDGE).count_ones());
        }
        sample
    }

    /// Whether nearly all ways are one cell wide.
    pub(crate) fn is_corridors(&self) -> bool {
        self.squares * 24 < self.open_cells
    }

    pub(crate) fn labelling_nanos(&self) -> u64 {
        self.tiles_in_map * (TILE_NANOS + STRETCH_NANOS * self.stretches / TILES_SAMPLED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Size};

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
    fn the_estimate_follows_the_stretches_all_over_the_map() {
        assert_eq!(sample(|_| true).labelling_nanos(), 512 * TILE_NANOS);
        let striped_corner = sample(|cell| cell.row >= 64 && cell.col >= 128 && cell.col % 2 == 1);
        // Five of the sixteen tiles fall in that quarter, with 32 stretches each.
        assert_eq!(striped_corner.labelling_nanos(), 512 * (TILE_NANOS + 10 * STRETCH_NANOS));
    }
}
