//! The check for typos in the options. A selector that matches nothing on one map may match on
//! another map of the same batch, so its error is deferred until the others have been read.

use std::collections::BTreeSet;

use gridreach_parse::{ErrorKind, ReadError, Result, quoted};

use super::selector::{Role, Selector};

/// Something that the user named in the options. If any map of a batch has it, it is not a typo.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stated {
    /// Any cell of the legend.
    Legend,
    Selector(Selector),
    /// A character of a selector, in its own letter case.
    Character(super::token::Token),
    #[cfg(feature = "tiled")]
    Layer(String),
    /// A wall among the objects of this layer.
    #[cfg(feature = "tiled")]
    WallIn(String),
}

/// Which of the things that the options name are on one map, and the errors for those that are not.
#[derive(Debug, Default)]
pub(crate) struct Validation {
    pub found: BTreeSet<Stated>,
    /// The selectors that would match something on a Tiled map, to suggest after a typo.
    pub in_use: BTreeSet<String>,
    /// The starts and targets that the map lacks.
    pub lacking: BTreeSet<Selector>,
    refusal: Option<ReadError>,
    deferred: Vec<Deferred>,
}

#[derive(Debug)]
struct Deferred {
    error: ReadError,
    /// The error is dropped if some map of the batch has this.
    unless: Stated,
    /// The error is dropped if no map of the batch has this.
    only_if: Option<Stated>,
    /// Whether `Validation::allow_missing` drops the error.
    may_be_allowed: bool,
}

impl Validation {
    /// Records whether `selector` matched on this map. If it did not, its role decides whether an
    /// error with this `cause` is deferred.
    pub(crate) fn expect(
        &mut self,
        selector: &Selector,
        is_found: bool,
        cause: impl FnOnce() -> String,
    ) {
        let unless = Stated::Selector(selector.clone());
        if is_found {
            self.found.insert(unless);
            return;
        }
        let only_if = match &selector.role {
            Role::Start | Role::Target => {
                self.lacking.insert(selector.clone());
                return;
            }
            Role::Point | Role::Key => return,
            // A level need not have a lock at all. But a key with no door means that the door is
            // misspelt.
            Role::Door(key) => {
                key.clone().map(|pattern| Stated::Selector(Selector { role: Role::Key, pattern }))
            }
            Role::Wall | Role::Floor | Role::Hazard | Role::Cost(_) => None,
        };
        let error = ReadError::new(ErrorKind::Missing, cause());
        self.deferred.push(Deferred {
            error,
            unless,
            only_if,
            may_be_allowed: selector.role != Role::Floor,
        });
    }

    /// Refuses the map, whatever the other maps of the batch hold.
    pub(crate) fn refuse(&mut self, error: ReadError) {
        self.refusal = Some(error);
    }

    /// Refuses the map, unless some map of the batch has what was `stated`.
    pub(crate) fn defer(&mut self, stated: Stated, error: ReadError) {
        self.deferred.push(Deferred {
            error,
            unless: stated,
            only_if: None,
            may_be_allowed: false,
        });
    }

    /// Refuses a map that lacks its walls, unless some map of the batch has what was `stated`, or
    /// missing things are [allowed](Self::allow_missing).
    pub(crate) fn defer_missing_walls(&mut self, stated: Stated, error: ReadError) {
        self.deferred.push(Deferred { error, unless: stated, only_if: None, may_be_allowed: true });
    }

    /// Makes it no error that a wall, a hazard, a cost, a door or a target is missing.
    pub(crate) fn allow_missing(&mut self) {
        self.deferred.retain(|deferred| !deferred.may_be_allowed);
        let targets = self.lacking.iter().filter(|selector| selector.role == Role::Target);
        self.found.extend(targets.cloned().map(Stated::Selector));
    }

    /// Whether no further map of the batch could change the outcome of [`Self::check`].
    pub(crate) fn is_settled(&self, found: &BTreeSet<Stated>) -> bool {
        self.deferred.iter().all(|deferred| found.contains(&deferred.unless))
            && self.lacking.iter().all(|it| found.contains(&Stated::Selector(it.clone())))
    }

    /// Returns the first error that still applies, given all that was `found` in the batch.
    pub(crate) fn check(self, found: &BTreeSet<Stated>) -> Result<()> {
        let stands = |Deferred { unless, only_if, .. }: &Deferred| {
            !found.contains(unless) && only_if.as_ref().is_none_or(|it| found.contains(it))
        };
        let deferred = self.deferred.into_iter().find(stands).map(|deferred| deferred.error);
        self.refusal.or(deferred).map_or(Ok(()), Err)
    }
}

/// A phrase for an error message, which lists the selectors `in_use` that are most like `term`.
pub(crate) fn nearest(term: &str, in_use: &BTreeSet<String>) -> String {
    const MOST: usize = 8;
    let mut terms: Vec<&String> = in_use.iter().collect();
    // Selectors with the same key come first, such as `class=rock` for `class=rok`.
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
