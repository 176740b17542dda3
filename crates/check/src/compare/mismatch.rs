//! A difference, as a person reads it.

use std::{error, fmt};

use gridreach_core::Cell;
use gridreach_generate::Input;

use super::Difference;

/// A solver's first difference from the reference.
///
/// `Display` and `Debug` both give a short report with the map, so `unwrap` shows it too.
#[derive(Clone)]
pub struct Mismatch(Box<Difference>);

impl Mismatch {
    /// The text of the input, after any shrinking. Empty where the map did not come from a text.
    pub fn input(&self) -> &str {
        &self.0.input
    }

    /// The same input as a value, where your own solver failed on it.
    pub fn failing_input(&self) -> Option<&Input> {
        self.0.case.as_ref()
    }

    /// The solver that differs, where the result is one solver's.
    pub fn solver(&self) -> Option<&str> {
        self.0.solver.as_deref()
    }

    /// The instruction set and strips in force, for one of gridreach's own solvers.
    pub fn setting(&self) -> Option<&str> {
        self.0.setting.as_deref()
    }

    /// The cell at which it goes wrong, where the result is about cells.
    pub fn cell(&self) -> Option<Cell> {
        self.0.cell
    }

    /// What the solver gave, cut to a line.
    pub fn found(&self) -> &str {
        &self.0.found
    }

    /// What the reference gave, cut to a line.
    pub fn expected(&self) -> &str {
        &self.0.expected
    }
}

impl From<Box<Difference>> for Mismatch {
    fn from(difference: Box<Difference>) -> Self {
        Self(difference)
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let difference = &self.0;
        f.write_str(difference.solver.as_deref().unwrap_or("gridreach"))?;
        if let Some(setting) = &difference.setting {
            write!(f, " ({setting})")?;
        }
        write!(f, " differs from the reference in {}", difference.subject)?;
        if let Some(cell) = difference.cell {
            write!(f, ", at {cell}")?;
        }
        write!(f, "\n  found:    {}\n  expected: {}", difference.found, difference.expected)?;
        for part in difference.notes.iter().chain(&difference.window).chain(&difference.test) {
            write!(f, "\n{part}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl error::Error for Mismatch {}
