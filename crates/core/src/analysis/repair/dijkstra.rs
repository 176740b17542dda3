//! The fewest walls on a way to each cell: Dijkstra's search, with a bucket for each cost.

use crate::memory::filled;
use crate::paths::buckets::Buckets;
use crate::{Cell, Connectivity, Direction, Grid, Size};

pub(super) const UNREACHED: u32 = u32::MAX;

/// Entering a wall costs one, and an open cell nothing.
pub(super) struct WallCosts<'a> {
    pub open: &'a Grid,
    /// The cells that no opening of walls makes safe to walk on from.
    pub barred: Option<&'a Grid>,
    pub connectivity: Connectivity,
}

impl WallCosts<'_> {
    /// What it costs to enter `cell`.
    pub(super) fn cost(&self, cell: Cell) -> u32 {
        u32::from(!self.open.contains(cell))
    }

    pub(super) fn bars(&self, cell: Cell) -> bool {
        self.barred.is_some_and(|barred| barred.contains(cell))
    }
}

/// The cheapest known way to each cell.
pub(super) struct Dijkstra {
    size: Size,
    costs: Vec<u32>,
    /// The last step of each way; none at a source.
    steps: Vec<Option<Direction>>,
    /// Cells to go on from, by cost.
    buckets: Buckets<u32>,
    /// The bucket whose turn it is, and its cost.
    round: Vec<u32>,
    cheapest: u32,
}

impl Dijkstra {
    pub(super) fn new(size: Size) -> Self {
        let area = size.area() as usize;
        Self {
            size,
            costs: filled(UNREACHED, area),
            steps: filled(None, area),
            buckets: Buckets::default(),
            round: Vec::new(),
            cheapest: 0,
        }
    }

    pub(super) fn cost(&self, cell: Cell) -> u32 {
        self.costs[self.index(cell)]
    }

    /// Makes `cell` a place that ways start from, at `cost`.
    pub(super) fn add_source(&mut self, cell: Cell, cost: u32) {
        if cost < self.cheapest {
            self.round.drain(..).for_each(|index| self.buckets.push(self.cheapest.into(), index));
            self.cheapest = cost;
        }
        self.set(cell, cost, None);
    }

    /// Runs, cheapest cell first, up to the first cell that `wanted` accepts.
    pub(super) fn run(&mut self, costs: &WallCosts, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        while let Some(index) = self.pop() {
            let cols = self.size.cols() as u32;
            let cell = Cell::new((index / cols) as usize, (index % cols) as usize);
            let cost = self.cost(cell);
            if cost != self.cheapest {
                continue;
            }
            if wanted(cell) {
                return Some(cell);
            }
            for &direction in costs.connectivity.directions() {
                let next = direction.wrapping_step(cell);
                if self.size.contains(next) && !costs.bars(next) {
                    let cost = cost + costs.cost(next);
                    if cost < self.cost(next) {
                        self.set(next, cost, Some(direction));
                    }
                }
            }
        }
        // A finished search is kept for its costs, and needs its buckets no more.
        (self.buckets, self.round) = (Buckets::default(), Vec::new());
        None
    }

    /// The way from `cell` back to a source, with both ends.
    pub(super) fn path_to(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| {
            Some(self.steps[self.index(cell)]?.step_back(cell))
        })
    }

    fn set(&mut self, cell: Cell, cost: u32, step: Option<Direction>) {
        let index = self.index(cell);
        (self.costs[index], self.steps[index]) = (cost, step);
        if cost == self.cheapest {
            self.round.push(index as u32);
        } else {
            self.buckets.push(cost.into(), index as u32);
        }
    }

    fn pop(&mut self) -> Option<u32> {
        if self.round.is_empty() {
            self.cheapest = self.buckets.take_least(&mut self.round)? as u32;
        }
        self.round.pop()
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.cols() + cell.col
    }
}
