//! What a reader has to say about an input that it accepted.

use std::fmt;

use crate::Hint;

/// What was read, with the reader's remarks on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What was read.
    pub value: T,
    /// What the reader assumed, skipped or found odd.
    pub notices: Vec<Notice>,
}

impl<T> Parsed<T> {
    /// Applies `change` to the value, and keeps the notices.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: change(self.value), notices: self.notices }
    }
}

/// How much a [`Notice`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// How the input was understood.
    Note,
    /// The input is probably not what its author meant.
    Warning,
}

/// A remark on an accepted input. `Display` gives one line, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    severity: Severity,
    message: String,
    hint: Option<Hint>,
}

impl Notice {
    /// How much it matters.
    pub const fn severity(&self) -> Severity {
        self.severity
    }

    /// What to do about it, where that is known.
    pub const fn hint(&self) -> Option<Hint> {
        self.hint
    }
}

// The other crates of the workspace make notices too.
#[doc(hidden)]
impl Notice {
    pub fn with_hint(self, hint: Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn note(message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, message: message.into(), hint: None }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, message: message.into(), hint: None }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
