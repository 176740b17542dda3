//! Which cells are walls.

use gridreach_parse::printable;

use crate::split::clusters;
use crate::token::{Token, whole_number};

/// Which cells of a map are walls.
///
/// On a table, text with a comma lists values, as in `1,2`. Text without one is a value if any cell
/// is several characters long, and else characters. On an image it lists colours, as in `#ff0000`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Legend {
    /// These are walls, and all others floor.
    Walls(Vec<char>),
    /// These are floor, and all others walls.
    Open(Vec<char>),
    /// What any of these names is a wall, and all else is floor.
    WallEntries(Vec<String>),
    /// What any of these names is floor, and all else is a wall.
    OpenEntries(Vec<String>),
}

/// How the text of a legend is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    Characters,
    /// Lists of values; but without a comma, characters.
    Lists,
    Values,
}

/// The text of a legend, or of the hazards.
#[derive(Clone)]
pub(crate) struct Entries(pub Vec<String>);

impl Legend {
    pub(crate) fn entries(&self) -> Entries {
        Entries(match self {
            Self::Walls(symbols) | Self::Open(symbols) => vec![String::from_iter(symbols)],
            Self::WallEntries(entries) | Self::OpenEntries(entries) => entries.clone(),
        })
    }

    pub(crate) const fn lists_walls(&self) -> bool {
        matches!(self, Self::Walls(_) | Self::WallEntries(_))
    }

    /// The legend in words.
    pub(crate) fn describe(&self, reading: Reading) -> String {
        let entries = self.entries();
        let listed = if entries.0.iter().any(|entry| values(entry, reading).is_some()) {
            format!("the values {}", printable(&entries.pieces(reading).join(", ")))
        } else {
            let kind = if reading == Reading::Lists
                && entries.0.concat().contains(|c: char| c.is_ascii_digit())
            {
                "the characters "
            } else {
                ""
            };
            format!("{kind}`{}`", printable(&entries.0.concat()))
        };
        if self.lists_walls() {
            format!("walls are {listed}, all else is floor")
        } else {
            format!("floor is {listed}, all else is wall")
        }
    }
}

impl Entries {
    pub(crate) fn tokens(&self, reading: Reading) -> Vec<Token> {
        self.pieces(reading).into_iter().filter_map(Token::of_field).collect()
    }

    /// Each character or value, as it was written.
    pub(crate) fn pieces(&self, reading: Reading) -> Vec<&str> {
        self.0
            .iter()
            .flat_map(|entry| values(entry, reading).unwrap_or_else(|| clusters(entry).collect()))
            .collect()
    }

    /// Whether `symbol` is named as a cell. The commas of a list, and their padding, are not.
    pub(crate) fn names(&self, symbol: char) -> bool {
        self.tokens(Reading::Lists).contains(&Token::of_char(symbol))
    }

    /// Each piece between commas, if `parse` takes them all.
    pub(crate) fn parse_all(&self, parse: fn(&str) -> Option<Token>) -> Option<Vec<Token>> {
        self.0.iter().flat_map(|entry| listed(entry)).map(parse).collect()
    }
}

fn listed(entry: &str) -> impl Iterator<Item = &str> {
    entry.split(',').map(str::trim).filter(|piece| !piece.is_empty())
}

/// The values that `entry` lists, unless it is characters.
fn values(entry: &str, reading: Reading) -> Option<Vec<&str>> {
    let pieces: Vec<&str> = listed(entry).collect();
    let are_values = match (reading, &pieces[..]) {
        (Reading::Characters, _) | (_, []) => false,
        (_, [only]) => {
            whole_number(only).is_some() && (reading == Reading::Values || entry.contains(','))
        }
        _ => pieces.iter().all(|piece| Token::of_field(piece).is_some()),
    };
    are_values.then_some(pieces)
}
