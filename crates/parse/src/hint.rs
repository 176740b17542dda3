//! Likely reasons for common faults.

use std::fmt;

use crate::Problem;

/// A likely reason for a [`ReadError`](crate::ReadError). `Display` gives it as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// Positions seem to be counted from zero.
    CountedFromZero,
    /// A position or a size would fit with rows and columns swapped.
    Swapped,
    /// The input seems to be for this other problem.
    OtherProblem(Problem),
    /// The character is often written for this one, or looks like it.
    StandsFor(char),
    /// The input seems not to be text.
    Binary,
    /// The text needs to be told which lines are its rows. These most likely are.
    StateTheLines {
        /// The first of them, counted from one.
        first: u64,
        /// The last of them, unless that is the last of a long file.
        last: Option<u64>,
    },
    /// An option would settle it. The advice names the option as the command line spells it.
    UseOption(&'static str),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CountedFromZero => write!(f, "positions are counted from 1, not from 0"),
            Self::Swapped => write!(f, "rows come before columns; the two may be swapped"),
            Self::OtherProblem(problem) => write!(f, "this looks like an input for `{problem}`"),
            Self::StandsFor(meant) => write!(f, "write a plain `{meant}` here"),
            Self::Binary => {
                write!(f, "this looks like binary data, or UTF-16 with no byte-order mark")
            }
            Self::StateTheLines { first, last } => {
                write!(f, "say which lines are the rows; most likely, --lines {first}-")?;
                match last {
                    Some(last) => write!(f, "{last} (leave out the {last} to read to the end)"),
                    None => Ok(()),
                }
            }
            Self::UseOption(advice) => f.write_str(advice),
        }
    }
}

/// The hint for `found`, where only the characters of `allowed` may stand.
pub(crate) fn look_alike(found: char, allowed: &str) -> Option<Hint> {
    let candidates = match found {
        '#' | '*' | '█' | '■' => "XP",
        '×' | '✕' | '✖' | '✗' | 'Х' | 'х' | 'Χ' | 'χ' | 'Ｘ' | 'ｘ' => "X",
        'О' | 'о' | 'Ο' | 'ο' | '○' | '◯' | '°' | 'Ø' | 'Ｏ' | 'ｏ' => "O",
        '…' | '·' | '•' | '․' | '∙' | '。' | '．' | '-' | '_' => ".",
        'Т' | 'т' | 'Τ' | 'τ' | '†' | 'Ｔ' | 'ｔ' => "tT",
        'Р' | 'р' | 'Ρ' | 'ρ' | 'Ｐ' => "P",
        'Ѕ' | 'ѕ' | 'Ｓ' => "S",
        '“' | '”' | '„' | '‘' | '’' => "\"",
        _ => "",
    };
    candidates.chars().find(|&meant| allowed.contains(meant)).map(Hint::StandsFor)
}
