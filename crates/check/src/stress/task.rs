//! What a solver is meant to do.

use gridreach_core::{Ask, Cell, Grid, Need, Reply};
use gridreach_generate::Input;
use gridreach_parse::{Problem, RowStyle, Statement};

use crate::compare::{Oracle, position};

/// A problem with its options.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    /// The problem.
    pub problem: Problem,
    /// What is printed.
    pub output: Output,
    /// How a rats maze is written.
    pub style: RowStyle,
    /// The longest side of any input.
    pub max_side: usize,
    /// How outputs are compared.
    pub comparison: Comparison,
}

/// What a solver prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// The judge's line.
    Line(Ask),
    /// Every cell that is reached, as a [`Grid`] displays it.
    ReachedSet,
}

/// How an output is compared with the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comparison {
    /// Byte by byte. On Windows, a line may end in CRLF.
    #[default]
    Exact,
    /// Word by word, whatever the letter case and the white space, as Kattis does.
    Tokens,
    /// Only the numbers, for a statement in another language. It cannot tell yes from no.
    Numbers,
}

impl Task {
    /// The longest side where the statement sets no limit.
    const DEFAULT_SIDE: usize = 350;

    /// The problem as its statement has it.
    pub fn new(problem: Problem) -> Self {
        let max_side = problem.statement().max_side.unwrap_or(Self::DEFAULT_SIDE);
        Self {
            problem,
            output: Output::Line(Ask::Any),
            style: RowStyle::Spaced,
            max_side,
            comparison: Comparison::Exact,
        }
    }

    /// The right output, from the reference, with its line break.
    pub fn expected(&self, input: &Input) -> String {
        match self.output {
            Output::Line(ask) => oracle(input).solve(ask).line + "\n",
            Output::ReachedSet => self.reached(input).to_string(),
        }
    }

    /// The cells that the reference reaches.
    pub(super) fn reached(&self, input: &Input) -> Grid {
        oracle(input).reached(&[self.start(input)])
    }

    /// Where a walk starts. A set is that of the first rat in reading order, as in a `Question`.
    pub(crate) fn start(&self, input: &Input) -> Cell {
        match (self.output, self.statement().need) {
            (Output::ReachedSet, Need::Together) => input.points().min().unwrap_or(input.start),
            _ => input.start,
        }
    }

    /// The output of a solver that finds `distance` to each cell, and looks for `targets`.
    pub(crate) fn output_for(
        &self,
        input: &Input,
        targets: &[Cell],
        distance: impl Fn(Cell) -> Option<u64>,
    ) -> String {
        let Output::Line(ask) = self.output else {
            return Grid::from_fn(input.size(), |cell| distance(cell).is_some()).to_string();
        };
        let mut steps: Vec<u64> = targets.iter().copied().filter_map(distance).collect();
        steps.sort_unstable();
        let reply = match ask {
            Ask::Any if self.all_must_meet() => Reply::yes_or_no(steps.len() == targets.len()),
            _ => Reply::from_distances(ask, steps.into_iter()),
        };
        self.problem.judge_line(reply) + "\n"
    }

    pub(crate) const fn statement(&self) -> &'static Statement {
        self.problem.statement()
    }

    pub(crate) fn all_must_meet(&self) -> bool {
        self.statement().need == Need::Together
    }
}

/// Whether the reference answers yes.
pub(super) fn is_yes(input: &Input) -> bool {
    oracle(input).solve(Ask::Any).yes
}

/// The reachable cells that are the most steps from the start, in reading order.
pub(crate) fn furthest(input: &Input) -> Vec<Cell> {
    let distances = oracle(input).input.map.distances(&[position(input.start)]);
    let most = distances.iter().flatten().max().copied().flatten();
    input.size().cells().filter(|cell| distances[cell.row][cell.col] == most).collect()
}

/// The reference reads the very text that a program gets.
pub(super) fn oracle(input: &Input) -> Oracle {
    Oracle::read_clean(input.problem, input.text(RowStyle::Packed).as_bytes())
        .expect("the generator writes clean inputs")
}
