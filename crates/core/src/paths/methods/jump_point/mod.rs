//! Jump point search (Harabor and Grastien), for diagonal moves with no costs.
//!
//! Of all equally short routes, it looks only at those that go diagonally first, and turn only
//! where a wall ends. So it can jump from one such corner to the next:
//!
//! ```text
//!  . . J - - - - J . .     Only the corners J enter the queue.
//!  . / . # # # # . \ .
//!  S . . . # # . . . T
//! ```
//!
//! A corner with only one way on is followed at once, and never waits in the queue. With eight moves,
//! a walk may cut a corner, so it turns one cell sooner, and a diagonal can end at a corner too.

mod lines;

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::memory::zeroed;
use crate::paths::Route;
use crate::paths::distance_table::UNREACHED;
use crate::paths::legs::legs;
use crate::paths::metric::Metric;
use crate::{Cell, Grid, Moves};
use lines::Lines;

/// A cell, or a step.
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

/// A corner in the queue. The least estimate goes first, and of equal ones, the furthest along.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Corner {
    estimate: u64,
    total: u64,
    row: u32,
    col: u32,
    /// The step by which it was entered.
    heading: [i8; 2],
}

impl Ord for Corner {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |corner: &Self| u128::from(!corner.estimate) << 64 | u128::from(corner.total);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Corner {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A map that is ready for any number of searches. It takes 13 bytes a cell at most.
pub(crate) struct JumpSearch {
    rows: Lines,
    columns: Lines,
    cols: isize,
    metric: Metric,
    /// Each cell's total with its bits inverted, so that fresh memory is [`UNREACHED`].
    inverted: Vec<u64>,
    parents: Vec<u32>,
    touched: Vec<u32>,
    queue: BinaryHeap<Corner>,
    /// The corners that the last one led to.
    found: Vec<Corner>,
    target: Offset,
}

impl JumpSearch {
    pub(crate) fn new(open: &Grid, metric: Metric) -> Self {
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
            target: Offset::default(),
        }
    }

    /// Opens or closes `cell`.
    pub(crate) fn set(&mut self, cell: Cell, is_open: bool) {
        let Offset { row, col } = Offset::of(cell);
        self.rows.set(row, col, is_open);
        self.columns.set(col, row, is_open);
    }

    /// The shortest route between two open cells.
    pub(crate) fn route(&mut self, from: Cell, to: Cell) -> Option<Route> {
        match self.metric.moves {
            Moves::Eight => self.search::<true>(from, to),
            _ => self.search::<false>(from, to),
        }
    }

    fn search<const CUTS_CORNERS: bool>(&mut self, from: Cell, to: Cell) -> Option<Route> {
        self.touched.drain(..).for_each(|index| self.inverted[index as usize] = !UNREACHED);
        self.queue.clear();
        self.found.clear();
        self.target = Offset::of(to);
        let start = Offset::of(from);
        let parent = self.index(start);
        self.reach(start, 0, parent, Offset::default());
        for direction in Moves::Octile.directions() {
            let step = Offset { row: direction.down(), col: direction.right() };
            if direction.is_diagonal() {
                self.go_diagonally::<CUTS_CORNERS>(start, 0, step)
            } else {
                self.jump::<CUTS_CORNERS>(start, 0, parent, step)
            }
        }
        loop {
            let corner = match self.found[..] {
                [only] if only.total != only.estimate => self.found.pop()?,
                _ => {
                    self.queue.extend(self.found.drain(..));
                    self.queue.pop()?
                }
            };
            let here = Offset { row: corner.row as isize, col: corner.col as isize };
            if here == self.target {
                return Some(self.way_back(from, to));
            }
            if corner.total == !self.inverted[self.index(here) as usize] {
                self.expand::<CUTS_CORNERS>(
                    here,
                    corner.total,
                    Offset { row: corner.heading[0].into(), col: corner.heading[1].into() },
                );
            }
        }
    }

    /// Goes on ahead, and round each wall that ends here.
    fn expand<const CUTS_CORNERS: bool>(&mut self, here: Offset, total: u64, heading: Offset) {
        let parent = self.index(here);
        if CUTS_CORNERS && heading.is_diagonal() {
            self.go_diagonally::<CUTS_CORNERS>(here, total, heading);
            for part in heading.parts() {
                self.jump::<CUTS_CORNERS>(here, total, parent, part);
                if !self.is_open(here.plus(part, -1)) {
                    self.go_diagonally::<CUTS_CORNERS>(here, total, heading.plus(part, -2));
                }
            }
            return;
        }
        self.jump::<CUTS_CORNERS>(here, total, parent, heading);
        for aside in heading.sides() {
            let beside = here.plus(aside, 1);
            if CUTS_CORNERS {
                if !self.is_open(beside) {
                    self.go_diagonally::<CUTS_CORNERS>(here, total, heading.plus(aside, 1));
                }
            } else if self.is_open(beside) && !self.is_open(beside.plus(heading, -1)) {
                self.jump::<CUTS_CORNERS>(here, total, parent, aside);
                self.go_diagonally::<CUTS_CORNERS>(here, total, heading.plus(aside, 1));
            }
        }
    }

    /// Jumps both ways from each cell of a diagonal.
    #[inline(always)]
    fn go_diagonally<const CUTS_CORNERS: bool>(
        &mut self,
        mut here: Offset,
        mut total: u64,
        step: Offset,
    ) {
        let (parent, [upright, level]) = (self.index(here), step.parts());
        while (CUTS_CORNERS
            || self.is_open(here.plus(upright, 1)) && self.is_open(here.plus(level, 1)))
            && self.is_open(here.plus(step, 1))
        {
            (here, total) = (here.plus(step, 1), total + self.metric.step(1, true));
            let is_a_corner = || {
                self.wall_ends(here.plus(upright, -1), level)
                    | self.wall_ends(here.plus(level, -1), upright)
            };
            if here == self.target || CUTS_CORNERS && is_a_corner() {
                return self.reach(here, total, parent, step);
            }
            self.jump::<CUTS_CORNERS>(here, total, parent, upright);
            self.jump::<CUTS_CORNERS>(here, total, parent, level);
        }
    }

    /// Goes straight to the next corner, or to the target if that comes first.
    #[inline(always)]
    fn jump<const CUTS_CORNERS: bool>(
        &mut self,
        here: Offset,
        total: u64,
        parent: u32,
        step: Offset,
    ) {
        if CUTS_CORNERS && !self.is_open(here.plus(step, 1)) {
            return;
        }
        // To look from one cell ahead is to stop one cell sooner.
        let from = here.plus(step, CUTS_CORNERS.into());
        let apart = self.target.plus(here, -1);
        let (mut steps, is_in_line, to_target) = if step.row == 0 {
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
        if is_in_line && to_target > 0 {
            steps = steps.min(to_target);
        }
        let stop = here.plus(step, steps);
        let leads_on = if CUTS_CORNERS {
            let [left, right] = step.sides().map(|aside| self.wall_ends(stop.plus(aside, 1), step));
            left | right | (stop == self.target)
        } else {
            self.is_open(stop)
        };
        if leads_on {
            self.reach(stop, total + steps as u64 * self.metric.step(1, false), parent, step);
        }
    }

    /// Whether `cell` is a wall, and the one after it is not.
    #[inline(always)]
    fn wall_ends(&self, cell: Offset, step: Offset) -> bool {
        !self.is_open(cell) & self.is_open(cell.plus(step, 1))
    }

    #[inline(always)]
    fn reach(&mut self, cell: Offset, total: u64, parent: u32, heading: Offset) {
        let index = self.index(cell);
        let known = !self.inverted[index as usize];
        if known == UNREACHED {
            self.touched.push(index);
        } else if known <= total {
            return;
        }
        (self.inverted[index as usize], self.parents[index as usize]) = (!total, parent);
        let estimate = total + self.metric.least_between(cell.cell(), self.target.cell());
        if heading != Offset::default() || cell == self.target {
            self.found.push(Corner {
                estimate,
                total,
                row: cell.row as u32,
                col: cell.col as u32,
                heading: [heading.row as i8, heading.col as i8],
            });
        }
    }

    fn way_back(&self, from: Cell, to: Cell) -> Route {
        let (mut steps, mut here) = (Vec::new(), self.target);
        while here != Offset::of(from) {
            let parent = self.parents[self.index(here) as usize] as isize;
            let before = Offset { row: parent / self.cols, col: parent % self.cols };
            let [diagonal, straight] = legs(self.metric.moves, before.cell(), here.cell());
            for leg in [straight, diagonal] {
                steps.resize(steps.len() + leg.count, leg.direction);
            }
            here = before;
        }
        steps.reverse();
        Route::new(from, to, steps)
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
