//! Refusals that several readers share.

use std::fmt::Display;

use gridreach_parse::{ErrorKind, Hint, ReadError};

pub(crate) const PAD_HINT: Hint = Hint::UseOption("--pad fills short rows with walls");
const NAME_THE_WALLS: Hint = Hint::UseOption("say which are walls, as in --wall '#+' or --open 0");

pub(crate) fn unsupported(cause: impl Display) -> ReadError {
    ReadError::new(ErrorKind::Unsupported, cause)
}

pub(crate) fn not_a_map(name: &str) -> ReadError {
    unsupported(format!("this is {name}, which is not a supported map format"))
}

/// The file could mean two things, and the option that `hint` names settles which.
pub(crate) fn ambiguous(cause: impl Display, hint: Hint) -> ReadError {
    ReadError::new(ErrorKind::Ambiguous, cause).with_hint(Some(hint))
}

pub(crate) fn needs_legend(cause: impl Display) -> ReadError {
    ReadError::new(ErrorKind::NeedsLegend, cause).with_hint(Some(NAME_THE_WALLS))
}
