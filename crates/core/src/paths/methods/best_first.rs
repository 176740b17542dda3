//! Best-first search, for any moves, costs and hazards: A* towards one cell, and else Dijkstra's.
//!
//! A cell's *estimate* is its total, plus the least that the rest of the way could add. Cells wait
//! in buckets by the whole steps of their estimate. Without an aim, no cell can improve another in
//! its own bucket, so their order does not matter; with one, a bucket is sorted when its turn comes.
//!
//! It reads the terrain's own bits and costs, and so has nothing to set up but a window of totals.

use std::cmp::Reverse;

use crate::grid::ones;
use crate::grid::window::Window;
use crate::paths::buckets::Buckets;
use crate::paths::distance_table::DistanceTable;
use crate::paths::metric::Metric;
use crate::paths::neighbours::{Backtrack, Neighbours, Orientation};
use crate::paths::plan::Declined;
use crate::paths::range::Range;
use crate::tuning::Tuning;
use crate::{Cell, Grid, Moves, Route, Terrain};

/// The best route between two open cells. Gives up after `patience` cells.
pub(crate) fn route(
    terrain: &Terrain,
    from: Cell,
    to: Cell,
    patience: u64,
    queue: &mut Queue,
) -> Result<Option<Route>, Declined> {
    let apart = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    let mut margin = Tuning::current().limits.first_margin + apart / 2;
    if terrain.costs().is_some() {
        margin *= 2;
    }
    let mut search = Search::new(
        terrain,
        Orientation::Forward,
        Window::around([from, to], margin, terrain.size()),
    );
    let end = search.run::<true>(&[from], End::At { aim: to, patience }, queue)?;
    Ok(end.map(|end| search.route_to(end)))
}

pub(crate) fn route_to_any(terrain: &Terrain, starts: &[Cell], targets: &Grid) -> Option<Route> {
    let margin = Tuning::current().limits.first_margin;
    let window = Window::around(terrain.open_among(starts), margin, terrain.size());
    let mut search = Search::new(terrain, Orientation::Forward, window);
    let end = search.run::<false>(starts, End::AtAnyOf(targets), &mut Queue::new()).ok()??;
    Some(search.route_to(end))
}

/// The cells that are within `limit` of `starts`, or all of them.
pub(crate) fn range(
    terrain: &Terrain,
    starts: &[Cell],
    orientation: Orientation,
    limit: Option<u32>,
) -> Range {
    let around = |margin| Window::around(terrain.open_among(starts), margin, terrain.size());
    let (bounds, window) = match limit {
        Some(limit) => {
            let margin = (limit as usize).min(4 * Tuning::current().limits.first_margin);
            (around(limit as usize), around(margin + 1))
        }
        None => (Window::whole(terrain.size()), Window::whole(terrain.size())),
    };
    let (mut search, mut reached) =
        (Search::new(terrain, orientation, window), Grid::empty(bounds.size));
    let most = limit.map_or(u64::MAX, |limit| search.metric.at_most(limit));
    _ = search.run::<false>(
        starts,
        End::Past { most, reached: &mut reached, bounds },
        &mut Queue::new(),
    );
    Range { totals: search.totals, reached, bounds }
}

/// Where a search ends.
enum End<'a> {
    At { aim: Cell, patience: u64 },
    AtAnyOf(&'a Grid),
    Past { most: u64, reached: &'a mut Grid, bounds: Window },
}

/// A cell in the queue.
#[derive(Clone, Copy)]
struct Entry {
    estimate: u64,
    row: u32,
    col: u32,
}

/// The cells that wait. To keep it for the next search saves most of the allocations of a short one.
pub(crate) struct Queue {
    buckets: Buckets<Entry>,
    /// The bucket whose turn it is, with the least estimate last.
    round: Vec<Entry>,
}

impl Queue {
    pub(crate) fn new() -> Self {
        Self { buckets: Buckets::new(), round: Vec::new() }
    }
}

struct Search<'t> {
    terrain: &'t Terrain,
    metric: Metric,
    orientation: Orientation,
    totals: DistanceTable,
}

impl<'t> Search<'t> {
    fn new(terrain: &'t Terrain, orientation: Orientation, window: Window) -> Self {
        Self {
            terrain,
            metric: Metric::of(terrain),
            orientation,
            totals: DistanceTable::new(window, terrain.size()),
        }
    }

    fn route_to(&self, end: Cell) -> Route {
        let Self { terrain, metric, orientation, ref totals } = *self;
        Backtrack { terrain, metric, orientation, total_of: |cell| totals.get(cell) }.route(end)
    }

    /// The cell at which it arrives, if any. Each kind of search gets a loop of its own, with no idle work.
    fn run<const AIMED: bool>(
        &mut self,
        starts: &[Cell],
        end: End,
        queue: &mut Queue,
    ) -> Result<Option<Cell>, Declined> {
        queue.buckets.clear();
        queue.round.clear();
        match (self.metric.moves, self.terrain.costs()) {
            (Moves::Four, None) => self.run_with::<AIMED, 4, false>(starts, end, queue),
            (Moves::Four, Some(_)) => self.run_with::<AIMED, 4, true>(starts, end, queue),
            (_, None) => self.run_with::<AIMED, 8, false>(starts, end, queue),
            (_, Some(_)) => self.run_with::<AIMED, 8, true>(starts, end, queue),
        }
    }

    fn run_with<const AIMED: bool, const WAYS: usize, const COSTS: bool>(
        &mut self,
        starts: &[Cell],
        mut end: End,
        Queue { buckets, round }: &mut Queue,
    ) -> Result<Option<Cell>, Declined> {
        let (terrain, orientation, totals) = (self.terrain, self.orientation, &mut self.totals);
        let metric = if WAYS == 4 { Metric::plain(Moves::Four) } else { self.metric };
        let (aim, mut patience, most) = match end {
            End::At { aim, patience } => (aim, patience, u64::MAX),
            End::AtAnyOf(_) => (Cell::default(), 0, u64::MAX),
            End::Past { most, .. } => (Cell::default(), 0, most),
        };
        let rest = |cell| if AIMED { metric.least_between(cell, aim) } else { 0 };
        let entry = |cell: Cell, total: u64| Entry {
            estimate: total + rest(cell),
            row: cell.row as u32,
            col: cell.col as u32,
        };
        let fraction_bits = metric.fraction_bits();
        let needs_order = WAYS == 8 && !matches!(end, End::Past { .. });
        let (ways, directions) =
            (Neighbours::new(terrain, metric.moves, orientation), Moves::Eight.directions());
        let (costs, cols) = (terrain.costs().unwrap_or_default(), terrain.size().cols());
        // A walk against the search enters the cell that the search leaves.
        let cost_offsets: [isize; WAYS] = std::array::from_fn(|way| match orientation {
            Orientation::Forward => {
                directions[way].down() * cols as isize + directions[way].right()
            }
            Orientation::Reverse => 0,
        });

        for start in terrain.open_among(starts) {
            totals.around(start).set(0, 0, 0);
            buckets.push(rest(start) >> fraction_bits, entry(start, 0));
        }
        while let Some(key) = buckets.take_least(round) {
            if needs_order && round.len() > 1 {
                round.sort_unstable_by_key(|entry| Reverse(entry.estimate));
            }
            while let Some(Entry { estimate, row, col }) = round.pop() {
                let cell = Cell::new(row as usize, col as usize);
                if !totals.surrounds(cell) {
                    totals.grow();
                }
                let mut around = totals.around(cell);
                let total = around.get(0, 0);
                if total + rest(cell) != estimate {
                    continue;
                }
                match &mut end {
                    _ if AIMED && cell == aim => return Ok(Some(cell)),
                    _ if AIMED => patience = patience.checked_sub(1).ok_or(Declined::GaveUp)?,
                    End::AtAnyOf(targets) if targets.contains(cell) => return Ok(Some(cell)),
                    End::Past { reached, bounds, .. } => reached.insert(bounds.inner(cell)),
                    _ => {}
                }

                // All neighbours are weighed with no branch, since none could be predicted.
                let (mut further, mut better) = ([0; WAYS], 0);
                for way in 0..WAYS {
                    let place = (cell.row * cols + cell.col).wrapping_add_signed(cost_offsets[way]);
                    let cost =
                        if COSTS { costs.get(place).map_or(1, |&cost| cost.max(1)) } else { 1 };
                    further[way] = total + metric.step(cost, way >= 4);
                    let known = around.get(directions[way].down(), directions[way].right());
                    better |=
                        u8::from((further[way] < known) & (AIMED | (further[way] <= most))) << way;
                }
                for way in ones((better & ways.from(cell)).into()) {
                    let (direction, further) = (directions[way % WAYS], further[way % WAYS]);
                    around.set(direction.down(), direction.right(), further);
                    let next = entry(direction.wrapping_step(cell), further);
                    if !AIMED || next.estimate >> fraction_bits != key {
                        buckets.push(next.estimate >> fraction_bits, next);
                    } else if WAYS == 4 || next.estimate == estimate {
                        round.push(next);
                    } else {
                        round.insert(
                            round.partition_point(|other| other.estimate >= next.estimate),
                            next,
                        );
                    }
                }
            }
        }
        Ok(None)
    }
}
