//! What a program is meant to do.

use gridreach_generate::{Cell, Input, Problem, Spacing};
use gridreach_reference::{Ask, Gold, Map, Pos, Rats, Table, Treasure};

/// A problem with its options.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    /// The problem.
    pub problem: Problem,
    /// What is asked about treasures.
    pub ask: Ask,
    /// How a rats maze is written.
    pub spacing: Spacing,
    /// The longest side of any input.
    pub max_side: usize,
}

impl Task {
    /// The right output, from the reference, with its line break.
    pub fn expected(&self, input: &Input) -> String {
        match self.problem {
            Problem::Treasure => self.ask.answer(treasure(input).steps()) + "\n",
            Problem::Rats | Problem::Gold => self.says(is_yes(input)),
        }
    }

    /// The output of a program that found these distances to the targets that it reached.
    pub(crate) fn output_for(&self, input: &Input, steps: Vec<usize>) -> String {
        match self.problem {
            Problem::Treasure => self.ask.answer(steps) + "\n",
            Problem::Rats => self.says(steps.len() == input.targets.len()),
            Problem::Gold => self.says(!steps.is_empty()),
        }
    }

    fn says(&self, yes: bool) -> String {
        let [no_line, yes_line] =
            if self.problem == Problem::Rats { ["No\n", "Yes\n"] } else { ["no gold\n", "gold\n"] };
        if yes { yes_line } else { no_line }.into()
    }
}

/// Whether the reference answers yes.
pub(crate) fn is_yes(input: &Input) -> bool {
    match input.problem {
        Problem::Treasure => !treasure(input).steps().is_empty(),
        Problem::Rats => reread::<Rats>(input).together(),
        Problem::Gold => reread::<Gold>(input).taken(),
    }
}

/// The reachable cell that is the most steps from the start.
pub(crate) fn furthest(input: &Input) -> Cell {
    let cells: Table<char> = match input.problem {
        Problem::Treasure => treasure(input).cells,
        Problem::Rats => reread::<Rats>(input).cells,
        Problem::Gold => reread::<Gold>(input).cells,
    };
    let distances =
        Map::of(&cells).distances(&[Pos { row: input.start.row, col: input.start.col }]);
    input.size().cells().max_by_key(|cell| distances[cell.row][cell.col]).unwrap_or(input.start)
}

fn treasure(input: &Input) -> Treasure {
    reread(input)
}

/// The reference reads the very text that the program gets.
fn reread<P: std::str::FromStr<Err: std::fmt::Debug>>(input: &Input) -> P {
    input.text(Spacing::Packed).parse().expect("the generator writes clean inputs")
}
