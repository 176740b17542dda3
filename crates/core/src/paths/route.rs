//! A route, and what can be asked of it.

use std::f64::consts::SQRT_2;

use crate::{Cell, Direction, Moves, Terrain};

/// A walk from one cell to another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    start: Cell,
    end: Cell,
    steps: Vec<Direction>,
    cost: Cost,
}

/// An exact cost: `straight + diagonal × √2`. Only octile moves have a diagonal part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Cost {
    straight: u64,
    diagonal: u64,
}

impl Cost {
    fn of(terrain: &Terrain, start: Cell, steps: &[Direction]) -> Self {
        let is_octile = terrain.moves() == Moves::Octile;
        if terrain.step_costs().is_none() && !is_octile {
            return Self { straight: steps.len() as u64, diagonal: 0 };
        }
        let (mut here, mut all, mut diagonal) = (start, 0, 0);
        for step in steps {
            here = step.wrapping_step(here);
            let cost = u64::from(terrain.cost(here));
            all += cost;
            diagonal += cost * u64::from(is_octile & step.is_diagonal());
        }
        Self { straight: all - diagonal, diagonal }
    }

    fn value(self) -> f64 {
        self.straight as f64 + self.diagonal as f64 * SQRT_2
    }
}

impl Terrain {
    /// What `route` costs on this map, by the rule of [`Route::cost`]. Use it for a route that was
    /// found before the costs changed. It does not check that the route is still open.
    pub fn cost_of(&self, route: &Route) -> f64 {
        Cost::of(self, route.start, &route.steps).value()
    }
}

impl Route {
    pub(crate) fn new(terrain: &Terrain, start: Cell, end: Cell, steps: Vec<Direction>) -> Self {
        Self { start, end, cost: Cost::of(terrain, start, &steps), steps }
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

    /// The number of steps.
    pub const fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether it has no steps, because it ends where it starts.
    pub const fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// What it cost when it was found: the sum of the costs of the cells that it enters. With
    /// octile moves, a diagonal step pays √2 times as much. On a map with no costs, each cell costs
    /// one.
    pub fn cost(&self) -> f64 {
        self.cost.value()
    }

    /// Its length in cells, where a diagonal step counts √2.
    pub fn length(&self) -> f64 {
        let diagonals = self.steps.iter().filter(|step| step.is_diagonal()).count();
        (self.steps.len() - diagonals) as f64 + diagonals as f64 * SQRT_2
    }

    /// The cells at which it turns.
    pub fn corners(&self) -> impl Iterator<Item = Cell> + '_ {
        let turns = self.steps.array_windows().map(|[before, after]| before != after);
        self.cells().skip(1).zip(turns).filter_map(|(cell, turns)| turns.then_some(cell))
    }

    /// The cells on the way, with both ends.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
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
