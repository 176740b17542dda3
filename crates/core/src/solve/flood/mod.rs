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

use fearless_simd::{Simd, dispatch};

use crate::grid::tile::{self, Tile, TileMap, Visit};
use crate::solve::backend::{Backend, Goal, Search};
use crate::tuning::Tuning;
use crate::{Cell, Connectivity, Grid};
use queue::BucketQueue;

pub(crate) struct Flooding;

impl Backend for Flooding {
    fn meets(&self, search: Search, goal: Goal) -> bool {
        Flood::new(search, goal).run(u64::MAX) == Some(true)
    }

    fn reached(&self, search: Search) -> Grid {
        let mut flood = Flood::aimed(search, Cell::default(), Wanted::Nothing);
        flood.run(u64::MAX);
        flood.into_grid()
    }
}

/// The cells at which a flood stops. `missing` is how many more of `targets` it has to reach.
#[derive(Clone, Copy)]
enum Wanted<'a> {
    Nothing,
    One(Visit),
    Several { targets: &'a Grid, missing: u64 },
}

/// A flood fill that can be paused and resumed.
pub(crate) struct Flood<'a> {
    search: Search<'a>,
    wanted: Wanted<'a>,
    /// For each tile, the cells that are reached or known to be walls.
    visited: TileMap<u64>,
    queue: BucketQueue,
    /// The least distance from the target so far.
    best_distance: usize,
}

impl<'a> Flood<'a> {
    pub(crate) fn new(search: Search<'a>, goal: Goal<'a>) -> Self {
        match goal {
            Goal::One(target) => Self::aimed(search, target, Wanted::One(Visit::of(target))),
            Goal::AnyOf(targets) => match targets.cells().next() {
                Some(goal_tile) => {
                    Self::aimed(search, goal_tile, Wanted::Several { targets, missing: 1 })
                }
                None => {
                    Self::aimed(Search { starts: &[], ..search }, Cell::default(), Wanted::Nothing)
                }
            },
            Goal::AllOf(targets) => {
                let goal_tile =
                    targets.cells().find(|target| Some(target) != search.starts.first());
                Self::aimed(
                    search,
                    goal_tile.unwrap_or_default(),
                    Wanted::Several { targets, missing: targets.count() },
                )
            }
        }
    }

    fn aimed(search: Search<'a>, goal_tile: Cell, wanted: Wanted<'a>) -> Self {
        let size = search.open.size();
        let mut queue = BucketQueue::new(Tile::of(goal_tile), Tile::last(size));
        search.starts.iter().for_each(|&start| queue.push(Visit::of(start)));
        Self { search, wanted, visited: TileMap::new(size), queue, best_distance: usize::MAX }
    }

    /// Floods on, and says whether the goal is met. Returns `None` after `budget` visits that get
    /// no nearer to the target than an earlier one did. It can then be called again.
    pub(crate) fn run(&mut self, budget: u64) -> Option<bool> {
        match self.wanted {
            Wanted::Nothing => self.run_until(budget, |_, _| false),
            Wanted::One(target) => self.run_until(budget, |tile, reached| {
                tile == target.tile && reached & target.seeds != 0
            }),
            Wanted::Several { missing: 0, .. } => Some(true),
            Wanted::Several { targets, mut missing } => {
                let outcome = self.run_until(budget, |tile, reached| {
                    missing = missing
                        .saturating_sub((tile.cells_of(targets) & reached).count_ones().into());
                    missing == 0
                });
                self.wanted = Wanted::Several { targets, missing };
                outcome
            }
        }
    }

    /// Floods until `arrived` is true of some newly reached cells, or there is nowhere left to go.
    fn run_until(&mut self, budget: u64, arrived: impl FnMut(Tile, u64) -> bool) -> Option<bool> {
        dispatch!(Tuning::current().level, simd => match self.search.connectivity {
            Connectivity::Four => self.run_with(simd, Connectivity::Four, budget, arrived),
            Connectivity::Eight => self.run_with(simd, Connectivity::Eight, budget, arrived),
        })
    }

    #[inline(always)]
    fn run_with(
        &mut self,
        simd: impl Simd,
        connectivity: Connectivity,
        mut budget: u64,
        mut arrived: impl FnMut(Tile, u64) -> bool,
    ) -> Option<bool> {
        while budget > 0 {
            let Some(Visit { tile, seeds }) = self.queue.pop() else { return Some(false) };
            budget -= u64::from(self.queue.nearest() >= self.best_distance);
            self.best_distance = self.best_distance.min(self.queue.nearest());

            let visited = self.visited.entry(tile);
            // Zero means that the tile has not been loaded yet. Its walls count as visited.
            if *visited == 0 {
                *visited = !tile.gather(simd, self.search.open);
            }
            let unvisited = !*visited;
            if seeds & unvisited == 0 {
                continue;
            }
            let reached = tile::fill(unvisited, seeds & unvisited, connectivity);
            *visited |= reached;
            if arrived(tile, reached) {
                return Some(true);
            }
            for &direction in connectivity.directions() {
                let tile = tile.next(direction);
                let seeds = tile::spill(reached, direction, connectivity) & !self.visited.get(tile);
                if seeds != 0 {
                    self.queue.push(Visit { tile, seeds });
                }
            }
        }
        None
    }

    fn into_grid(self) -> Grid {
        let size = self.search.open.size();
        let mut visited = Grid::empty(size);
        for (row, rows) in (0..).step_by(8).zip(visited.words_mut().chunks_mut(8 * size.stride())) {
            for col in (0..size.cols()).step_by(8) {
                let tile = self.visited.get(Tile::of(Cell::new(row, col)));
                if tile != 0 {
                    for (word, line) in
                        rows[col / 64..].iter_mut().step_by(size.stride()).zip(tile.to_le_bytes())
                    {
                        *word |= u64::from(line) << (col % 64);
                    }
                }
            }
        }
        visited.intersection(&self.search.open.grid())
    }
}
