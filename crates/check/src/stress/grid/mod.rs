//! Stress tests for any grid problem, against the user's own reference.

mod board;
mod function;
mod layout;
mod plan;

pub use board::Board;
pub use function::grids;
pub use layout::{LayoutError, TextLayout};

#[cfg(feature = "process")]
use super::{Comparison, Ending, Program, ReferenceFailure};
use super::{Kind, Planned, RunError, Test, Trial};

/// The inputs of any grid problem.
#[derive(Clone, Debug)]
#[must_use]
pub struct GridProblem {
    layout: TextLayout,
    #[doc(hidden)]
    pub seed: u64,
    max_side: usize,
}

impl GridProblem {
    /// The longest side of a map, unless another is given.
    pub const USUAL_SIZE: usize = 50;

    /// Inputs in this layout, on maps whose longest side is `size`. The same seed gives the same cases.
    ///
    /// # Errors
    /// If such a map has no room for the marks.
    ///
    /// # Panics
    /// If `size` is not from 1 to [`Check::MAX_SIZE`](super::Check::MAX_SIZE).
    pub fn new(layout: TextLayout, size: usize, seed: u64) -> Result<Self, LayoutError> {
        assert!((1..=super::Check::MAX_SIZE).contains(&size), "the size is out of range");
        if layout.fixed_points() > size * size {
            return Err(LayoutError::NoRoom { points: layout.fixed_points(), side: size });
        }
        Ok(Self { layout, seed, max_side: size })
    }

    /// The text of one of its inputs.
    #[doc(hidden)]
    pub fn text(&self, board: &Board) -> String {
        self.layout.write(board)
    }

    /// Judges `program` on `board`, by what `reference` prints.
    ///
    /// # Errors
    /// If either cannot be started, the reference gives no answer, or the run is interrupted.
    #[cfg(feature = "process")]
    #[doc(hidden)]
    pub fn trial(
        &self,
        board: Board,
        program: &Program,
        reference: &Program,
        comparison: Comparison,
    ) -> Result<Trial<Board>, RunError> {
        let input = self.text(&board);
        let answer = reference.run_on(&input).map_err(|error| match error {
            RunError::Io(error) => RunError::ReferenceIo(error),
            other => other,
        })?;
        if !matches!(answer.ending, Ending::Exited(status) if status.success()) {
            let (size, ended) = (board.maze.size(), reference.describe(answer.ending));
            return Err(RunError::Reference(Box::new(ReferenceFailure {
                size,
                input,
                stderr: answer.stderr,
                ended,
            })));
        }
        Ok(Trial::judged(board, program.run_on(&input)?, answer.stdout, comparison))
    }
}

/// A grid problem, with what judges a solver on each of its inputs.
#[derive(Debug)]
pub struct Against<'a, F> {
    /// The cases.
    pub problem: &'a GridProblem,
    /// Runs the solver and the reference.
    pub judge: F,
}

impl<F: Fn(Board) -> Result<Trial<Board>, RunError> + Sync> Test for Against<'_, F> {
    type Input = Board;

    fn max_side(&self) -> usize {
        self.problem.max_side
    }

    fn is_square(&self) -> bool {
        self.problem.layout.is_square()
    }

    fn plan(&self, kind: Kind, max_side: usize) -> Vec<Planned<Board>> {
        plan::plan(&self.problem.layout, kind, max_side, self.problem.seed)
    }

    fn run(&self, board: Board) -> Result<Trial<Board>, RunError> {
        (self.judge)(board)
    }
}
