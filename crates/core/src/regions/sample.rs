//! A look at a few blocks, from which to guess what labelling the whole map would take.

use super::block::Block;
use super::partition::bands;
use crate::{Grid, Moves};

const BLOCKS_SAMPLED: u64 = 24;
const BLOCK_NANOS: u64 = 8;
const RUN_NANOS: u64 = 4;

#[derive(Default)]
pub(crate) struct Sample {
    blocks_in_map: u64,
    open_cells: u64,
    /// Squares of four open cells.
    squares: u64,
    runs: u64,
}

impl Sample {
    pub(crate) fn of(open: &Grid) -> Self {
        let (bands, stride) = (bands(open.size()) as u64, open.size().stride() as u64);
        let mut sample = Self { blocks_in_map: bands * stride, ..Self::default() };
        for index in 0..BLOCKS_SAMPLED {
            // Seven shares no factor with the count, so the columns are evenly spread too.
            let word = (index * 7 % BLOCKS_SAMPLED * stride / BLOCKS_SAMPLED) as usize;
            let block = Block::at(open, (index * bands / BLOCKS_SAMPLED) as usize, word);
            let both = block.top & block.bottom;
            sample.open_cells += u64::from(block.occupied().count_ones());
            sample.squares += u64::from((both & both << 1).count_ones());
            sample.runs += u64::from(block.starts(Moves::Four).count_ones());
        }
        sample
    }

    /// Whether nearly all ways are one cell wide.
    pub(crate) fn is_corridors(&self) -> bool {
        self.squares * 16 < self.open_cells
    }

    pub(crate) fn labelling_nanos(&self) -> u64 {
        self.blocks_in_map * (BLOCK_NANOS + RUN_NANOS * self.runs / BLOCKS_SAMPLED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Size};

    fn sample(open: impl Fn(Cell) -> bool) -> Sample {
        Sample::of(&Grid::from_fn(Size::new(200, 256).unwrap(), open))
    }

    #[test]
    fn tells_corridors_from_halls() {
        assert!(sample(|cell| cell.col % 2 == 0).is_corridors());
        assert!(sample(|cell| cell.row % 2 == 0).is_corridors());
        assert!(!sample(|cell| cell.col % 4 != 0).is_corridors());
        assert!(!sample(|_| true).is_corridors());
    }

    #[test]
    fn the_estimate_follows_blocks_and_runs() {
        assert_eq!(sample(|_| false).labelling_nanos(), 400 * BLOCK_NANOS);
        let stripes = sample(|cell| cell.col % 2 == 0);
        assert_eq!(stripes.labelling_nanos(), 400 * (BLOCK_NANOS + 32 * RUN_NANOS));
    }
}
