//! Whether the options fit a map, in the light of the other maps of a run.

use std::collections::BTreeSet;

use gridreach_parse::{ReadError, Result};

use crate::token::Token;

/// Something that the user stated. If it is found on any map of a run, it is no slip.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Term {
    Legend,
    Cell(Token),
    /// A property, or a tile of a named tileset.
    #[cfg(feature = "tiled")]
    Item(String),
}

/// What one map shows about the options.
#[derive(Debug, Default)]
pub(crate) struct Fit {
    pub found: BTreeSet<Term>,
    /// Refusals, each with the term that lifts it if another map of the run has that.
    doubts: Vec<(Option<Term>, ReadError)>,
}

impl Fit {
    /// Refuses the map, whatever the others hold.
    pub(crate) fn refuse(&mut self, error: ReadError) {
        self.doubts.insert(0, (None, error));
    }

    /// Refuses the map, unless a map of the run has `term`.
    pub(crate) fn doubt(&mut self, term: Term, error: ReadError) {
        self.doubts.push((Some(term), error));
    }

    /// Whether no further map of the run could change the outcome of [`Self::check`].
    pub(crate) fn is_settled(&self, found: &BTreeSet<Term>) -> bool {
        self.doubts.iter().all(|(term, _)| term.as_ref().is_none_or(|term| found.contains(term)))
    }

    /// The first refusal that nothing `found` in the run has lifted.
    pub(crate) fn check(self, found: &BTreeSet<Term>) -> Result<()> {
        let stands =
            |(term, _): &(Option<Term>, _)| term.as_ref().is_none_or(|term| !found.contains(term));
        self.doubts.into_iter().find(stands).map_or(Ok(()), |(_, error)| Err(error))
    }
}
