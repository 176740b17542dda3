//! A textbook breadth-first search, in which each of its usual faults can be switched on.

use std::cell::RefCell;
use std::collections::VecDeque;

use gridreach_core::backend::{Backend, Goal, Search};
use gridreach_core::{Cell, Grid, Size};

pub(super) struct BreadthFirst {
    /// How many of the starts it takes.
    pub most_starts: usize,
    /// Whether a start that is listed again is queued again.
    pub queues_repeated_starts: bool,
    /// The entries in its ring buffer. When that is full, the oldest entry is overwritten.
    pub queue_length: fn(Size) -> usize,
    /// Whether it takes a step between two open neighbours.
    pub takes_step: fn(&Grid, Cell, Cell) -> bool,
    /// The entry for a cell in its table of visited cells.
    pub index: fn(Cell, Size) -> usize,
    /// How far from the starts it goes.
    pub most_steps: usize,
    /// How many cells it visits.
    pub most_visits: usize,
    /// The bits in the stamp by which it clears its table between calls.
    pub stamp_bits: u32,
    /// Whether a goal is met, given the open cells and the reached ones.
    pub is_met: fn(Goal, &Grid, &Grid) -> bool,
}

/// The search with no fault.
pub(super) const RIGHT: BreadthFirst = BreadthFirst {
    most_starts: usize::MAX,
    queues_repeated_starts: false,
    queue_length: |size| size.area() as usize,
    takes_step: |_, _, _| true,
    index: |cell, size| cell.row * size.cols() + cell.col,
    most_steps: usize::MAX,
    most_visits: usize::MAX,
    stamp_bits: 63,
    is_met,
};

pub(super) fn is_met(goal: Goal, _open: &Grid, reached: &Grid) -> bool {
    match goal {
        Goal::One(target) => reached.contains(target),
        Goal::AnyOf(targets) => !targets.clone().intersection(reached).is_empty(),
        Goal::AllOf(targets) => targets.first_outside(reached).is_none(),
    }
}

/// A table that is kept between calls. A cell is visited if its entry is the stamp of this call.
#[derive(Default)]
struct Visited {
    stamp: u64,
    entries: Vec<u64>,
}

thread_local! {
    static VISITED: RefCell<Visited> = RefCell::default();
}

impl Backend for BreadthFirst {
    fn meets(&self, search: Search, goal: Goal) -> bool {
        (self.is_met)(goal, &search.open.grid(), &self.reached(search))
    }

    fn reached(&self, search: Search) -> Grid {
        VISITED.with_borrow_mut(|visited| self.walk(search, visited))
    }
}

impl BreadthFirst {
    fn walk(&self, search: Search, visited: &mut Visited) -> Grid {
        let (open, size) = (search.open.grid(), search.open.size());
        visited.stamp = (visited.stamp + 1) % (1 << self.stamp_bits);
        visited.entries.resize(visited.entries.len().max(size.area() as usize), 0);
        let mut is_new = |cell| {
            let entry = &mut visited.entries[(self.index)(cell, size)];
            std::mem::replace(entry, visited.stamp) != visited.stamp
        };
        let queue_length = (self.queue_length)(size);
        let push = |queue: &mut VecDeque<(Cell, usize)>, cell, steps| {
            if queue.len() == queue_length {
                queue.pop_front();
            }
            queue.push_back((cell, steps));
        };

        let (mut queue, mut reached) = (VecDeque::new(), Grid::empty(size));
        for &start in search.starts.iter().take(self.most_starts) {
            if is_new(start) || self.queues_repeated_starts {
                push(&mut queue, start, 0);
            }
        }
        for _ in 0..self.most_visits {
            let Some((here, steps)) = queue.pop_front() else { break };
            reached.insert(here);
            for next in here.neighbours(search.connectivity.moves(), size) {
                let can_step = open.contains(next) && (self.takes_step)(&open, here, next);
                if can_step && steps < self.most_steps && is_new(next) {
                    push(&mut queue, next, steps + 1);
                }
            }
        }
        reached
    }
}
