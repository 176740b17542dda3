//! Best-first search for any moves, costs and hazards: A* towards one cell, and otherwise
//! Dijkstra's.
//!
//! A cell's *estimate* is its distance from the start plus the heuristic, which is the least that
//! the rest of the way could add. Cells wait in buckets, one for each whole step of the estimate.
//! Without a heuristic no cell can improve another in its own bucket, so their order does not
//! matter. With one, a bucket is sorted when its turn comes.
//!
//! It reads the terrain's own bits and costs, and so has nothing to set up but a table of
//! distances.

use std::cmp::Reverse;

use super::{Algorithm, Attempt, Declined, Query};
use crate::grid::ones;
use crate::grid::window::Window;
use crate::paths::backtrack::route_to;
use crate::paths::buckets::Buckets;
use crate::paths::distance_table::DistanceTable;
use crate::paths::landmarks::Bounds;
use crate::paths::metric::Metric;
use crate::paths::neighbours::{Neighbours, Orientation};
use crate::paths::range::Range;
use crate::tuning::Tuning;
use crate::{Cell, Grid, Moves, Route, Terrain};

#[derive(Default)]
pub(super) struct BestFirst {
    /// Kept between searches, which saves most of the allocations of a short one.
    queue: Queue,
    /// The table of an earlier search with landmarks, if it grew to cover the whole map. Such a
    /// search visits so few cells that zeroing a new table would take most of its time. Other
    /// searches are quicker with a new table, which the zeroing has brought into the cache.
    whole_table: Option<DistanceTable>,
}

impl Algorithm for BestFirst {
    /// A* with a budget, for two cells that are close together.
    fn quick_route(&mut self, query: &Query) -> Attempt<Option<Route>> {
        let apart = apart(query) as u64;
        // On a small map, the other methods have little to set up or to scan.
        let is_near = apart * apart <= query.budget.min(query.terrain.size().area() / 128);
        if !is_near {
            return Err(Declined::GaveUp);
        }
        let Query { terrain, from, to, budget, .. } = *query;
        let mut search =
            BestFirstSearch { budget, ..BestFirstSearch::forward(terrain, first_table(query)) };
        search.route(&[from], ToCell { cell: to, bounds: None }, &mut self.queue)
    }

    fn route(&mut self, query: &Query) -> Attempt<Option<Route>> {
        let Query { terrain, from, to, landmarks, .. } = *query;
        if !query.has_route() {
            return Ok(None);
        }
        let metric = Metric::of(terrain);
        let bounds = landmarks.and_then(|landmarks| landmarks.towards(to, metric));
        let kept = self.whole_table.take().and_then(|table| table.cleared(terrain, metric));
        let mut search =
            BestFirstSearch::forward(terrain, kept.unwrap_or_else(|| first_table(query)));
        let route = search.route(&[from], ToCell { cell: to, bounds }, &mut self.queue);
        if landmarks.is_some() && search.table.covers_the_map() {
            self.whole_table = Some(search.table);
        }
        route
    }

    fn route_to_any(
        &self,
        terrain: &Terrain,
        starts: &[Cell],
        goals: &Grid,
    ) -> Attempt<Option<Route>> {
        route_to_nearest(terrain, starts, &|cell| goals.contains(cell), u64::MAX)
    }

    fn distance_table(&self, terrain: &Terrain, starts: &[Cell]) -> Attempt<DistanceTable> {
        Ok(whole_table(terrain, Metric::of(terrain), starts, Orientation::Forward))
    }
}

/// A table that is likely to hold the whole search.
fn first_table(query: &Query) -> DistanceTable {
    let Query { terrain, from, to, .. } = *query;
    let mut margin = Tuning::current().limits.first_margin + apart(query) / 2;
    if terrain.step_costs().is_some() {
        margin *= 2;
    }
    let window = Window::around([from, to], margin, terrain.size());
    DistanceTable::new(terrain, Metric::of(terrain), window)
}

/// The Chebyshev distance between the two ends: the rows or the columns apart, whichever are more.
fn apart(&Query { from, to, .. }: &Query) -> usize {
    from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))
}

/// A best route to the nearest cell that `is_goal`. Gives up after visiting `budget` cells.
pub(crate) fn route_to_nearest(
    terrain: &Terrain,
    starts: &[Cell],
    is_goal: &dyn Fn(Cell) -> bool,
    budget: u64,
) -> Attempt<Option<Route>> {
    let margin = Tuning::current().limits.first_margin;
    let window = Window::around(terrain.open_among(starts), margin, terrain.size());
    let table = DistanceTable::new(terrain, Metric::of(terrain), window);
    let mut search = BestFirstSearch { budget, ..BestFirstSearch::forward(terrain, table) };
    search.route(starts, ToNearest(is_goal), &mut Queue::default())
}

/// The distance of every cell from `starts`, or to them.
pub(crate) fn whole_table(
    terrain: &Terrain,
    metric: Metric,
    starts: &[Cell],
    orientation: Orientation,
) -> DistanceTable {
    let table = DistanceTable::new(terrain, metric, Window::whole(terrain.size()));
    let mut search = BestFirstSearch { orientation, ..BestFirstSearch::forward(terrain, table) };
    _ = search.run(starts, Everywhere, &mut Queue::default());
    search.table
}

/// The cells that are within `limit` of `starts`.
pub(crate) fn range(terrain: &Terrain, starts: &[Cell], limit: u32) -> Range {
    let around = |margin| Window::around(terrain.open_among(starts), margin, terrain.size());
    let first_margin = (limit as usize).min(4 * Tuning::current().limits.first_margin);
    let (metric, bounds) = (Metric::of(terrain), around(limit as usize));
    let table = DistanceTable::new(terrain, metric, around(first_margin + 1));
    let mut search = BestFirstSearch::forward(terrain, table);
    let mut reached = Grid::empty(bounds.size);
    let goal = Within { limit: metric.at_most(limit), reached: &mut reached, bounds };
    _ = search.run(starts, goal, &mut Queue::default());
    Range { table: search.table, reached, bounds, blocked: Vec::new() }
}

/// What a search is for. Each kind gets its own copy of the loop, with no idle work in it.
trait Goal {
    const HAS_HEURISTIC: bool = false;
    /// Whether the search stops at a cell, so that cells must be visited in their exact order.
    const STOPS: bool = false;

    /// A lower bound on the cost from a cell to the goal. It must be consistent: no step lowers it
    /// by more than the step costs.
    fn heuristic(&self, _: Metric, _: Cell) -> u64 {
        0
    }

    /// Whether a cell at this distance is within the range of the search.
    fn includes(&self, _distance: u64) -> bool {
        true
    }

    /// Is called once a cell's distance is final, and says whether the search stops there.
    fn visit(&mut self, _: Cell) -> bool {
        false
    }
}

struct ToCell<'a> {
    cell: Cell,
    bounds: Option<Bounds<'a>>,
}

impl Goal for ToCell<'_> {
    const HAS_HEURISTIC: bool = true;
    const STOPS: bool = true;

    #[inline(always)]
    fn heuristic(&self, metric: Metric, cell: Cell) -> u64 {
        let on_empty_ground = metric.least_between(cell, self.cell);
        self.bounds
            .as_ref()
            .map_or(on_empty_ground, |bounds| bounds.least_from(cell).max(on_empty_ground))
    }

    fn visit(&mut self, cell: Cell) -> bool {
        cell == self.cell
    }
}

struct ToNearest<'a>(&'a dyn Fn(Cell) -> bool);

impl Goal for ToNearest<'_> {
    const STOPS: bool = true;

    fn visit(&mut self, cell: Cell) -> bool {
        self.0(cell)
    }
}

struct Everywhere;

impl Goal for Everywhere {}

struct Within<'a> {
    limit: u64,
    /// The cells of `bounds` that are visited.
    reached: &'a mut Grid,
    bounds: Window,
}

impl Goal for Within<'_> {
    fn includes(&self, distance: u64) -> bool {
        distance <= self.limit
    }

    #[inline(always)]
    fn visit(&mut self, cell: Cell) -> bool {
        self.reached.insert(self.bounds.to_local(cell));
        false
    }
}

/// A cell in the queue.
#[derive(Clone, Copy)]
struct Entry {
    estimate: u64,
    row: u32,
    col: u32,
}

#[derive(Default)]
struct Queue {
    buckets: Buckets<Entry>,
    /// The bucket whose turn it is, with the least estimate last.
    current: Vec<Entry>,
}

struct BestFirstSearch<'t> {
    terrain: &'t Terrain,
    orientation: Orientation,
    table: DistanceTable,
    /// How many cells the search may visit before it gives up. It applies only if [`Goal::STOPS`].
    budget: u64,
}

impl<'t> BestFirstSearch<'t> {
    const fn forward(terrain: &'t Terrain, table: DistanceTable) -> Self {
        Self { terrain, orientation: Orientation::Forward, table, budget: u64::MAX }
    }

    fn route(
        &mut self,
        starts: &[Cell],
        goal: impl Goal,
        queue: &mut Queue,
    ) -> Attempt<Option<Route>> {
        let end = self.run(starts, goal, queue)?;
        Ok(end.map(|end| route_to(end, self.terrain, &self.table)))
    }

    /// Gives the cell at which the search stops, if any.
    fn run<G: Goal>(
        &mut self,
        starts: &[Cell],
        goal: G,
        queue: &mut Queue,
    ) -> Attempt<Option<Cell>> {
        queue.buckets.clear();
        queue.current.clear();
        match (self.table.metric.moves, self.terrain.step_costs()) {
            (Moves::Four, None) => self.run_with::<G, 4, false>(starts, goal, queue),
            (Moves::Four, Some(_)) => self.run_with::<G, 4, true>(starts, goal, queue),
            (_, None) => self.run_with::<G, 8, false>(starts, goal, queue),
            (_, Some(_)) => self.run_with::<G, 8, true>(starts, goal, queue),
        }
    }

    fn run_with<G: Goal, const WAYS: usize, const HAS_COSTS: bool>(
        &mut self,
        starts: &[Cell],
        mut goal: G,
        Queue { buckets, current }: &mut Queue,
    ) -> Attempt<Option<Cell>> {
        let Self { terrain, orientation, ref mut table, mut budget } = *self;
        // With four moves the metric is always this one, and the compiler gains by knowing it.
        let metric = if WAYS == 4 { Metric::plain(Moves::Four) } else { table.metric };
        let entry = |goal: &G, cell: Cell, distance: u64| Entry {
            estimate: distance + goal.heuristic(metric, cell),
            row: cell.row as u32,
            col: cell.col as u32,
        };
        let bucket_of = |entry: Entry| entry.estimate >> metric.fraction_bits();
        let neighbours = Neighbours::new(terrain, metric.moves, orientation);
        let directions = Moves::Eight.directions();
        let (costs, cols) = (terrain.step_costs().unwrap_or_default(), terrain.size().cols());
        // A step pays for the cell that it enters. In a reverse search, that is the cell being
        // expanded.
        let cost_offsets: [isize; WAYS] = std::array::from_fn(|way| match orientation {
            Orientation::Forward => {
                directions[way].down() * cols as isize + directions[way].right()
            }
            Orientation::Reverse => 0,
        });

        for start in terrain.open_among(starts) {
            table.around(start).set(0, 0, 0);
            let first = entry(&goal, start, 0);
            buckets.push(bucket_of(first), first);
        }
        while let Some(bucket) = buckets.take_least(current) {
            // With four moves every estimate is whole, so those in one bucket are equal.
            if G::STOPS && WAYS == 8 && current.len() > 1 {
                current.sort_unstable_by_key(|entry| Reverse(entry.estimate));
            }
            while let Some(Entry { estimate, row, col }) = current.pop() {
                let cell = Cell::new(row as usize, col as usize);
                if !table.surrounds(cell) {
                    table.grow();
                }
                let mut around = table.around(cell);
                let distance = around.get(0, 0);
                if distance + goal.heuristic(metric, cell) != estimate {
                    continue; // A better way to this cell was found after it was queued.
                }
                if goal.visit(cell) {
                    return Ok(Some(cell));
                }
                if G::STOPS {
                    budget = budget.checked_sub(1).ok_or(Declined::GaveUp)?;
                }

                // Compare all neighbours without branching, since such branches could not be
                // predicted.
                let (mut further, mut improved) = ([0; WAYS], 0);
                for way in 0..WAYS {
                    let place = (cell.row * cols + cell.col).wrapping_add_signed(cost_offsets[way]);
                    let cost =
                        if HAS_COSTS { costs.get(place).map_or(1, |&cost| cost.max(1)) } else { 1 };
                    further[way] = distance + metric.step(cost, way >= 4);
                    let known = around.get(directions[way].down(), directions[way].right());
                    improved |=
                        u8::from((further[way] < known) & goal.includes(further[way])) << way;
                }
                for way in ones((improved & neighbours.of(cell)).into()) {
                    let (direction, further) = (directions[way % WAYS], further[way % WAYS]);
                    around.set(direction.down(), direction.right(), further);
                    let next = entry(&goal, direction.wrapping_step(cell), further);
                    if !G::HAS_HEURISTIC || bucket_of(next) != bucket {
                        buckets.push(bucket_of(next), next);
                    } else if WAYS == 4 || next.estimate == estimate {
                        current.push(next);
                    } else {
                        let place =
                            current.partition_point(|other| other.estimate >= next.estimate);
                        current.insert(place, next);
                    }
                }
            }
        }
        Ok(None)
    }
}
