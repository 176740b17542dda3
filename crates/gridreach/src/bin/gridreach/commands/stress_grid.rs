//! The options of `stress grid`.

use gridreach::Size;
use gridreach::check::Check;
use gridreach::stress::GridProblem;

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

/// A program and its arguments.
#[derive(Clone, PartialEq)]
pub(crate) struct Words(pub Vec<String>);

fn words(command: &str) -> Result<Words, &'static str> {
    let words = shlex::split(command).ok_or("a quotation mark is not closed")?;
    if words.is_empty() { Err("it names no program") } else { Ok(Words(words)) }
}

impl GridArgs {
    pub(crate) fn problem(&self, size: Option<Size>, seed: u64) -> Outcome<GridProblem> {
        let usual = GridProblem::default();
        Ok(GridProblem {
            wall: self.wall.unwrap_or(usual.wall),
            open: self.open.unwrap_or(usual.open),
            once: self.once.iter().flat_map(|marks| marks.chars()).collect(),
            some: self.some.iter().flat_map(|marks| marks.chars()).collect(),
            input: self
                .input
                .as_deref()
                .map_or(Ok(usual.input), str::parse)
                .map_err(CliError::new)?,
            size: size.map_or(Ok(usual.size), |size| longest_side(size, Check::MAX_SIZE))?,
            seed,
        })
    }
}
