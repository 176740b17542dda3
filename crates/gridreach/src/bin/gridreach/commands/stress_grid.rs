//! The options of `stress grid`.

use gridreach::Size;
use gridreach::check::Check;
use gridreach::stress::{GridProblem, TextLayout};

use crate::error::{CliError, Outcome};
use crate::values::longest_side;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "For grid")]
pub(crate) struct GridArgs {
    /// Your own reference, such as a slow solution; it is split into words, and no shell is used
    #[arg(long, value_name = "COMMAND", value_parser = words, required_if_eq("problem", "grid"))]
    pub against: Option<Words>,
    /// The character of a wall [default: #]
    #[arg(long, value_name = "C")]
    wall: Option<char>,
    /// The character of the floor [default: .]
    #[arg(long, value_name = "C")]
    open: Option<char>,
    /// Marks of which each map has exactly one, as in AB
    #[arg(long, value_name = "CHARS")]
    once: Option<String>,
    /// Marks of which a map has any number
    #[arg(long, value_name = "CHARS")]
    some: Option<String>,
    #[arg(long, value_name = "TEXT", help = INPUT_HELP)]
    input: Option<String>,
}

const INPUT_HELP: &str = "The layout of an input, from {rows}, {cols}, {map}, {spaced} and {cell}; \
    with no {cols}, maps are square [default: '{rows} {cols}\\n{map}']";

/// A program with its arguments.
#[derive(Clone, PartialEq)]
pub(crate) struct Words {
    pub executable: String,
    pub arguments: Vec<String>,
}

fn words(command: &str) -> Result<Words, &'static str> {
    let mut words = shlex::split(command).ok_or("a quotation mark is not closed")?.into_iter();
    Ok(Words { executable: words.next().ok_or("it names no program")?, arguments: words.collect() })
}

impl GridArgs {
    pub(crate) fn problem(&self, size: Option<Size>, seed: u64) -> Outcome<GridProblem> {
        let side = match size {
            None => GridProblem::USUAL_SIZE,
            Some(size) => longest_side(size, Check::MAX_SIZE)?,
        };
        let layout = TextLayout::new(
            self.input.as_deref().unwrap_or(TextLayout::USUAL),
            self.wall.unwrap_or('#'),
            self.open.unwrap_or('.'),
            self.once.as_deref().unwrap_or_default(),
            self.some.as_deref().unwrap_or_default(),
        );
        layout.and_then(|layout| GridProblem::new(layout, side, seed)).map_err(CliError::new)
    }
}
