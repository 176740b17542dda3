//! Whether an input follows its statement to the letter.

use std::fmt;
use std::io::Read;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::problems::{ErrorKind, Notice, RowStyle};
use crate::{Problem, ReadError};

/// Whether an input follows its statement's exact layout and limits.
#[derive(Debug, Serialize)]
pub struct Validation {
    valid: bool,
    error: Option<Violation>,
    #[serde(skip)]
    notices: Vec<Notice>,
}

#[derive(Debug)]
struct Violation(ReadError);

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
            Err(error) => {
                Ok(Self { valid: false, error: Some(Violation(error)), notices: Vec::new() })
            }
            Ok(parsed) => Ok(Self { valid: true, error: None, notices: parsed.notices }),
        }
    }

    /// The first violation, if the input is not valid.
    pub fn violation(&self) -> Option<&ReadError> {
        self.error.as_ref().map(|violation| &violation.0)
    }

    /// What is odd in a valid input.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }
}

impl fmt::Display for Validation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", if self.valid { "valid" } else { "invalid" })
    }
}

impl Serialize for Violation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Violation", 5)?;
        fields.serialize_field("line", &self.0.place().map(|place| place.line))?;
        fields.serialize_field("column", &self.0.place().map(|place| place.column))?;
        fields.serialize_field("cause", self.0.cause())?;
        fields.serialize_field("found", &self.0.found())?;
        fields.serialize_field("expected", &self.0.expected())?;
        fields.end()
    }
}
