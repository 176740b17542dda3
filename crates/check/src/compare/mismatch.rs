//! A difference, as a person reads it.

use std::{error, fmt};

use gridreach_core::Cell;
use gridreach_generate::Input;

use super::Difference;

/// A solver's first difference from the reference.
///
/// `Display` and `Debug` both give a short report with the map, so `unwrap` shows it too.
#[derive(Clone)]
pub struct Mismatch {
    difference: Box<Difference>,
    report: String,
}

impl Mismatch {
    #[cfg(feature = "stress")]
    pub(crate) const fn with_report(difference: Box<Difference>, report: String) -> Self {
        Self { difference, report }
    }

    /// The text of the input, after any shrinking. Empty where the map did not come from a text.
    pub fn input(&self) -> &str {
        &self.difference.input
    }

    /// The input as a value, where your own solver failed on it.
    pub fn failing_input(&self) -> Option<&Input> {
        self.difference.case.as_ref()
    }

    /// The solver that differs, where the result is one solver's.
    pub fn solver(&self) -> Option<&str> {
        self.difference.solver.as_deref()
    }

    /// The instruction set and limits under which one of gridreach's own solvers ran.
    pub fn setting(&self) -> Option<&str> {
        self.difference.setting.as_deref()
    }

    /// The cell at which it goes wrong, where the result is about cells.
    pub fn cell(&self) -> Option<Cell> {
        self.difference.cell
    }

    /// What the solver gave, cut to a line.
    pub fn found(&self) -> &str {
        &self.difference.found
    }

    /// What the reference gave, cut to a line.
    pub fn expected(&self) -> &str {
        &self.difference.expected
    }
}

impl From<Box<Difference>> for Mismatch {
    fn from(difference: Box<Difference>) -> Self {
        Self { report: difference.to_string(), difference }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl error::Error for Mismatch {}
