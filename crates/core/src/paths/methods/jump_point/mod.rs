//! Jump point search (Harabor and Grastien), for diagonal moves with no costs.
//!
//! Of all equally short routes, it looks only at those that go diagonally first, and turn only
//! where a wall ends. Such a place is a jump point, here called a *corner*. The search jumps from
//! one to the next:
//!
//! ```text
//!  . . J - - - - J . .     Only the corners J enter the queue.
//!  . / . # # # # . \ .
//!  S . . . # # . . . T
//! ```
//!
//! A corner with only one way on is followed at once, and never waits in the queue. With eight
//! moves, a walk may cut a corner, so it turns one cell sooner, and a diagonal can end at a corner
//! too.
//!
//! On open ground with a few scattered walls, each corner scans much the same ground again, which
//! takes more than linear time. So the search counts the cells that it scans, and gives up past a
//! limit.

mod lines;

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::{Algorithm, Attempt, Declined, Query, only_if};
use crate::grid::window::Window;
use crate::memory::{reserve, zeroed};
use crate::paths::legs::legs;
use crate::paths::metric::Metric;
use crate::tuning::Tuning;
use crate::{Cell, Direction, Grid, Moves, Route, Terrain};
use lines::Lines;

/// The distance of a cell that has none yet.
const UNREACHED: u64 = u64::MAX;

#[derive(Default)]
pub(super) struct JumpPoint(Option<JumpSearch>);

impl Algorithm for JumpPoint {
    fn route(&mut self, query: &Query) -> Attempt<Option<Route>> {
        let Query { terrain, from, to, .. } = *query;
        only_if(terrain.moves() != Moves::Four && query.is_uniform_and_safe())?;
        if !query.has_route() {
            return Ok(None);
        }
        let set_up = || JumpSearch::new(terrain.safe(), Metric::of(terrain));
        let steps = self.0.get_or_insert_with(set_up).steps(from, to)?;
        Ok(steps.map(|steps| Route::new(terrain, from, to, steps)))
    }

    fn update(&mut self, terrain: &Terrain, window: Window) {
        let Some(search) = &mut self.0 else { return };
        for cell in window.cells() {
            let (Offset { row, col }, is_open) = (Offset::of(cell), terrain.safe().contains(cell));
            search.rows.set(row, col, is_open);
            search.columns.set(col, row, is_open);
        }
    }
}

/// A position or a step, in signed rows and columns.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Offset {
    row: isize,
    col: isize,
}

impl Offset {
    const fn plus(self, step: Self, times: isize) -> Self {
        Self { row: self.row + times * step.row, col: self.col + times * step.col }
    }

    const fn is_diagonal(self) -> bool {
        self.row != 0 && self.col != 0
    }

    /// The two straight steps of a diagonal one.
    const fn parts(self) -> [Self; 2] {
        [Self { col: 0, ..self }, Self { row: 0, ..self }]
    }

    /// The two steps at right angles to a straight one.
    const fn sides(self) -> [Self; 2] {
        [Self { row: -self.col, col: -self.row }, Self { row: self.col, col: self.row }]
    }

    const fn cell(self) -> Cell {
        Cell::new(self.row as usize, self.col as usize)
    }

    const fn of(cell: Cell) -> Self {
        Self { row: cell.row as isize, col: cell.col as isize }
    }
}

/// A jump point in the queue. The least estimate (distance plus heuristic) goes first, and of equal
/// ones, the furthest from the start.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Node {
    estimate: u64,
    distance: u64,
    row: u32,
    col: u32,
    /// The step by which it was entered.
    heading: [i8; 2],
}

impl Ord for Node {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |node: &Self| u128::from(!node.estimate) << 64 | u128::from(node.distance);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A map that is ready for any number of searches. It takes 13 bytes a cell at most.
struct JumpSearch {
    rows: Lines,
    columns: Lines,
    cols: isize,
    metric: Metric,
    /// Each cell's distance with its bits inverted, so that fresh memory is [`UNREACHED`].
    inverted: Vec<u64>,
    parents: Vec<u32>,
    /// The cells that have a distance, so that the next search resets only those.
    touched: Vec<u32>,
    queue: BinaryHeap<Node>,
    /// The corners found by the latest expansion, which are not in the queue yet.
    found: Vec<Node>,
    goal: Offset,
    /// How many cells the jumps of this search have passed over.
    scanned: u64,
}

impl JumpSearch {
    fn new(open: &Grid, metric: Metric) -> Self {
        let area = open.size().area() as usize;
        Self {
            rows: Lines::rows(open),
            columns: Lines::columns(open),
            cols: open.size().cols() as isize,
            metric,
            inverted: zeroed(area),
            parents: zeroed(area),
            touched: Vec::new(),
            queue: BinaryHeap::new(),
            found: Vec::new(),
            goal: Offset::default(),
            scanned: 0,
        }
    }

    /// The steps of a shortest route between two open cells.
    fn steps(&mut self, from: Cell, to: Cell) -> Attempt<Option<Vec<Direction>>> {
        match self.metric.moves {
            Moves::Eight => self.search::<true>(from, to),
            _ => self.search::<false>(from, to),
        }
    }

    fn search<const CUTS_CORNERS: bool>(
        &mut self,
        from: Cell,
        to: Cell,
    ) -> Attempt<Option<Vec<Direction>>> {
        self.touched.drain(..).for_each(|index| self.inverted[index as usize] = !UNREACHED);
        self.queue.clear();
        self.found.clear();
        self.goal = Offset::of(to);
        self.scanned = 0;
        let scan_limit = Tuning::current().limits.scans_per_cell * self.parents.len() as u64;
        let start = Offset::of(from);
        let parent = self.index(start);
        self.relax(start, 0, parent, Offset::default());
        for direction in Moves::Octile.directions() {
            let step = Offset { row: direction.down(), col: direction.right() };
            if direction.is_diagonal() {
                self.go_diagonally::<CUTS_CORNERS>(start, 0, step)
            } else {
                self.jump::<CUTS_CORNERS>(start, 0, parent, step)
            }
        }
        while let Some(node) = self.next_node() {
            let here = Offset { row: node.row as isize, col: node.col as isize };
            if here == self.goal {
                return Ok(Some(self.backtrack(from)));
            } else if self.scanned > scan_limit {
                return Err(Declined::GaveUp);
            }
            if node.distance == !self.inverted[self.index(here) as usize] {
                self.expand::<CUTS_CORNERS>(
                    here,
                    node.distance,
                    Offset { row: node.heading[0].into(), col: node.heading[1].into() },
                );
            }
        }
        Ok(None)
    }

    /// The corner to expand next. If the last expansion found only one, it skips the queue, unless
    /// it is the goal (where the heuristic is zero): only the queue proves that the route to that
    /// is best.
    #[inline(always)]
    fn next_node(&mut self) -> Option<Node> {
        if let [only] = self.found[..]
            && only.distance != only.estimate
        {
            return self.found.pop();
        }
        self.queue.extend(self.found.drain(..));
        self.queue.pop()
    }

    /// Goes on ahead, and round each wall that ends here.
    fn expand<const CUTS_CORNERS: bool>(&mut self, here: Offset, distance: u64, heading: Offset) {
        let parent = self.index(here);
        if CUTS_CORNERS && heading.is_diagonal() {
            self.go_diagonally::<CUTS_CORNERS>(here, distance, heading);
            for part in heading.parts() {
                self.jump::<CUTS_CORNERS>(here, distance, parent, part);
                if !self.is_open(here.plus(part, -1)) {
                    self.go_diagonally::<CUTS_CORNERS>(here, distance, heading.plus(part, -2));
                }
            }
            return;
        }
        self.jump::<CUTS_CORNERS>(here, distance, parent, heading);
        for aside in heading.sides() {
            let beside = here.plus(aside, 1);
            if CUTS_CORNERS {
                if !self.is_open(beside) {
                    self.go_diagonally::<CUTS_CORNERS>(here, distance, heading.plus(aside, 1));
                }
            } else if self.is_open(beside) && !self.is_open(beside.plus(heading, -1)) {
                self.jump::<CUTS_CORNERS>(here, distance, parent, aside);
                self.go_diagonally::<CUTS_CORNERS>(here, distance, heading.plus(aside, 1));
            }
        }
    }

    /// Walks along a diagonal, and from each of its cells jumps vertically and horizontally.
    #[inline(always)]
    fn go_diagonally<const CUTS_CORNERS: bool>(
        &mut self,
        mut here: Offset,
        mut distance: u64,
        step: Offset,
    ) {
        let (parent, [vertical, horizontal]) = (self.index(here), step.parts());
        while (CUTS_CORNERS
            || self.is_open(here.plus(vertical, 1)) && self.is_open(here.plus(horizontal, 1)))
            && self.is_open(here.plus(step, 1))
        {
            (here, distance) = (here.plus(step, 1), distance + self.metric.step(1, true));
            let is_a_corner = || {
                self.wall_ends(here.plus(vertical, -1), horizontal)
                    | self.wall_ends(here.plus(horizontal, -1), vertical)
            };
            if here == self.goal || CUTS_CORNERS && is_a_corner() {
                return self.relax(here, distance, parent, step);
            }
            self.jump::<CUTS_CORNERS>(here, distance, parent, vertical);
            self.jump::<CUTS_CORNERS>(here, distance, parent, horizontal);
        }
    }

    /// Goes straight to the next corner, or to the goal if that comes first.
    #[inline(always)]
    fn jump<const CUTS_CORNERS: bool>(
        &mut self,
        here: Offset,
        distance: u64,
        parent: u32,
        step: Offset,
    ) {
        if CUTS_CORNERS && !self.is_open(here.plus(step, 1)) {
            return;
        }
        // A walk that cuts corners turns one cell before a wall ends. Scanning from one cell ahead
        // makes the count of steps one less.
        let from = here.plus(step, CUTS_CORNERS.into());
        let apart = self.goal.plus(here, -1);
        let (mut steps, is_in_line, to_goal) = if step.row == 0 {
            (
                self.rows.steps_to_stop(from.row, from.col, step.col),
                apart.row == 0,
                apart.col * step.col,
            )
        } else {
            (
                self.columns.steps_to_stop(from.col, from.row, step.row),
                apart.col == 0,
                apart.row * step.row,
            )
        };
        if is_in_line && to_goal > 0 {
            steps = steps.min(to_goal);
        }
        self.scanned += steps as u64;
        let stop = here.plus(step, steps);
        let leads_on = if CUTS_CORNERS {
            let [left, right] = step.sides().map(|aside| self.wall_ends(stop.plus(aside, 1), step));
            left | right | (stop == self.goal)
        } else {
            self.is_open(stop)
        };
        if leads_on {
            self.relax(stop, distance + steps as u64 * self.metric.step(1, false), parent, step);
        }
    }

    /// Whether `cell` is a wall, and the one after it is not.
    #[inline(always)]
    fn wall_ends(&self, cell: Offset, step: Offset) -> bool {
        !self.is_open(cell) & self.is_open(cell.plus(step, 1))
    }

    #[inline(always)]
    fn relax(&mut self, cell: Offset, distance: u64, parent: u32, heading: Offset) {
        let index = self.index(cell);
        let known = !self.inverted[index as usize];
        if known == UNREACHED {
            self.touched.push(index);
        } else if known <= distance {
            return;
        }
        (self.inverted[index as usize], self.parents[index as usize]) = (!distance, parent);
        let estimate = distance + self.metric.least_between(cell.cell(), self.goal.cell());
        if heading != Offset::default() || cell == self.goal {
            self.found.push(Node {
                estimate,
                distance,
                row: cell.row as u32,
                col: cell.col as u32,
                heading: [heading.row as i8, heading.col as i8],
            });
        }
    }

    fn backtrack(&self, from: Cell) -> Vec<Direction> {
        let (mut steps, mut here) = (Vec::new(), self.goal);
        while here != Offset::of(from) {
            let parent = self.parents[self.index(here) as usize] as isize;
            let before = Offset { row: parent / self.cols, col: parent % self.cols };
            let [diagonal, straight] = legs(self.metric.moves, before.cell(), here.cell());
            for leg in [straight, diagonal] {
                reserve(&mut steps, leg.count);
                steps.resize(steps.len() + leg.count, leg.direction);
            }
            here = before;
        }
        steps.reverse();
        steps
    }

    #[inline(always)]
    fn is_open(&self, cell: Offset) -> bool {
        self.rows.is_open(cell.row, cell.col)
    }

    #[inline(always)]
    const fn index(&self, cell: Offset) -> u32 {
        (cell.row * self.cols + cell.col) as u32
    }
}
