//! An input for one of the three problems, and its text.

use std::io::{self, Write};

use crate::export::{Mark, Symbols};
use crate::{Cell, Maze, Size};

/// One of the three judge problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// Can a walker reach a treasure?
    Treasure,
    /// Can all the rats reach each other?
    Rats,
    /// Can a player who never risks a pit get the gold?
    Gold,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Treasure, Self::Rats, Self::Gold];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Treasure => "treasure",
            Self::Rats => "rats",
            Self::Gold => "gold",
        }
    }

    /// The longest side that the statement allows, if it sets a limit.
    pub const fn max_side(self) -> Option<usize> {
        match self {
            Self::Treasure => None,
            Self::Rats => Some(350),
            Self::Gold => Some(50),
        }
    }
}

/// How the cells of a rats maze are written. The other problems are always packed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// `O O X`, as in the statement's examples.
    #[default]
    Spaced,
    /// `OOX`.
    Packed,
}

/// An input for a problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// Which problem it is for.
    pub problem: Problem,
    /// The walls, or the pits.
    pub maze: Maze,
    /// The walker, the player, or the first rat.
    pub start: Cell,
    /// The treasures, the gold, or the other rats.
    pub targets: Vec<Cell>,
}

impl Input {
    /// The size of the map.
    pub const fn size(&self) -> Size {
        self.maze.size()
    }

    /// The start, then the targets.
    pub fn points(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.start).chain(self.targets.iter().copied())
    }

    /// Whether the statement allows it, size limits aside, and nothing is on a wall.
    pub fn is_valid(&self) -> bool {
        let Size { rows, cols } = self.size();
        let apart = !self.targets.contains(&self.start);
        let allowed = match self.problem {
            Problem::Treasure => apart,
            Problem::Rats => rows == cols && self.targets.len() < rows * cols,
            Problem::Gold => apart && self.targets.len() <= 1,
        };
        allowed && self.points().all(|point| self.maze.is_open(point))
    }

    /// Writes it in the layout of the statement's examples, a row at a time.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, spacing: Spacing, out: &mut dyn Write) -> io::Result<()> {
        let Size { rows, cols } = self.size();
        let position =
            |out: &mut dyn Write, at: Cell| writeln!(out, "{} {}", at.row + 1, at.col + 1);
        let marks = |symbol| self.targets.iter().map(move |&at| Mark { at, symbol });
        match self.problem {
            Problem::Treasure => {
                writeln!(out, "{rows} {cols}")?;
                self.maze.write_rows(Symbols::packed(b'.', b'X'), marks(b't').collect(), out)?;
                position(out, self.start)
            }
            Problem::Rats => {
                writeln!(out, "{rows}")?;
                self.maze.write_rows(
                    Symbols { open: b'O', wall: b'X', spacing },
                    Vec::new(),
                    out,
                )?;
                writeln!(out, "{}", self.targets.len() + 1)?;
                self.points().try_for_each(|rat| position(out, rat))
            }
            Problem::Gold => {
                writeln!(out, "{rows}")?;
                let marks = marks(b'T').chain([Mark { at: self.start, symbol: b'S' }]).collect();
                self.maze.write_rows(Symbols::packed(b'.', b'P'), marks, out)
            }
        }
    }

    /// What [`Self::write`] writes.
    pub fn text(&self, spacing: Spacing) -> String {
        let mut bytes = Vec::new();
        self.write(spacing, &mut bytes).expect("a vector takes any write");
        String::from_utf8(bytes).expect("inputs are ASCII")
    }
}
