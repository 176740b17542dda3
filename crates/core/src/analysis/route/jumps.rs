//! Jump point search (Harabor and Grastien), for octile routes with no costs.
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
//! A corner with only one way on is followed at once, and never waits in the queue.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::Route;
use super::lines::Lines;
use crate::analysis::measure::{DIAGONAL, STRAIGHT};
use crate::memory::zeroed;
use crate::{Cell, Direction, Grid, Moves};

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
    /// The straight step by which it was entered.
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
pub(super) struct JumpSearch {
    rows: Lines,
    columns: Lines,
    cols: isize,
    /// For each cell that the search has come to, one more than its total; and else zero.
    totals: Vec<u64>,
    parents: Vec<u32>,
    touched: Vec<u32>,
    queue: BinaryHeap<Corner>,
    /// The corners that the last one led to.
    found: Vec<Corner>,
    target: Offset,
}

impl JumpSearch {
    pub(super) fn new(open: &Grid) -> Self {
        let area = open.size().area() as usize;
        Self {
            rows: Lines::rows(open),
            columns: Lines::columns(open),
            cols: open.size().cols() as isize,
            totals: zeroed(area),
            parents: zeroed(area),
            touched: Vec::new(),
            queue: BinaryHeap::new(),
            found: Vec::new(),
            target: Offset::default(),
        }
    }

    /// The shortest route between two open cells.
    pub(super) fn route(&mut self, from: Cell, to: Cell) -> Option<Route> {
        self.touched.drain(..).for_each(|index| self.totals[index as usize] = 0);
        self.queue.clear();
        self.found.clear();
        self.target = Offset::of(to);
        let start = Offset::of(from);
        let parent = self.index(start);
        self.reach(start, 1, parent, Offset::default());
        for direction in Moves::Octile.directions() {
            let step = Offset { row: direction.down(), col: direction.right() };
            if direction.is_diagonal() {
                self.go_diagonally(start, 1, step)
            } else {
                self.jump(start, 1, parent, step)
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
            if corner.total == self.totals[self.index(here) as usize] {
                self.expand(
                    here,
                    corner.total,
                    Offset { row: corner.heading[0].into(), col: corner.heading[1].into() },
                );
            }
        }
    }

    /// Goes straight on, and round each wall that has just ended.
    fn expand(&mut self, here: Offset, total: u64, heading: Offset) {
        let parent = self.index(here);
        self.jump(here, total, parent, heading);
        for sign in [-1, 1] {
            let aside = Offset { row: sign * heading.col, col: sign * heading.row };
            let beside = here.plus(aside, 1);
            if self.is_open(beside) && !self.is_open(beside.plus(heading, -1)) {
                self.jump(here, total, parent, aside);
                self.go_diagonally(here, total, heading.plus(aside, 1));
            }
        }
    }

    /// Jumps both ways from each cell of a diagonal.
    #[inline(always)]
    fn go_diagonally(&mut self, mut here: Offset, mut total: u64, step: Offset) {
        let (parent, upright, level) =
            (self.index(here), Offset { col: 0, ..step }, Offset { row: 0, ..step });
        while self.is_open(here.plus(upright, 1))
            && self.is_open(here.plus(level, 1))
            && self.is_open(here.plus(step, 1))
        {
            (here, total) = (here.plus(step, 1), total + DIAGONAL);
            if here == self.target {
                return self.reach(here, total, parent, step);
            }
            self.jump(here, total, parent, upright);
            self.jump(here, total, parent, level);
        }
    }

    /// Goes straight to the next corner, or to the target if that comes first.
    #[inline(always)]
    fn jump(&mut self, here: Offset, total: u64, parent: u32, step: Offset) {
        let apart = self.target.plus(here, -1);
        let (mut steps, is_in_line, to_target) = if step.row == 0 {
            (
                self.rows.steps_to_stop(here.row, here.col, step.col),
                apart.row == 0,
                apart.col * step.col,
            )
        } else {
            (
                self.columns.steps_to_stop(here.col, here.row, step.row),
                apart.col == 0,
                apart.row * step.row,
            )
        };
        if is_in_line && to_target > 0 {
            steps = steps.min(to_target);
        }
        let stop = here.plus(step, steps);
        if self.is_open(stop) {
            self.reach(stop, total + steps as u64 * STRAIGHT, parent, step);
        }
    }

    #[inline(always)]
    fn reach(&mut self, cell: Offset, total: u64, parent: u32, heading: Offset) {
        let index = self.index(cell);
        let known = self.totals[index as usize];
        if known == 0 {
            self.touched.push(index);
        } else if known <= total {
            return;
        }
        (self.totals[index as usize], self.parents[index as usize]) = (total, parent);
        let (down, across) =
            (cell.row.abs_diff(self.target.row) as u64, cell.col.abs_diff(self.target.col) as u64);
        let estimate =
            total + down.max(across) * STRAIGHT + down.min(across) * (DIAGONAL - STRAIGHT);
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
            let leg = here.plus(before, -1);
            let diagonals = leg.row.abs().min(leg.col.abs());
            let straight =
                leg.plus(Offset { row: leg.row.signum(), col: leg.col.signum() }, -diagonals);
            for (part, count) in
                [(straight, straight.row.abs() + straight.col.abs()), (leg, diagonals)]
            {
                steps.resize(steps.len() + count as usize, Direction::towards(part.row, part.col));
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
