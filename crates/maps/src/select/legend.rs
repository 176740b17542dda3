//! Which cells are walls.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gridreach_parse::printable;

use crate::read::split::clusters;
use crate::select::token::{Token, is_number, whole_number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Legend {
    pub listed: Listed,
    pub entries: Entries,
}

/// What the cells that a legend lists are. All others are the opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listed {
    Walls,
    Floor,
}

/// Cells as the user wrote them, with one string for each use of an option: `--wall 1,2 --wall 7`
/// gives two entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entries(pub Vec<String>);

/// Whether an entry such as `12` is read as characters or as values. That depends on the cells of
/// the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// Always as characters. This is for a drawing.
    Characters,
    /// As values if it has a comma, a sign or a range, so `1,2` and `12` both mean 1 and 2. This is
    /// for a table or a map of digits in which each cell is one character.
    Lists,
    /// As values wherever it can be, so `12` means twelve. This is for a map in which some cell has
    /// several characters.
    Values,
}

/// The cells that some entries name.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct TokenSet {
    pub tokens: BTreeSet<Token>,
    pub ranges: Vec<RangeInclusive<i64>>,
}

impl Legend {
    pub(crate) fn new(listed: Listed, entry: &str) -> Self {
        Self { listed, entries: Entries(vec![entry.into()]) }
    }

    pub(crate) fn lists_walls(&self) -> bool {
        self.listed == Listed::Walls
    }

    /// The legend in words.
    pub(crate) fn describe(&self, reading: Reading) -> String {
        let text = self.entries.0.concat();
        let listed = if self.entries.0.iter().any(|entry| values(entry, reading).is_some()) {
            format!("the values {}", printable(&self.entries.pieces(reading).join(", ")))
        } else if reading == Reading::Lists && text.contains(|c: char| c.is_ascii_digit()) {
            format!("the characters `{}`", printable(&text))
        } else {
            format!("`{}`", printable(&text))
        };
        match self.listed {
            Listed::Walls => format!("walls are {listed}, all else is floor"),
            Listed::Floor => format!("floor is {listed}, all else is wall"),
        }
    }
}

impl Entries {
    pub(crate) fn set(&self, reading: Reading) -> TokenSet {
        let pieces = self.pieces(reading);
        let tokens = pieces.iter().copied().filter_map(Token::of_field).collect();
        TokenSet { tokens, ranges: pieces.into_iter().filter_map(range).collect() }
    }

    /// Each character, value or range, as it was written.
    pub(crate) fn pieces(&self, reading: Reading) -> Vec<&str> {
        let pieces = |entry| values(entry, reading).unwrap_or_else(|| clusters(entry).collect());
        self.0.iter().flat_map(|entry| pieces(entry)).collect()
    }

    /// Whether `symbol` is named as a cell. The commas of a list, and their padding, are not.
    pub(crate) fn names(&self, symbol: char) -> bool {
        self.set(Reading::Lists).contains(Token::of_char(symbol))
    }

    /// What stands between the commas of each entry.
    pub(crate) fn items(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|entry| items(entry))
    }
}

impl TokenSet {
    pub(crate) fn contains(&self, token: Token) -> bool {
        let is_in_range = |value| self.ranges.iter().any(|range| range.contains(&value));
        self.tokens.contains(&token) || matches!(token, Token::Number(value) if is_in_range(value))
    }

    pub(crate) fn extend(&mut self, more: Self) {
        self.tokens.extend(more.tokens);
        self.ranges.extend(more.ranges);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.tokens.is_empty() && self.ranges.is_empty()
    }
}

/// What stands between the commas of `entry`.
pub(crate) fn items(entry: &str) -> impl Iterator<Item = &str> {
    entry.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// Parses an inclusive range such as `54-83` or `-5--1`. Its ends may come in either order.
pub(crate) fn range(text: &str) -> Option<RangeInclusive<i64>> {
    let (dash, _) = text.match_indices('-').find(|&(at, _)| at > 0)?;
    let (first, last) = (whole_number(&text[..dash])?, whole_number(&text[dash + 1..])?);
    Some(first.min(last)..=first.max(last))
}

/// The values that `entry` lists, unless it is characters.
fn values(entry: &str, reading: Reading) -> Option<Vec<&str>> {
    let items: Vec<&str> = items(entry).collect();
    let is_numeric = |item: &str| is_number(item) || range(item).is_some();
    let are_values = match (reading, &items[..]) {
        (Reading::Characters, _) | (_, []) => false,
        (Reading::Values, [only]) => is_numeric(only),
        (Reading::Lists, [only]) => is_numeric(only) && entry.contains([',', '-', '+']),
        _ => items.iter().all(|item| is_numeric(item) || Token::of_field(item).is_some()),
    };
    are_values.then_some(items)
}
