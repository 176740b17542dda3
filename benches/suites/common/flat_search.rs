//! What a competent programmer writes: A* on a bordered array, with a binary heap, whole-number lengths,
//! ties to the deeper cell, and tables that are kept between calls and cleared with a stamp.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridreach_core::{Cell, Moves, Terrain};

const STRAIGHT: u64 = 470_832;
const DIAGONAL: u64 = 665_857;
const STEPS: [[isize; 2]; 8] =
    [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]];

/// With eight moves it counts only steps, and so does less than gridreach, which also spares diagonals.
pub(crate) struct FlatSearch {
    moves: Moves,
    width: usize,
    /// Zero for a wall.
    costs: Vec<u8>,
    lengths: Vec<u64>,
    parents: Vec<u32>,
    stamps: Vec<u32>,
    stamp: u32,
    queue: BinaryHeap<(Reverse<u64>, u64, u32)>,
}

impl FlatSearch {
    pub(crate) fn new(terrain: &Terrain) -> Self {
        let (size, width) = (terrain.size(), terrain.size().cols() + 2);
        let mut costs = vec![0; (size.rows() + 2) * width];
        for Cell { row, col } in terrain.open().cells() {
            costs[(row + 1) * width + col + 1] =
                terrain.costs().map_or(1, |costs| costs[row * size.cols() + col]);
        }
        Self {
            moves: terrain.moves(),
            width,
            lengths: vec![0; costs.len()],
            parents: vec![0; costs.len()],
            stamps: vec![0; costs.len()],
            costs,
            stamp: 0,
            queue: BinaryHeap::new(),
        }
    }

    /// The cells of a best route between two cells that are joined.
    pub(crate) fn route(&mut self, from: Cell, to: Cell) -> Vec<Cell> {
        self.search(from, Some(to), u64::MAX, |_| ());
        let (mut here, mut route) = (self.index(to), vec![to]);
        while here != self.index(from) {
            here = self.parents[here] as usize;
            route.push(self.cell(here));
        }
        route.reverse();
        route
    }

    /// The cells within `limit` of `from`.
    pub(crate) fn range(&mut self, from: Cell, limit: u32) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.search(from, None, u64::from(limit) * STRAIGHT, |cell| cells.push(cell));
        cells
    }

    /// Finds the distance from `from` to every cell.
    pub(crate) fn fill(&mut self, from: Cell) {
        self.search(from, None, u64::MAX, |_| ());
    }

    /// The distance to `cell` that the last search found.
    pub(crate) fn distance(&self, cell: Cell) -> Option<f64> {
        let index = self.index(cell);
        (self.stamps[index] == self.stamp).then(|| self.lengths[index] as f64 / STRAIGHT as f64)
    }

    #[inline(always)]
    fn search(&mut self, from: Cell, to: Option<Cell>, most: u64, visit: impl FnMut(Cell)) {
        match self.moves {
            Moves::Four => self.search_with::<4, { 2 * STRAIGHT }>(from, to, most, visit),
            Moves::Eight => self.search_with::<8, STRAIGHT>(from, to, most, visit),
            _ => self.search_with::<8, DIAGONAL>(from, to, most, visit),
        }
    }

    #[inline(always)]
    fn search_with<const WAYS: usize, const ACROSS: u64>(
        &mut self,
        from: Cell,
        to: Option<Cell>,
        most: u64,
        mut visit: impl FnMut(Cell),
    ) {
        let (start, target) = (self.index(from), to.map_or(0, |to| self.index(to)));
        self.stamp += 1;
        self.queue.clear();
        (self.lengths[start], self.stamps[start]) = (0, self.stamp);
        self.queue.push((Reverse(0), 0, start as u32));
        while let Some((_, length, here)) = self.queue.pop() {
            let here = here as usize;
            if here == target {
                return;
            }
            if length > self.lengths[here] {
                continue;
            }
            let at = self.cell(here);
            visit(at);
            for &[down, right] in &STEPS[..WAYS] {
                let upright = here.wrapping_add_signed(down * self.width as isize);
                let (next, is_diagonal) = (upright.wrapping_add_signed(right), down * right != 0);
                let cuts_a_corner =
                    || self.costs[upright] == 0 || self.costs[here.wrapping_add_signed(right)] == 0;
                if self.costs[next] == 0 || is_diagonal && ACROSS == DIAGONAL && cuts_a_corner() {
                    continue;
                }
                let further = length
                    + u64::from(self.costs[next]) * if is_diagonal { ACROSS } else { STRAIGHT };
                if further <= most
                    && (self.stamps[next] != self.stamp || further < self.lengths[next])
                {
                    (self.lengths[next], self.parents[next], self.stamps[next]) =
                        (further, here as u32, self.stamp);
                    let rest = to.map_or(0, |to| {
                        let rows = at.row.wrapping_add_signed(down).abs_diff(to.row) as u64;
                        let cols = at.col.wrapping_add_signed(right).abs_diff(to.col) as u64;
                        rows.max(cols) * STRAIGHT + rows.min(cols) * (ACROSS - STRAIGHT)
                    });
                    self.queue.push((Reverse(further + rest), further, next as u32));
                }
            }
        }
    }

    const fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col + 1
    }

    const fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.width - 1, index % self.width - 1)
    }
}
