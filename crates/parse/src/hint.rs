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
    /// The map needs a legend.
    NameTheWalls,
    /// The map has no use for a legend or hazards.
    LeaveOutLegend,
    /// The map has no use for a threshold or an open tone.
    LeaveOutTones,
    /// The rows differ in length, and could be padded.
    Pad,
    /// The map needs one of its layers named.
    NameTheLayer,
    /// The image needs a threshold.
    StateTheThreshold,
    /// The map needs to be told what its unknown cells are.
    StateTheUnknown,
    /// The text needs to be told how its cells are set apart.
    StateTheLayout,
    /// The text needs to be told which lines are its rows. These most likely are.
    StateTheLines {
        /// The first of them, counted from one.
        first: u64,
        /// The last of them, unless that is the last of a long file.
        last: Option<u64>,
    },
    /// A cost's cells are written as a legend is, and each cost is a rule of its own.
    OneCostAtATime,
    /// The rows seem to be packed, where spaced ones are expected.
    PackedRows,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OtherProblem(problem) => {
                return write!(f, "this looks like an input for `{}`", problem.name());
            }
            Self::StandsFor(meant) => return write!(f, "write a plain `{meant}` here"),
            Self::StateTheLines { first, last } => {
                let last = last.map_or("the end".into(), |last| last.to_string());
                return write!(
                    f,
                    "state the lines that are the rows; most likely, {first} to {last}"
                );
            }
            Self::CountedFromZero => "positions are counted from 1, not from 0",
            Self::Swapped => "rows come before columns; the two may be swapped",
            Self::Binary => "this looks like binary data, or UTF-16 with no byte-order mark",
            Self::NameTheWalls => "say which cells are walls, in a legend",
            Self::LeaveOutLegend => "leave out the legend and the hazards",
            Self::LeaveOutTones => "leave out the threshold and the open tone",
            Self::Pad => "padding fills short rows with walls",
            Self::NameTheLayer => "say which layers hold the walls",
            Self::StateTheThreshold => {
                "state the threshold, as a share of white; \
                a mask of zeros and ones needs one such as 0.00001"
            }
            Self::StateTheUnknown => "say whether unknown cells are open or walls",
            Self::StateTheLayout => {
                "remove what is not the map, or state the layout to have every column read as cells"
            }
            Self::OneCostAtATime => "give each cost by itself, with its cells as for a legend",
            Self::PackedRows => "the rows seem to be packed",
        })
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
