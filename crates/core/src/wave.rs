//! Breadth-first search, one ring of equal distance at a time.
//!
//! It works on copies of the grids with a blank border, where a cell is one number and a step is
//! one addition. Each neighbour is written to the next ring whether or not it is new, and the
//! ring's length grows only if it is: in a maze a branch there could not be predicted.

use crate::{Cell, Direction, Grid, Moves, Size, Terrain};

/// How cells are numbered in a [`Bordered`] grid.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// Words in a row, with at least one spare bit at its end.
    stride: usize,
    rows: usize,
}

impl Frame {
    fn around(size: Size) -> Self {
        Self { stride: size.cols() / 64 + 1, rows: size.rows() }
    }

    /// How many numbers there are: the rows, with a blank row and a word before and after.
    pub(crate) fn spots(self) -> usize {
        ((self.rows + 2) * self.stride + 2) * 64
    }

    pub(crate) fn cell(self, spot: usize) -> Cell {
        let width = self.stride * 64;
        Cell::new((spot - 64) / width - 1, (spot - 64) % width)
    }

    #[inline(always)]
    pub(crate) fn offset(self, direction: Direction) -> isize {
        direction.down() * (self.stride * 64) as isize + direction.right()
    }

    pub(crate) fn copy(self, grid: &Grid) -> Bordered {
        let mut words = vec![0; self.spots() / 64];
        for row in 0..self.rows {
            let source = grid.row(row);
            words[self.spot(Cell::new(row, 0)) / 64..][..source.len()].copy_from_slice(source);
        }
        Bordered(words)
    }

    fn spot(self, cell: Cell) -> usize {
        ((cell.row + 1) * self.stride + 1) * 64 + cell.col
    }
}

pub(crate) struct Bordered(Vec<u64>);

impl Bordered {
    #[inline(always)]
    pub(crate) fn contains(&self, spot: usize) -> bool {
        self.0[spot / 64] >> (spot % 64) & 1 == 1
    }

    /// Takes `spot` out, and says whether it was in.
    #[inline(always)]
    fn take(&mut self, spot: usize) -> bool {
        let was_in = self.contains(spot);
        self.0[spot / 64] &= !(1 << (spot % 64));
        was_in
    }
}

pub(crate) struct Wave {
    pub frame: Frame,
    moves: Moves,
    unseen: Bordered,
    /// Where there are hazards, the cells that can be walked on from.
    safe: Option<Bordered>,
    ring: Vec<usize>,
    ring_len: usize,
    next: Vec<usize>,
}

impl Wave {
    pub(crate) fn new(terrain: &Terrain, starts: &[Cell]) -> Self {
        let frame = Frame::around(terrain.size());
        let mut unseen = frame.copy(terrain.open());
        let spots = terrain.open_among(starts).map(|start| frame.spot(start));
        let ring: Vec<usize> = spots.filter(|&spot| unseen.take(spot)).collect();
        let safe = terrain.hazards().map(|_| frame.copy(terrain.safe()));
        let (moves, ring_len) = (terrain.moves(), ring.len());
        Self { frame, moves, unseen, safe, ring, ring_len, next: Vec::new() }
    }

    /// The cells at the current distance. Empty once the search is over.
    #[inline(always)]
    pub(crate) fn ring(&self) -> &[usize] {
        &self.ring[..self.ring_len]
    }

    #[inline(always)]
    pub(crate) fn can_leave(&self, spot: usize) -> bool {
        self.safe.as_ref().is_none_or(|safe| safe.contains(spot))
    }

    pub(crate) fn advance(&mut self) {
        match self.moves {
            Moves::Four => self.advance_with(Moves::Four),
            Moves::Eight => self.advance_with(Moves::Eight),
        }
    }

    #[inline(always)]
    fn advance_with(&mut self, moves: Moves) {
        let room = self.ring_len * moves.directions().len();
        if self.next.len() < room {
            self.next.resize(room, 0);
        }
        let mut len = 0;
        for &spot in &self.ring[..self.ring_len] {
            if !self.can_leave(spot) {
                continue;
            }
            for &direction in moves.directions() {
                let neighbour = spot.wrapping_add_signed(self.frame.offset(direction));
                self.next[len] = neighbour;
                len += usize::from(self.unseen.take(neighbour));
            }
        }
        std::mem::swap(&mut self.ring, &mut self.next);
        self.ring_len = len;
    }
}

impl Terrain {
    /// The reachable cells by distance: item `n` holds those `n` steps from the nearest of
    /// `starts`, in no promised order. Linear time in all.
    pub fn rings(&self, starts: &[Cell]) -> impl Iterator<Item = Vec<Cell>> + use<> {
        let mut wave = Wave::new(self, starts);
        std::iter::from_fn(move || {
            let ring: Vec<Cell> = wave.ring().iter().map(|&spot| wave.frame.cell(spot)).collect();
            wave.advance();
            (!ring.is_empty()).then_some(ring)
        })
    }
}
