//! One of the three built-in problems (treasure, rats and gold), with the options of its stress
//! test and its right answers.

use gridreach_core::{Ask, Cell, Grid, Need, Reply};
use gridreach_generate::Input;
use gridreach_parse::{Problem, RowStyle, Statement};

use crate::compare::Oracle;

/// The cases that a solver of one of the three problems is tried on.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Check {
    pub(super) problem: Problem,
    pub(super) output: Output,
    pub(super) style: RowStyle,
    pub(super) max_side: usize,
    pub(super) seed: u64,
}

/// What a solver prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Output {
    /// The judge's line.
    Line(Ask),
    /// Every cell that is reached, as a [`Grid`] displays it.
    ReachedSet,
}

impl Check {
    /// The largest [`Self::size`]. Each case is held in memory and solved by the reference.
    pub const MAX_SIZE: usize = 4096;

    /// A check of the yes-or-no answer, with seed 1, on maps up to the statement's limit, or up to
    /// 350×350 if it has none.
    pub fn new(problem: Problem) -> Self {
        let max_side = problem.statement().max_side.unwrap_or(350);
        Self { problem, output: Output::Line(Ask::Any), style: RowStyle::Spaced, max_side, seed: 1 }
    }

    /// Sets the seed. The same seed gives the same cases.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The longest side of a map. It may be past the statement's limit.
    ///
    /// # Panics
    /// If it is not from 1 to [`Self::MAX_SIZE`].
    pub fn size(mut self, side: usize) -> Self {
        assert!((1..=Self::MAX_SIZE).contains(&side), "a size is from 1 to {}", Self::MAX_SIZE);
        self.max_side = side;
        self
    }

    /// What is asked, for [`Self::text`], [`Self::values`] and a suite's answers. The treasure
    /// problem has *sequels*, which ask other questions about the same input.
    ///
    /// # Panics
    /// If it is not among [`Problem::asks`].
    pub fn ask(mut self, ask: Ask) -> Self {
        assert!(self.problem.asks().contains(&ask), "{} has no sequel `{ask}`", self.problem);
        self.output = Output::Line(ask);
        self
    }

    /// How the text of a rats maze is written.
    pub const fn style(mut self, style: RowStyle) -> Self {
        self.style = style;
        self
    }

    /// What is asked: [`Ask::Any`], unless [`Self::ask`] has changed it.
    pub const fn asked(self) -> Ask {
        match self.output {
            Output::Line(ask) => ask,
            Output::ReachedSet => Ask::Any,
        }
    }

    /// The right output, from the reference, with its line break.
    pub(super) fn expected(&self, input: &Input) -> String {
        match self.output {
            Output::Line(ask) => oracle(input).solve(ask).line + "\n",
            Output::ReachedSet => self.expected_cells(input).to_string(),
        }
    }

    /// The cells that the reference reaches.
    pub(super) fn expected_cells(&self, input: &Input) -> Grid {
        oracle(input).reached(&[self.start(input)])
    }

    /// Where the search starts. For a reached set of the rats problem, that is the first rat in
    /// reading order, as it is in a `Question`.
    pub(super) fn start(&self, input: &Input) -> Cell {
        match (self.output, self.statement().need) {
            (Output::ReachedSet, Need::Together) => input.points().min().unwrap_or(input.start),
            _ => input.start,
        }
    }

    /// The output of a solver that finds `distance` to each cell, and looks for `targets`.
    pub(super) fn output_for(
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

    pub(super) const fn statement(&self) -> &'static Statement {
        self.problem.statement()
    }

    pub(super) fn all_must_meet(&self) -> bool {
        self.statement().need == Need::Together
    }
}

/// Whether the reference answers yes.
pub(super) fn is_yes(input: &Input) -> bool {
    oracle(input).solve(Ask::Any).yes
}

/// Loads `input` into the reference solver. It goes in as text, as it would into a program.
pub(super) fn oracle(input: &Input) -> Oracle {
    Oracle::read_clean(input.problem, input.text(RowStyle::Packed).as_bytes())
        .expect("the generator writes clean inputs")
}
