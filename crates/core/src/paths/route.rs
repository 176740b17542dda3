//! A route, and what can be asked of it.

use crate::{Cell, Direction};

/// A walk from one cell to another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    start: Cell,
    end: Cell,
    steps: Vec<Direction>,
}

impl Route {
    pub(crate) const fn new(start: Cell, end: Cell, steps: Vec<Direction>) -> Self {
        Self { start, end, steps }
    }

    /// The first cell.
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// The last cell.
    pub const fn end(&self) -> Cell {
        self.end
    }

    /// The steps, of which there are none if the walk ends where it starts.
    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    /// Its length in cells, where a diagonal step counts √2.
    pub fn length(&self) -> f64 {
        let diagonals = self.steps.iter().filter(|step| step.is_diagonal()).count();
        (self.steps.len() - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2
    }

    /// The cells at which it turns.
    pub fn corners(&self) -> impl Iterator<Item = Cell> + '_ {
        let turns = self.steps.array_windows().map(|[before, after]| before != after);
        self.cells().skip(1).zip(turns).filter_map(|(cell, turns)| turns.then_some(cell))
    }

    /// The cells on the way, with both ends.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        // A range knows its length, so that `collect` allocates once.
        let mut here = self.start;
        (0..self.steps.len() + 1).map(move |index| {
            if index > 0 {
                here = self.steps[index - 1].wrapping_step(here);
            }
            here
        })
    }
}
