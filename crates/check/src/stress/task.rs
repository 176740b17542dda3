//! A problem to test a solver on: which inputs it has, and how one is written.

use gridreach_core::Size;
use gridreach_parse::Problem;

use super::plan::in_batches;
use super::{Case, CaseKind, Check, GridProblem, Planned};

/// A problem to test a solver on.
#[derive(Clone, Debug)]
pub enum Task {
    /// One of the three built-in problems, whose right answers come from gridreach's reference.
    Preset(Check),
    /// Any other grid problem, whose right answers come from the user's own reference.
    Grid(GridProblem),
}

impl Task {
    /// The text that a program reads. Only a grid problem with a batch has several `cases` in one
    /// input.
    pub fn text(&self, cases: &[Case]) -> String {
        match self {
            Self::Preset(check) => cases[0].to_input(check.problem).text(check.style),
            Self::Grid(problem) => problem.text(cases),
        }
    }

    /// The problem, if it is one of the three.
    pub const fn problem(&self) -> Option<Problem> {
        match self {
            Self::Preset(check) => Some(check.problem),
            Self::Grid(_) => None,
        }
    }

    /// `case` as a program sees it: with its ring of walls, if the problem has one.
    pub fn framed(&self, case: &Case) -> Case {
        match self {
            Self::Preset(_) => case.clone(),
            Self::Grid(problem) => problem.framed(case),
        }
    }

    /// The size of the largest map in `cases`, with any ring of walls.
    pub(super) fn size(&self, cases: &[Case]) -> Size {
        self.framed(Case::largest(cases)).maze.size()
    }

    /// The preset whose mazes are used.
    pub(super) fn source(&self) -> Check {
        match self {
            Self::Preset(check) => *check,
            Self::Grid(problem) => problem.source(),
        }
    }

    /// The inputs of `kind`, on mazes of up to `max_side`.
    pub(super) fn plan(&self, kind: CaseKind, max_side: usize) -> Vec<Planned> {
        let source = Check { max_side, ..self.source() };
        match self {
            Self::Preset(_) => kind.plan(&source),
            Self::Grid(problem) => in_batches(&problem.plan(kind, &source), problem),
        }
    }

    /// Whether the points of `case`, which shrinking has changed, are where they may be.
    pub(super) fn allows(&self, case: &Case) -> bool {
        match self {
            Self::Preset(check) => {
                !case.points.is_empty() && case.to_input(check.problem).is_valid()
            }
            Self::Grid(_) => case.has_a_floor_cell_for_each_point(),
        }
    }
}
