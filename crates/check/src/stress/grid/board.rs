//! An input for any grid problem.

use std::collections::HashSet;
use std::ops::Range;

use gridreach_core::{Cell, Grid};

use crate::stress::Sample;
use crate::stress::shrink::Cut;

/// A maze with marks. Each point has a floor cell to itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) maze: Grid,
    /// Each `{cell}` of the layout, and then each mark that stands exactly once.
    pub(super) fixed: Vec<Cell>,
    /// The marks of which there may be any number.
    pub(super) loose: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Mark {
    pub cell: Cell,
    pub symbol: char,
}

impl Board {
    /// The cell of each mark and each position.
    pub fn points(&self) -> impl Iterator<Item = Cell> {
        self.fixed.iter().copied().chain(self.loose.iter().map(|mark| mark.cell))
    }
}

impl Sample for Board {
    fn maze(&self) -> &Grid {
        &self.maze
    }

    fn maze_mut(&mut self) -> &mut Grid {
        &mut self.maze
    }

    fn is_valid(&self) -> bool {
        let mut taken = HashSet::new();
        self.points().all(|point| self.maze.contains(point) && taken.insert(point))
    }

    fn spare_points(&self) -> usize {
        self.loose.len()
    }

    fn drop_points(&mut self, range: Range<usize>) {
        self.loose.drain(range);
    }

    /// The loose marks in the cut go with it, and the fixed points move to its edge.
    fn after(&self, cut: &Cut) -> Self {
        let survivors = self.loose.iter().filter(|mark| cut.spares(mark.cell));
        Self {
            maze: cut.of(&self.maze),
            fixed: self.fixed.iter().map(|&cell| cut.moved(cell)).collect(),
            loose: survivors.map(|&mark| Mark { cell: cut.moved(mark.cell), ..mark }).collect(),
        }
    }
}
