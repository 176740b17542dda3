//! A *selector* is what an option names: some characters, values or colours, or on a Tiled map
//! something like `class=rock`. The options keep one list of selectors, each with its role.

use std::collections::BTreeSet;
use std::fmt;
use std::num::NonZeroU8;

use gridreach_parse::printable;

use super::legend::{Entries, Legend, Listed, Reading, TokenSet};
use super::token::Token;
use crate::{CostRule, MapOptions};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Selector {
    pub role: Role,
    pub pattern: Pattern,
}

/// What the cells of a selector are for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Wall,
    Floor,
    Hazard,
    Cost(NonZeroU8),
    /// A point that each map must have.
    Point,
    Start,
    Target,
    Key,
    /// A door, with the pattern of its key. That is `None` if the key is given as a position.
    Door(Option<Pattern>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    /// Cells as a legend lists them. Whether `12` is one value or two characters depends on the
    /// map.
    Entry(String),
    Mark(Mark),
}

/// A point that is found by what its cells hold, such as `S`, and not by its position.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark {
    /// The character, value or colour to look for in a text or an image.
    pub token: Option<Token>,
    /// The selector to look for on a Tiled map, such as `object=spawn`.
    pub term: Option<String>,
    /// Whether it is reached from a neighbouring cell, and so may stay a wall. Naming any other
    /// mark can make its cells floor.
    pub is_solid: bool,
}

impl Selector {
    pub(crate) const fn mark(&self) -> Option<&Mark> {
        match &self.pattern {
            Pattern::Mark(mark) => Some(mark),
            Pattern::Entry(_) => None,
        }
    }

    pub(crate) fn entry(&self) -> Option<&str> {
        match &self.pattern {
            Pattern::Entry(entry) => Some(entry),
            Pattern::Mark(_) => None,
        }
    }

    pub(crate) const fn is_legend(&self) -> bool {
        matches!(self.role, Role::Wall | Role::Floor)
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.pattern {
            Pattern::Entry(text) | Pattern::Mark(Mark { term: Some(text), .. }) => {
                f.write_str(&printable(text))
            }
            Pattern::Mark(Mark { token: Some(token), .. }) => f.write_str(&token.bare()),
            Pattern::Mark(_) => Ok(()),
        }
    }
}

impl CostRule {
    pub(crate) fn selector(&self) -> Selector {
        Selector { role: Role::Cost(self.cost), pattern: Pattern::Entry(self.cells.0.concat()) }
    }
}

/// The selectors, by their roles.
impl MapOptions {
    pub(crate) fn entries(&self, role: &Role) -> Entries {
        let selectors = self.selectors.iter().filter(|selector| selector.role == *role);
        Entries(selectors.filter_map(Selector::entry).map(String::from).collect())
    }

    pub(crate) fn legend(&self) -> Option<Legend> {
        let role = &self.selectors.iter().find(|selector| selector.is_legend())?.role;
        let listed = if *role == Role::Wall { Listed::Walls } else { Listed::Floor };
        Some(Legend { listed, entries: self.entries(role) })
    }

    pub(crate) fn legend_or_default(&self) -> Legend {
        self.legend().unwrap_or_else(|| Legend::new(Listed::Walls, "#Xx"))
    }

    pub(crate) fn hazards(&self) -> Entries {
        self.entries(&Role::Hazard)
    }

    pub(crate) fn costs(&self) -> Vec<CostRule> {
        let rule = |selector: &Selector| {
            let Role::Cost(cost) = selector.role else { return None };
            Some(CostRule { cells: Entries(vec![selector.entry()?.into()]), cost })
        };
        self.selectors.iter().filter_map(rule).collect()
    }

    /// The tokens of all points.
    pub(crate) fn marks(&self) -> BTreeSet<Token> {
        self.selectors.iter().filter_map(|selector| selector.mark()?.token).collect()
    }

    /// Whether a point makes the cells of `token` floor.
    pub(crate) fn opens(&self, token: Token) -> bool {
        let mut marks = self.selectors.iter().filter_map(Selector::mark);
        marks.any(|mark| mark.token == Some(token) && !mark.is_solid)
    }

    /// The cells that the options name as hazards, marks or cells with a cost.
    pub(crate) fn named(&self, reading: Reading) -> TokenSet {
        let mut named = self.hazards().set(reading);
        named.tokens.extend(self.marks());
        self.costs().iter().for_each(|rule| named.extend(rule.cells.set(reading)));
        named
    }
}
