//! The options of `stress grid`.

use gridreach::check::Check;
use gridreach::stress::{GridProblem, Stress, Template};

use super::program::{ProgramArgs, Words, prepare};
use super::{Args, Setup};
use crate::args::values::longest_side;
use crate::driver::error::{CliError, Outcome};

pub(super) const AFTER_HELP: &str = r"The default --input is '{rows} {cols}\n{map}'. Its fields are:
  {rows}, {cols}  The size of the map. With no {cols}, every map is square.
  {map}           The rows of the map. Each ends in a line break, the last one too.
  {spaced}        The same rows, with a blank between the cells.
  {cell}          The row and the column of a floor cell, counted from one, as in `2 5`.
                  It has no mark on it, and each {cell} is a different one.
  {any}           The row and the column of any cell. It may be a wall, a mark,
                  or the same cell as another {any} or {cell}.
  \n, \t, \\      A line break, a tab and a backslash.

The fields of --batch, as in '{count}\n{cases}' or '{cases}0 0\n', are:
  {cases}         The cases, each written as --input says.
  {count}         How many there are.

The reference exits with 43 to skip an input that the statement rules out.

The checker gets three files: the input, the program's output and the reference's output.
It exits with 0 for a right answer, and with 1 or 2 for a wrong one.

Examples:
  gridreach stress grid --against ./slow -- ./a.out
  gridreach stress grid --once AB --against 'python3 slow.py' -- ./a.out
  gridreach stress grid --input '{rows} {cols}\n{map}{cell}\n' --against ./slow -- ./a.out

This is no sandbox: the programs run with all your rights.";

#[derive(clap::Args)]
#[command(next_help_heading = "The problem")]
pub(super) struct GridArgs {
    /// The reference: a solution that you trust, such as a slow one. It is split into words, and no shell is used
    #[arg(long, value_name = "COMMAND", value_parser = Words::split)]
    against: Words,
    /// The character of a wall
    #[arg(long, value_name = "C", default_value = "#")]
    wall: char,
    /// The character of the floor
    #[arg(long, value_name = "C", default_value = ".")]
    open: char,
    /// Characters that each stand exactly once on every map, such as AB for a start and a goal
    #[arg(long, value_name = "CHARS", value_parser = Marks::parse)]
    once: Option<Marks>,
    /// Characters that may stand any number of times on a map, such as MG, or 2-9 for a range
    #[arg(long, value_name = "CHARS", value_parser = Marks::parse)]
    some: Option<Marks>,
    /// Put a ring of walls round every map; it counts towards --size
    #[arg(long)]
    border: bool,
    /// How a case is written, with the fields that are listed below
    #[arg(
        long,
        value_name = "TEXT",
        default_value = r"{rows} {cols}\n{map}",
        hide_default_value = true
    )]
    input: Template,
    /// Put one to three cases in each input, laid out like this
    #[arg(long, value_name = "TEXT")]
    batch: Option<Template>,
    /// A program that judges each output, where several answers are right
    #[arg(long, value_name = "COMMAND", value_parser = Words::split)]
    checker: Option<Words>,
    #[command(flatten, next_help_heading = None)]
    program: ProgramArgs,
}

impl GridArgs {
    pub(super) fn setup(&self, common: &Args) -> Outcome<Setup<'_>> {
        let command = self.program.words()?;
        prepare(&self.against.0)?;
        let mut problem = GridProblem {
            wall: self.wall,
            open: self.open,
            once: self.once.clone().unwrap_or_default().0,
            some: self.some.clone().unwrap_or_default().0,
            border: self.border,
            input: self.input.clone(),
            batch: self.batch.clone(),
            seed: common.seed,
            ..GridProblem::default()
        };
        if let Some(size) = common.size {
            problem.size = longest_side(size, Check::MAX_SIZE)?;
        }
        let mut stress =
            Stress::against(problem, &self.against.0, &command[0]).map_err(CliError::new)?;
        if let Some(Words(checker)) = &self.checker {
            if common.compare.is_some() {
                return Err(CliError::new("--checker takes the place of --compare; give only one"));
            }
            prepare(checker)?;
            stress = stress.checker(checker);
        }
        Ok(Setup { stress, problem: "grid", command })
    }
}

#[derive(Clone, Default)]
struct Marks(Vec<char>);

impl Marks {
    /// Each character is a mark, but a hyphen between two digits or letters makes a range.
    fn parse(text: &str) -> Result<Self, &'static str> {
        let (symbols, mut marks) = (Vec::from_iter(text.chars()), Vec::new());
        let mut rest = &symbols[..];
        loop {
            rest = match *rest {
                [] => return Ok(Self(marks)),
                [_, ',', _, ..] => return Err("write marks with no comma between them, as in AB"),
                [first, '-', last, ..] if first.is_alphanumeric() && last.is_alphanumeric() => {
                    if first > last || !(first..=last).all(char::is_alphanumeric) {
                        return Err("a range runs upwards, within the digits or one letter case");
                    }
                    marks.extend(first..last);
                    &rest[2..]
                }
                [mark, ..] => {
                    marks.push(mark);
                    &rest[1..]
                }
            };
        }
    }
}
