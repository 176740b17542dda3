//! Whether an input follows its statement to the letter.

use std::fmt;
use std::io::Read;

use crate::problems::{ErrorKind, Notice, RowStyle};
use crate::{Problem, ReadError};

/// Whether an input follows its statement's exact layout and limits.
#[derive(Debug)]
pub struct Validation(Result<Vec<Notice>, ReadError>);

impl Validation {
    /// Checks an input as [`Problem::validate`] does.
    ///
    /// # Errors
    /// Only if there is no verdict: `input` fails, or does not fit in memory.
    pub fn read(problem: Problem, input: impl Read, style: RowStyle) -> Result<Self, ReadError> {
        match problem.validate(input, style) {
            Err(error) if matches!(error.kind(), ErrorKind::Io | ErrorKind::OutOfMemory) => {
                Err(error)
            }
            verdict => Ok(Self(verdict.map(|parsed| parsed.notices))),
        }
    }

    /// The first violation, if the input is not valid.
    pub fn violation(&self) -> Option<&ReadError> {
        self.0.as_ref().err()
    }

    /// What is odd in a valid input.
    pub fn notices(&self) -> &[Notice] {
        self.0.as_deref().unwrap_or_default()
    }
}

impl fmt::Display for Validation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", if self.0.is_ok() { "valid" } else { "invalid" })
    }
}

mod json {
    use super::Validation;
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json<'a> {
        valid: bool,
        error: Option<Violation<'a>>,
    }

    #[derive(Serialize)]
    struct Violation<'a> {
        line: Option<u64>,
        column: Option<u64>,
        cause: &'a str,
        found: Option<&'a str>,
        expected: Option<&'a str>,
    }

    impl Serialize for Validation {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let error = self.violation().map(|error| Violation {
                line: error.place().map(|place| place.line),
                column: error.place().map(|place| place.column),
                cause: error.cause(),
                found: error.found(),
                expected: error.expected(),
            });
            Json { valid: error.is_none(), error }.serialize(serializer)
        }
    }
}
