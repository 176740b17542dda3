//! An input for one of the judge problems.

use gridreach_core::{Cell, Grid, Need, Question, Size};
use gridreach_parse::Problem;

/// An input for a problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Input {
    /// Which problem it is for.
    pub problem: Problem,
    /// The open cells. The others are walls, or pits.
    pub maze: Grid,
    /// The walker, the player, or the first rat.
    pub start: Cell,
    /// The treasures, the gold, or the other rats.
    pub targets: Vec<Cell>,
}

impl Input {
    /// An input from its parts. The points must be on the map for it to be written or asked.
    pub const fn new(problem: Problem, maze: Grid, start: Cell, targets: Vec<Cell>) -> Self {
        Self { problem, maze, start, targets }
    }

    /// The size of the map.
    pub const fn size(&self) -> Size {
        self.maze.size()
    }

    /// The start, then the targets.
    pub fn points(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.start).chain(self.targets.iter().copied())
    }

    /// Whether the problem's statement allows this input, size limits aside, and no point is on a
    /// wall.
    pub fn is_valid(&self) -> bool {
        let (statement, size) = (self.problem.statement(), self.size());
        let fits = if statement.need == Need::Together {
            (self.targets.len() as u64) < size.area()
        } else {
            !self.targets.contains(&self.start)
        };
        fits && (!statement.square || size.rows() == size.cols())
            && statement.max_targets.is_none_or(|most| self.targets.len() <= most)
            && self.points().all(|point| self.maze.contains(point))
    }

    /// The question that [`Problem::read`] would return for this input's text.
    pub fn question(&self) -> Question {
        let targets = Grid::from_cells(self.size(), self.targets.iter().copied());
        (self.problem.statement().question)(self.maze.clone(), targets, self.start)
    }
}
