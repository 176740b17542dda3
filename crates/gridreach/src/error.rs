//! Why a request has no report.

#[cfg(feature = "check")]
use crate::check::Mismatch;
use crate::maps::PointError;
use crate::{ReadError, Size, Waypoint};

/// Why a request has no [report](crate::report).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input was refused.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// A point names no cell.
    #[error(transparent)]
    Point(#[from] PointError),
    /// A point in a list names no cell.
    #[non_exhaustive]
    #[error("{error}")]
    Listed {
        /// Its line, counted from one.
        line: u64,
        /// What is wrong with it.
        error: PointError,
    },
    /// A scenario is for a map of another size.
    #[non_exhaustive]
    #[error("the scenario is for a map of {expected} cells, but this one has {found}")]
    OtherMap {
        /// Its line, counted from one.
        line: u64,
        /// The size that it is for.
        expected: Size,
        /// The size of the map.
        found: Size,
    },
    /// A point to keep names no open cell.
    #[error("{0} is not on an open cell, so it has no region to keep")]
    NothingToKeep(Waypoint),
    /// A check is passed by its starts alone, since they are its targets too.
    #[error(
        "this check cannot fail, since a start is its own target; check each start by itself, as `--each` does"
    )]
    CannotFail,
    /// A question has no clear rule for this map.
    #[non_exhaustive]
    #[error("there is no clear rule for {question} with {with}")]
    Unclear {
        /// The question, in words.
        question: &'static str,
        /// What makes it unclear.
        with: &'static str,
    },
    /// Under [`Engine::CrossCheck`](crate::Engine::CrossCheck), a solver differs from the reference.
    #[cfg(feature = "check")]
    #[error("{0}")]
    Mismatch(Mismatch),
}

impl Error {
    /// `error` about `point`, with its line if it comes from a list.
    pub(crate) fn at(point: &Waypoint, error: PointError) -> Self {
        match point.line() {
            Some(line) => Self::Listed { line, error },
            None => Self::Point(error),
        }
    }
    /// The line at fault in a list of points, counted from one. `Display` leaves it out.
    pub const fn line(&self) -> Option<u64> {
        match *self {
            Self::Listed { line, .. } | Self::OtherMap { line, .. } => Some(line),
            _ => None,
        }
    }
}
