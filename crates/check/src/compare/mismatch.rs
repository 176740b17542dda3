//! A difference, as a person reads it.

use std::{error, fmt};

use gridreach_core::{Cell, OneBased};

use super::Difference;

/// The longest input that goes into a command.
const MAX_PIPED: usize = 800;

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

    /// The solver that differs, where the result is one solver's.
    pub fn solver(&self) -> Option<&str> {
        self.0.solver.as_deref()
    }

    /// The instruction set and strips in force, for one of gridreach's own solvers.
    pub fn setting(&self) -> Option<&str> {
        self.0.setting.as_deref()
    }

    /// The first cell that differs, where the result is about cells.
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
        let Difference {
            solver,
            setting,
            subject,
            cell,
            found,
            expected,
            notes,
            window,
            replay,
            ..
        } = &*self.0;
        f.write_str(solver.as_deref().unwrap_or("gridreach"))?;
        setting.iter().try_for_each(|setting| write!(f, " ({setting})"))?;
        write!(f, " differs from the reference in {subject}")?;
        cell.iter().try_for_each(|&cell| write!(f, ", first at {}", OneBased(cell)))?;
        write!(f, "\n  found:    {found}\n  expected: {expected}")?;
        let window = Some(window).filter(|window| !window.is_empty());
        notes.iter().chain(window).try_for_each(|part| write!(f, "\n{part}"))?;
        replay.iter().try_for_each(|replay| write!(f, "\nreplay: {replay}"))
    }
}

impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl error::Error for Mismatch {}

/// A shell pipeline that feeds `input` to `command`, unless it is too long to read.
pub fn piped(input: &[u8], command: impl fmt::Display) -> Option<String> {
    let escape = |&byte: &u8| match byte {
        b'\n' => "\\n".to_owned(),
        b' ' | b'.' | b'#' | b'^' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
            char::from(byte).to_string()
        }
        _ => format!("\\{byte:03o}"),
    };
    (input.len() <= MAX_PIPED)
        .then(|| format!("printf '{}' | {command}", input.iter().map(escape).collect::<String>()))
}
