//! One case of any problem: a maze and its points.

use std::collections::HashSet;

use gridreach_core::{Cell, Grid, Need};
use gridreach_generate::Input;
use gridreach_parse::Problem;

/// A maze with some points on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The open cells.
    pub maze: Grid,
    /// The points. The optional ones come last, which shrinking relies on.
    pub(super) points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Point {
    pub cell: Cell,
    pub role: Role,
}

/// What a point stands for in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    /// A start, or a `{cell}` of the input's template: a floor cell that every case has.
    Position,
    /// An `{any}` of the input's template: a cell that may be a wall, or be shared with a point.
    AnyCell,
    /// A mark of which every case has exactly one.
    Once(char),
    /// A mark of which a case has any number, such as a treasure or a rat. Shrinking may drop it.
    Optional(char),
}

impl Point {
    pub(super) const fn is_optional(self) -> bool {
        matches!(self.role, Role::Optional(_))
    }
}

impl Case {
    /// Of the cases of an input, the one with the most cells.
    pub(super) fn largest(cases: &[Self]) -> &Self {
        cases.iter().max_by_key(|case| case.maze.size().area()).expect("an input has a case")
    }

    /// The cell of each point.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.points.iter().map(|point| point.cell)
    }

    /// Whether each point that needs a floor cell to itself has one.
    pub(super) fn has_a_floor_cell_for_each_point(&self) -> bool {
        let mut taken = HashSet::new();
        let mut points = self.points.iter().filter(|point| point.role != Role::AnyCell);
        points.all(|point| self.maze.contains(point.cell) && taken.insert(point.cell))
    }

    /// This case as an input of `problem`. It must have a point, since the first is the start.
    pub fn to_input(&self, problem: Problem) -> Input {
        Input::new(problem, self.maze.clone(), self.points[0].cell, self.cells().skip(1).collect())
    }
}

impl From<Input> for Case {
    fn from(input: Input) -> Self {
        let optional = |cell| Point { cell, role: Role::Optional('t') };
        let mut points: Vec<Point> = input.points().map(optional).collect();
        // Shrinking may drop the first rat like any other, but not the start of another problem.
        if input.problem.statement().need != Need::Together {
            points[0].role = Role::Position;
        }
        Self { maze: input.maze, points }
    }
}
