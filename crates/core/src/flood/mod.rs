//! The flood: fills one 8×8 tile at a time, heads for its target, and stops when it is there.
//!
//! ```text
//!  S o . . . .     each character is a tile
//!  . o o # . .     o  visited: filled from the cells at which water came in
//!  . . o # . .     .  never even read from the grid
//!  . . o o o T
//! ```
//!
//! Only a visit that wets a new cell leads to more visits, so the time is linear in the area.

mod agenda;
mod tile;

use fearless_simd::dispatch;

use crate::memory::zeroed;
use crate::search::{Goal, Method, Search};
use crate::tuning::Tuning;
use crate::{Cell, Grid, Moves};
use agenda::{Agenda, Visit};
use tile::Tile;

/// Roughly what one visit to a tile takes.
pub(crate) const VISIT_NANOS: u64 = 40;

pub(crate) struct Flooding;

impl Method for Flooding {
    fn meets(&self, search: Search, goal: Goal) -> bool {
        meets_within(search, goal, u64::MAX) == Some(true)
    }

    fn reached(&self, search: Search) -> Grid {
        let mut flood = Flood::new(search, Cell::default());
        flood.run(u64::MAX, |_, _| false);
        flood.into_grid()
    }
}

/// Whether the goal is met, unless it takes `patience` visits that get no nearer to it.
pub(crate) fn meets_within(search: Search, goal: Goal, patience: u64) -> Option<bool> {
    match goal {
        Goal::One(target) if !search.open.contains(target) => Some(false),
        Goal::One(target) => {
            let (home, bit) = (Tile::of(target), tile::bit(target));
            Flood::new(search, target).run(patience, |tile, wet| tile == home && wet & bit != 0)
        }
        Goal::AnyOf(targets) => {
            let Some(aim) = targets.cells().next() else { return Some(false) };
            Flood::new(search, aim).run(patience, |tile, wet| tile.gather(targets) & wet != 0)
        }
        Goal::AllOf(targets) => {
            let aim = targets.cells().find(|target| Some(target) != search.starts.first());
            let mut dry = targets.count();
            if dry == 0 {
                return Some(true);
            }
            Flood::new(search, aim.unwrap_or_default()).run(patience, |tile, wet| {
                dry -= u64::from((tile.gather(targets) & wet).count_ones());
                dry == 0
            })
        }
    }
}

struct Flood<'a> {
    search: Search<'a>,
    /// For each tile, the cells that are wet or known to be walls.
    settled: Vec<u64>,
    /// Tiles in a row of `settled`.
    width: usize,
    agenda: Agenda,
}

impl<'a> Flood<'a> {
    fn new(search: Search<'a>, aim: Cell) -> Self {
        let size = search.open.size();
        let last = Tile::of(Cell::new(size.rows() + 7, size.cols() + 7));
        let width = last.col as usize + 1;
        let mut agenda = Agenda::new(Tile::of(aim), last);
        for &start in search.starts {
            agenda.push(Visit { tile: Tile::of(start), seeds: tile::bit(start) });
        }
        Self { search, settled: zeroed((last.row as usize + 1) * width), width, agenda }
    }

    /// Floods until `arrived` is true of some newly wet cells, or there is nowhere left to go.
    /// Gives up with `None` after `patience` visits that get no nearer to the aim than any before.
    fn run(&mut self, patience: u64, arrived: impl FnMut(Tile, u64) -> bool) -> Option<bool> {
        dispatch!(Tuning::current().level, _ => match self.search.moves {
            Moves::Four => self.run_with(Moves::Four, patience, arrived),
            Moves::Eight => self.run_with(Moves::Eight, patience, arrived),
        })
    }

    #[inline(always)]
    fn run_with(
        &mut self,
        moves: Moves,
        mut patience: u64,
        mut arrived: impl FnMut(Tile, u64) -> bool,
    ) -> Option<bool> {
        let width = self.width;
        let index = |tile: Tile| tile.row as usize * width + tile.col as usize;
        let mut record = usize::MAX;
        while patience > 0 {
            let Some(Visit { tile, seeds }) = self.agenda.pop() else { return Some(false) };
            patience -= u64::from(self.agenda.nearest() >= record);
            record = record.min(self.agenda.nearest());
            let settled = &mut self.settled[index(tile)];
            if *settled == 0 {
                *settled = !tile.gather(self.search.open);
            }
            let dry = !*settled;
            if seeds & dry == 0 {
                continue;
            }
            let wet = tile::fill(dry, seeds & dry, moves);
            *settled |= wet;
            if arrived(tile, wet) {
                return Some(true);
            }
            for &direction in moves.directions() {
                let tile = tile.next(direction);
                let seeds = tile::spill(wet, direction, moves) & !self.settled[index(tile)];
                if seeds != 0 {
                    self.agenda.push(Visit { tile, seeds });
                }
            }
        }
        None
    }

    fn into_grid(self) -> Grid {
        let size = self.search.open.size();
        let mut reached = self.search.open.clone();
        for (row, words) in reached.words_mut().chunks_exact_mut(size.stride()).enumerate() {
            let tiles = &self.settled[(row / 8 + 1) * self.width + 1..][..self.width - 2];
            for (word, tiles) in words.iter_mut().zip(tiles.chunks(8)) {
                let bytes = tiles.iter().map(|tile| tile >> (row % 8 * 8) & 0xff);
                *word &= bytes.rev().fold(0, |word, byte| word << 8 | byte);
            }
        }
        reached
    }
}
