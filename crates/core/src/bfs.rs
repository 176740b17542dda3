//! Breadth-first search, one frontier of equal distance at a time.
//!
//! It works on copies of the grids with a blank border, where a cell is one number and a step is
//! one addition. Each neighbour is written to the next frontier whether or not it is new, and the
//! frontier's length grows only if it is: in a maze a branch there could not be predicted.

use crate::{Cell, Direction, Grid, Moves, Size, Terrain};

/// How cells are numbered in a [`Padded`] grid.
#[derive(Clone, Copy)]
pub(crate) struct Padding {
    /// Words in a row, with at least one spare bit at its end.
    stride: usize,
    rows: usize,
}

impl Padding {
    fn around(size: Size) -> Self {
        Self { stride: size.cols() / 64 + 1, rows: size.rows() }
    }

    /// How many numbers there are: the rows, with a blank row and a word before and after.
    pub(crate) fn indexes(self) -> usize {
        ((self.rows + 2) * self.stride + 2) * 64
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        let width = self.stride * 64;
        Cell::new((index - 64) / width - 1, (index - 64) % width)
    }

    #[inline(always)]
    pub(crate) fn offset(self, direction: Direction) -> isize {
        direction.down() * (self.stride * 64) as isize + direction.right()
    }

    pub(crate) fn copy(self, grid: &Grid) -> Padded {
        let mut words = vec![0; self.indexes() / 64];
        for row in 0..self.rows {
            let source = grid.row(row);
            words[self.index(Cell::new(row, 0)) / 64..][..source.len()].copy_from_slice(source);
        }
        Padded(words)
    }

    fn index(self, cell: Cell) -> usize {
        ((cell.row + 1) * self.stride + 1) * 64 + cell.col
    }
}

pub(crate) struct Padded(Vec<u64>);

impl Padded {
    #[inline(always)]
    pub(crate) fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    /// Takes `index` out, and says whether it was in.
    #[inline(always)]
    fn take(&mut self, index: usize) -> bool {
        let was_in = self.contains(index);
        self.0[index / 64] &= !(1 << (index % 64));
        was_in
    }
}

pub(crate) struct Bfs {
    pub padding: Padding,
    moves: Moves,
    unvisited: Padded,
    /// Where there are hazards, the cells that can be walked on from.
    safe: Option<Padded>,
    frontier: Vec<usize>,
    frontier_len: usize,
    next: Vec<usize>,
}

impl Bfs {
    pub(crate) fn new(terrain: &Terrain, starts: &[Cell]) -> Self {
        let padding = Padding::around(terrain.size());
        let mut unvisited = padding.copy(terrain.open());
        let indexes = terrain.open_among(starts).map(|start| padding.index(start));
        let frontier: Vec<usize> = indexes.filter(|&index| unvisited.take(index)).collect();
        let safe = terrain.hazards().map(|_| padding.copy(terrain.safe()));
        let (moves, frontier_len) = (terrain.moves(), frontier.len());
        Self { padding, moves, unvisited, safe, frontier, frontier_len, next: Vec::new() }
    }

    /// The cells at the current distance. Empty once the search is over.
    #[inline(always)]
    pub(crate) fn frontier(&self) -> &[usize] {
        &self.frontier[..self.frontier_len]
    }

    #[inline(always)]
    pub(crate) fn can_leave(&self, index: usize) -> bool {
        self.safe.as_ref().is_none_or(|safe| safe.contains(index))
    }

    pub(crate) fn advance(&mut self) {
        match self.moves {
            Moves::Four => self.advance_with(Moves::Four),
            Moves::Eight => self.advance_with(Moves::Eight),
        }
    }

    #[inline(always)]
    fn advance_with(&mut self, moves: Moves) {
        let room = self.frontier_len * moves.directions().len();
        if self.next.len() < room {
            self.next.resize(room, 0);
        }
        let mut len = 0;
        for &index in &self.frontier[..self.frontier_len] {
            if !self.can_leave(index) {
                continue;
            }
            for &direction in moves.directions() {
                let neighbour = index.wrapping_add_signed(self.padding.offset(direction));
                self.next[len] = neighbour;
                len += usize::from(self.unvisited.take(neighbour));
            }
        }
        std::mem::swap(&mut self.frontier, &mut self.next);
        self.frontier_len = len;
    }
}

impl Terrain {
    /// The reachable cells by distance: item `n` holds those `n` steps from the nearest of
    /// `starts`, in no promised order. Linear time in all.
    pub fn rings(&self, starts: &[Cell]) -> impl Iterator<Item = Vec<Cell>> + use<> {
        let mut bfs = Bfs::new(self, starts);
        std::iter::from_fn(move || {
            let ring: Vec<Cell> =
                bfs.frontier().iter().map(|&index| bfs.padding.cell(index)).collect();
            bfs.advance();
            (!ring.is_empty()).then_some(ring)
        })
    }
}
