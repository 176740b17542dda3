//! The flood: fills one 8×8 tile at a time, heads for its target, and stops when it is there.
//!
//! ```text
//!  S o . . . .     each character is a tile
//!  . o o # . .     o  visited: filled from the cells at which the flood came in
//!  . . o # . .     .  never even read from the grid
//!  . . o o o T
//! ```
//!
//! Only a visit that reaches a new cell leads to more visits, so the time is linear in the area.

mod queue;
mod visited;

use fearless_simd::{Simd, dispatch};

use crate::search::{Backend, Goal, Search};
use crate::tile::{self, Tile};
use crate::tuning::Tuning;
use crate::{Cell, Grid, Moves};
use queue::{BucketQueue, Visit};
use visited::VisitedTiles;

/// Roughly what one visit to a tile takes.
pub(crate) const VISIT_NANOS: u64 = 40;

/// Allowances of visits that get no nearer to the target than any before. When one is used up the
/// next is asked for, and when there is none the flood gives up.
pub(crate) type Budget<'a> = &'a mut dyn Iterator<Item = u64>;

pub(crate) struct Flooding;

impl Backend for Flooding {
    fn meets(&self, search: Search, goal: Goal) -> bool {
        meets_within(search, goal, &mut std::iter::repeat(u64::MAX)) == Some(true)
    }

    fn reached(&self, search: Search) -> Grid {
        let mut flood = Flood::new(search, Cell::default());
        flood.run(&mut std::iter::repeat(u64::MAX), |_, _| false);
        flood.into_grid()
    }
}

/// Whether the goal is met, unless `budget` runs out first.
pub(crate) fn meets_within(search: Search, goal: Goal, budget: Budget) -> Option<bool> {
    match goal {
        Goal::One(target) => {
            let (home, bit) = (Tile::of(target), tile::bit(target));
            Flood::new(search, target)
                .run(budget, |tile, reached| tile == home && reached & bit != 0)
        }
        Goal::AnyOf(targets) => {
            let Some(aim) = targets.cells().next() else { return Some(false) };
            Flood::new(search, aim)
                .run(budget, |tile, reached| tile.cells_of(targets) & reached != 0)
        }
        Goal::AllOf(targets) => {
            let aim = targets.cells().find(|target| Some(target) != search.starts.first());
            let mut missing = targets.count();
            if missing == 0 {
                return Some(true);
            }
            Flood::new(search, aim.unwrap_or_default()).run(budget, |tile, reached| {
                missing -= u64::from((tile.cells_of(targets) & reached).count_ones());
                missing == 0
            })
        }
    }
}

struct Flood<'a> {
    search: Search<'a>,
    /// For each tile, the cells that are reached or known to be walls.
    visited: VisitedTiles,
    queue: BucketQueue,
}

impl<'a> Flood<'a> {
    fn new(search: Search<'a>, aim: Cell) -> Self {
        let size = search.open.size();
        let last = Tile::of(Cell::new(size.rows() + 7, size.cols() + 7));
        let mut queue = BucketQueue::new(Tile::of(aim), last);
        for &start in search.starts {
            queue.push(Visit { tile: Tile::of(start), seeds: tile::bit(start) });
        }
        Self { search, visited: VisitedTiles::new(last), queue }
    }

    /// Floods until `arrived` is true of some newly reached cells, or there is nowhere left to go.
    fn run(&mut self, budget: Budget, arrived: impl FnMut(Tile, u64) -> bool) -> Option<bool> {
        dispatch!(Tuning::current().level, simd => match self.search.moves {
            Moves::Four => self.run_with(simd, Moves::Four, budget, arrived),
            Moves::Eight => self.run_with(simd, Moves::Eight, budget, arrived),
        })
    }

    #[inline(always)]
    fn run_with(
        &mut self,
        simd: impl Simd,
        moves: Moves,
        budget: Budget,
        mut arrived: impl FnMut(Tile, u64) -> bool,
    ) -> Option<bool> {
        let (mut allowance, mut record) = (0, usize::MAX);
        while let Some(Visit { tile, seeds }) = self.queue.pop() {
            while allowance == 0 {
                allowance = budget.next()?;
            }
            allowance -= u64::from(self.queue.nearest() >= record);
            record = record.min(self.queue.nearest());

            let visited = self.visited.entry(tile);
            if *visited == 0 {
                *visited = !tile.gather(simd, self.search.open);
            }
            let unvisited = !*visited;
            if seeds & unvisited == 0 {
                continue;
            }
            let reached = tile::fill(unvisited, seeds & unvisited, moves);
            *visited |= reached;
            if arrived(tile, reached) {
                return Some(true);
            }
            for &direction in moves.directions() {
                let tile = tile.next(direction);
                let seeds = tile::spill(reached, direction, moves) & !self.visited.get(tile);
                if seeds != 0 {
                    self.queue.push(Visit { tile, seeds });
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
                *word &= cols.fold(0, |visited, col| {
                    let tile = self.visited.get(Tile::of(Cell::new(row, col)));
                    visited | (tile >> (row % 8 * 8) & 0xff) << (col % 64)
                });
            }
        }
        reached
    }
}
