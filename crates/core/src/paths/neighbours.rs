//! The steps that leave or enter a cell, and the way back through a table of totals.

use super::metric::Metric;
use crate::grid::ones;
use crate::{Cell, Direction, Grid, Moves, Route, Terrain};

/// Whether totals are those of walks from some cells, or of walks to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Orientation {
    Forward,
    Reverse,
}

/// For each square of three cells by three, a bit for each direction from its middle to a cell of the set.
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

/// The steps of a search, with what they depend on at hand.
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
    pub(super) fn from(self, cell: Cell) -> u8 {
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

/// A search's totals, which lead from any cell that has one to where the search began.
pub(super) struct Backtrack<'a, F> {
    pub terrain: &'a Terrain,
    pub metric: Metric,
    pub orientation: Orientation,
    pub total_of: F,
}

impl<F: Fn(Cell) -> Option<u64>> Backtrack<'_, F> {
    /// The direction of the neighbour from which `cell` has its total.
    #[inline(always)]
    pub(super) fn back_from(&self, cell: Cell) -> Option<Direction> {
        let Self { terrain, metric, orientation, ref total_of } = *self;
        let total = total_of(cell)?;
        let against = if orientation == Orientation::Forward {
            Orientation::Reverse
        } else {
            Orientation::Forward
        };
        for way in ones(Neighbours::new(terrain, metric.moves, against).from(cell).into()) {
            let direction = Moves::Eight.directions()[way];
            let next = direction.wrapping_step(cell);
            let entered = if orientation == Orientation::Forward { cell } else { next };
            let step = metric.step(terrain.cost(entered), way >= 4);
            if total_of(next).is_some_and(|less| less + step == total) {
                return Some(direction);
            }
        }
        None
    }

    /// The walk whose total `cell` has.
    pub(super) fn route(&self, cell: Cell) -> Route {
        let (mut here, mut steps) = (cell, Vec::with_capacity(32));
        while let Some(direction) = self.back_from(here) {
            steps.push(direction);
            here = direction.wrapping_step(here);
        }
        if self.orientation == Orientation::Reverse {
            return Route::new(cell, here, steps);
        }
        steps.reverse();
        steps.iter_mut().for_each(|step| *step = step.reversed());
        Route::new(here, cell, steps)
    }
}
