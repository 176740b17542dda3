//! The steps that leave or enter a cell, as a bit for each direction.

use crate::{Cell, Grid, Moves, Terrain};

/// Which way the walks of a search run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Orientation {
    /// Away from the cells where the search begins.
    Forward,
    /// Towards those cells.
    Reverse,
}

impl Orientation {
    pub(super) const fn opposite(self) -> Self {
        match self {
            Self::Forward => Self::Reverse,
            Self::Reverse => Self::Forward,
        }
    }
}

/// Maps a 3×3 square, as nine bits in reading order, to a bit for each direction that leads from
/// its middle to a set cell. The directions are in the order of [`Moves::directions`].
static DIRECTIONS_IN: [u8; 512] = {
    let (mut ways, mut count) = ([0; 512], 0);
    while count < 512 * 8 {
        let (square, way) = (count / 8, count % 8);
        let direction = Moves::Eight.directions()[way];
        let bit = 3 * direction.down() + direction.right() + 4;
        ways[square] |= ((square >> bit & 1) as u8) << way;
        count += 1;
    }
    ways
};

/// Finds the cells to which a search goes on from a cell.
#[derive(Clone, Copy)]
pub(super) struct Neighbours<'t> {
    safe: &'t Grid,
    words: &'t [u64],
    stride: usize,
    /// The open cells, if a step may end on one that is not safe.
    open: Option<&'t Grid>,
    moves: Moves,
}

impl<'t> Neighbours<'t> {
    #[inline(always)]
    pub(super) fn new(terrain: &'t Terrain, moves: Moves, orientation: Orientation) -> Self {
        let safe = terrain.safe();
        let open = (orientation == Orientation::Forward && terrain.hazards().is_some())
            .then(|| terrain.open());
        Self { safe, words: safe.words(), stride: safe.size().stride(), open, moves }
    }

    /// A bit for each of [`Moves::directions`] in which the search goes on from the open `cell`.
    #[inline(always)]
    pub(super) fn of(self, cell: Cell) -> u8 {
        let safe = self.safe_around(cell);
        let ways = match self.open {
            Some(_) if !self.safe.contains(cell) => 0,
            Some(open) if safe != u8::MAX => around(open, cell),
            _ => safe,
        };
        match self.moves {
            Moves::Four => ways & 0b1111,
            Moves::Eight => ways,
            Moves::Octile => {
                // A diagonal needs both straight steps beside it to be safe. Bits 0 to 3 are up,
                // down, left and right; bits 4 and 5 are the upward diagonals, and 6 and 7 the
                // downward ones.
                let (is_up, is_down, sideways) = (safe & 1, safe >> 1 & 1, safe >> 2 & 0b11);
                ways & (0b1111 | (is_up * sideways) << 4 | (is_down * sideways) << 6)
            }
        }
    }

    #[inline(always)]
    fn safe_around(self, cell: Cell) -> u8 {
        let (bit, word) = (cell.col % 64, cell.row * self.stride + cell.col / 64);
        let rows = [word.wrapping_sub(self.stride), word, word + self.stride]
            .map(|word| self.words.get(word));
        match rows {
            [Some(above), Some(middle), Some(below)] if (1..63).contains(&bit) => {
                let three = |word: &u64| (word >> (bit - 1) & 0b111) as usize;
                DIRECTIONS_IN[three(above) | three(middle) << 3 | three(below) << 6]
            }
            _ => around(self.safe, cell),
        }
    }
}

/// A bit for each direction from `cell` to one of `cells`.
#[inline(never)]
fn around(cells: &Grid, cell: Cell) -> u8 {
    let directions = Moves::Eight.directions().iter().rev();
    directions.fold(0, |ways, direction| {
        ways << 1 | u8::from(cells.contains(direction.wrapping_step(cell)))
    })
}
