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
mod ledger;

use fearless_simd::{Simd, dispatch};

use crate::search::{Goal, Method, Search};
use crate::tile::{self, Tile};
use crate::tuning::Tuning;
use crate::{Cell, Grid, Moves};
use agenda::{Agenda, Visit};
use ledger::Ledger;

/// Roughly what one visit to a tile takes.
pub(crate) const VISIT_NANOS: u64 = 40;

/// Allowances of visits that get no nearer to the target than any before. When one is used up the
/// next is asked for, and when there is none the flood gives up.
pub(crate) type Patience<'a> = &'a mut dyn Iterator<Item = u64>;

pub(crate) struct Flooding;

impl Method for Flooding {
    fn meets(&self, search: Search, goal: Goal) -> bool {
        meets_within(search, goal, &mut std::iter::repeat(u64::MAX)) == Some(true)
    }

    fn reached(&self, search: Search) -> Grid {
        let mut flood = Flood::new(search, Cell::default());
        flood.run(&mut std::iter::repeat(u64::MAX), |_, _| false);
        flood.into_grid()
    }
}

/// Whether the goal is met, unless `patience` runs out first.
pub(crate) fn meets_within(search: Search, goal: Goal, patience: Patience) -> Option<bool> {
    match goal {
        Goal::One(target) => {
            let (home, bit) = (Tile::of(target), tile::bit(target));
            Flood::new(search, target).run(patience, |tile, wet| tile == home && wet & bit != 0)
        }
        Goal::AnyOf(targets) => {
            let Some(aim) = targets.cells().next() else { return Some(false) };
            Flood::new(search, aim).run(patience, |tile, wet| tile.cells_of(targets) & wet != 0)
        }
        Goal::AllOf(targets) => {
            let aim = targets.cells().find(|target| Some(target) != search.starts.first());
            let mut dry = targets.count();
            if dry == 0 {
                return Some(true);
            }
            Flood::new(search, aim.unwrap_or_default()).run(patience, |tile, wet| {
                dry -= u64::from((tile.cells_of(targets) & wet).count_ones());
                dry == 0
            })
        }
    }
}

struct Flood<'a> {
    search: Search<'a>,
    /// For each tile, the cells that are wet or known to be walls.
    settled: Ledger,
    agenda: Agenda,
}

impl<'a> Flood<'a> {
    fn new(search: Search<'a>, aim: Cell) -> Self {
        let size = search.open.size();
        let last = Tile::of(Cell::new(size.rows() + 7, size.cols() + 7));
        let mut agenda = Agenda::new(Tile::of(aim), last);
        for &start in search.starts {
            agenda.push(Visit { tile: Tile::of(start), seeds: tile::bit(start) });
        }
        Self { search, settled: Ledger::new(last), agenda }
    }

    /// Floods until `arrived` is true of some newly wet cells, or there is nowhere left to go.
    fn run(&mut self, patience: Patience, arrived: impl FnMut(Tile, u64) -> bool) -> Option<bool> {
        dispatch!(Tuning::current().level, simd => match self.search.moves {
            Moves::Four => self.run_with(simd, Moves::Four, patience, arrived),
            Moves::Eight => self.run_with(simd, Moves::Eight, patience, arrived),
        })
    }

    #[inline(always)]
    fn run_with(
        &mut self,
        simd: impl Simd,
        moves: Moves,
        patience: Patience,
        mut arrived: impl FnMut(Tile, u64) -> bool,
    ) -> Option<bool> {
        let (mut allowance, mut record) = (0, usize::MAX);
        while let Some(Visit { tile, seeds }) = self.agenda.pop() {
            while allowance == 0 {
                allowance = patience.next()?;
            }
            allowance -= u64::from(self.agenda.nearest() >= record);
            record = record.min(self.agenda.nearest());

            let settled = self.settled.entry(tile);
            if *settled == 0 {
                *settled = !tile.gather(simd, self.search.open);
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
                let seeds = tile::spill(wet, direction, moves) & !self.settled.get(tile);
                if seeds != 0 {
                    self.agenda.push(Visit { tile, seeds });
                }
            }
        }
        Some(false)
    }

    fn into_grid(self) -> Grid {
        let size = self.search.open.size();
        let mut reached = self.search.open.grid().into_owned();
        for (row, words) in reached.words_mut().chunks_exact_mut(size.stride()).enumerate() {
            for (first, word) in (0..size.cols()).step_by(64).zip(words) {
                let cols = (first..size.cols().min(first + 64)).step_by(8);
                *word &= cols.fold(0, |settled, col| {
                    let tile = self.settled.get(Tile::of(Cell::new(row, col)));
                    settled | (tile >> (row % 8 * 8) & 0xff) << (col % 64)
                });
            }
        }
        reached
    }
}
