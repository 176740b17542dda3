//! What all the problems have in common.

use crate::untidy::decode;
use crate::{Map, Pos};

/// An input of any problem.
#[derive(Clone, Debug)]
pub struct Input {
    /// The walls and the pits.
    pub map: Map,
    /// The walker, the player, or the first rat.
    pub start: Pos,
    /// The treasures, the gold, or all the rats.
    pub targets: Vec<Pos>,
}

/// A problem: how to read its input, and how to answer it.
#[derive(Clone, Copy, Debug)]
pub struct Statement {
    /// Reads an input, if it is a clean one.
    pub read: fn(&str) -> Option<Input>,
    /// Rewrites an untidy input as a clean one.
    pub tidy: fn(&str) -> Option<String>,
    /// Whether the answer is yes.
    pub is_yes: fn(&Input) -> bool,
    /// The judge's line for yes.
    pub yes: &'static str,
    /// The judge's line for no.
    pub no: &'static str,
}

/// What is asked about the targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Yes or no?
    Any,
    /// How far is the nearest?
    Nearest,
    /// How many can be reached?
    Count,
    /// How far is the furthest?
    Furthest,
    /// How far is the second furthest? Ties count.
    SecondFurthest,
}

/// An answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The judge's line.
    pub line: String,
    /// Whether that counts as a yes.
    pub yes: bool,
    /// The number in the line, if it has one.
    pub value: Option<usize>,
}

impl Input {
    /// The steps to each target that can be reached, nearest first.
    pub fn steps(&self) -> Vec<usize> {
        let distance = self.map.distances(&[self.start]);
        let mut steps: Vec<usize> =
            self.targets.iter().filter_map(|p| distance[p.row][p.col]).collect();
        steps.sort_unstable();
        steps
    }
}

impl Statement {
    /// Reads an input in any of the forms in which people save or type one.
    pub fn read_untidy(&self, bytes: &[u8]) -> Option<Input> {
        (self.read)(&(self.tidy)(&decode(bytes))?)
    }

    /// Answers `ask`.
    pub fn solve(&self, input: &Input, ask: Ask) -> Reply {
        let words = |yes, line: &str| Reply { line: line.into(), yes, value: None };
        let number =
            |label, n: usize| Reply { line: format!("{label}{n}"), yes: true, value: Some(n) };
        let steps = if ask == Ask::Any { Vec::new() } else { input.steps() };
        match (ask, steps.as_slice()) {
            (Ask::Any, _) if (self.is_yes)(input) => words(true, self.yes),
            (Ask::Any, _) => words(false, self.no),
            (Ask::Count, _) => Reply { yes: !steps.is_empty(), ..number("", steps.len()) },
            (Ask::Nearest, &[first, ..]) => number("minimum distance: ", first),
            (Ask::Furthest, &[.., last]) => number("maximum distance: ", last),
            (Ask::Nearest | Ask::Furthest, []) => words(false, "no treasure can be reached"),
            (Ask::SecondFurthest, &[.., second, _]) => number("second maximum distance: ", second),
            (Ask::SecondFurthest, _) => words(false, "we cannot reach two or more treasures"),
        }
    }
}
