//! A distance field.

use std::cmp::Reverse;
use std::fmt;

use crate::memory::zeroed;
use crate::{Cell, Direction, Route, Terrain};

const UNREACHED: u32 = u32::MAX;

/// The steps from the nearest of some starts to every cell. It takes four bytes a cell.
#[derive(Clone)]
pub struct Distances {
    terrain: Terrain,
    steps: Vec<u32>,
}

impl Terrain {
    /// The steps from the nearest of `starts` to every cell. Linear time.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let distances = Terrain::new(Grid::full(Size::new(2, 3)?)).distances(&[Cell::new(0, 0)]);
    /// assert_eq!(distances.furthest(), Some(Cell::new(1, 2)));
    /// assert_eq!(distances.to(Cell::new(1, 2)), Some(3));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub fn distances(&self, starts: &[Cell]) -> Distances {
        let mut steps = zeroed(self.size().area() as usize);
        self.write_distances(starts, &mut steps);
        Distances { terrain: self.clone(), steps }
    }
}

impl Distances {
    /// The steps to `cell`, if it is reached. Constant time.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        let size = self.terrain.size();
        size.contains(cell)
            .then(|| self.steps[cell.row * size.cols() + cell.col])
            .filter(|&steps| steps != UNREACHED)
    }

    /// How many cells are reached, with the starts. Linear time.
    pub fn reached(&self) -> u64 {
        self.steps.iter().filter(|&&steps| steps != UNREACHED).count() as u64
    }

    /// The furthest cell that is reached; of several, the first in reading order. Linear time.
    pub fn furthest(&self) -> Option<Cell> {
        let reached = self.steps.iter().enumerate().filter(|&(_, &steps)| steps != UNREACHED);
        let (index, _) = reached.min_by_key(|&(_, &steps)| Reverse(steps))?;
        let cols = self.terrain.size().cols();
        Some(Cell::new(index / cols, index % cols))
    }

    /// A shortest route from a start to `cell`, if it is reached. Time in proportion to its length.
    pub fn route_to(&self, cell: Cell) -> Option<Route> {
        let mut steps = vec![Direction::Up; self.to(cell)? as usize];
        let mut here = cell;
        let ground = self.terrain.underfoot(&[cell])?;
        for (distance, step) in steps.iter_mut().enumerate().rev() {
            *step = self.terrain.moves().directions().iter().copied().find(|direction| {
                let before = direction.step_back(here);
                self.to(before) == Some(distance as u32) && ground.safe().contains(before)
            })?;
            here = step.step_back(here);
        }
        Some(Route::new(here, cell, steps))
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances")
            .field("reached", &self.reached())
            .field("furthest", &self.furthest())
            .finish_non_exhaustive()
    }
}
