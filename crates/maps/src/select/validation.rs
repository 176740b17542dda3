//! Whether the options fit a map, in the light of the other maps of a run.

use std::collections::BTreeSet;

use gridreach_parse::{ReadError, Result, quoted};

use crate::select::token::Token;

/// Something that the user stated. If it is found on any map of a run, it is no slip.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stated {
    Legend,
    Cell(Token),
    /// The cost rule with this index.
    Cost(usize),
    /// By its [key](crate::Waypoint::key).
    Target(String),
    /// A term or a layer of a Tiled map.
    #[cfg(feature = "tiled")]
    Item(String),
}

/// What one map shows about the options.
#[derive(Debug, Default)]
pub(crate) struct Validation {
    pub found: BTreeSet<Stated>,
    /// The terms that would pick something on a Tiled map.
    pub in_use: BTreeSet<String>,
    /// The keys of the targets that the map lacks.
    pub lacking: BTreeSet<String>,
    /// Refusals, each with the term that lifts it if another map of the run has that.
    doubts: Vec<(Option<Stated>, ReadError)>,
}

impl Validation {
    /// Refuses the map, whatever the others hold.
    pub(crate) fn refuse(&mut self, error: ReadError) {
        self.doubts.insert(0, (None, error));
    }

    /// Refuses the map, unless a map of the run has `term`.
    pub(crate) fn defer(&mut self, term: Stated, error: ReadError) {
        self.doubts.push((Some(term), error));
    }

    /// Whether no further map of the run could change the outcome of [`Self::check`].
    pub(crate) fn is_settled(&self, found: &BTreeSet<Stated>) -> bool {
        self.doubts.iter().all(|(term, _)| term.as_ref().is_none_or(|term| found.contains(term)))
            && self.lacking.iter().all(|key| found.contains(&Stated::Target(key.clone())))
    }

    /// The first refusal that nothing `found` in the run has lifted.
    pub(crate) fn check(self, found: &BTreeSet<Stated>) -> Result<()> {
        let stands = |(term, _): &(Option<Stated>, _)| {
            term.as_ref().is_none_or(|term| !found.contains(term))
        };
        self.doubts.into_iter().find(stands).map_or(Ok(()), |(_, error)| Err(error))
    }
}

/// Those of the terms `in_use` that are most like `term`, in words.
pub(crate) fn nearest(term: &str, in_use: &BTreeSet<String>) -> String {
    const MOST: usize = 8;
    let mut terms: Vec<&String> = in_use.iter().collect();
    // Those that differ in their values alone come first.
    let (key, _) = term.split_once('=').unwrap_or_default();
    terms.sort_by_cached_key(|other| {
        (
            other.split('=').next() != Some(key),
            strsim::levenshtein(term, other) * 100 / other.len().max(term.len()),
        )
    });
    let listed: Vec<String> = terms.iter().take(MOST).map(|other| quoted(other)).collect();
    format!(
        "the nearest in use: {}",
        if listed.is_empty() { "none".into() } else { listed.join(", ") }
    )
}
