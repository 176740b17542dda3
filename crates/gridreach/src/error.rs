//! Why a request has no report.

use std::fmt;

#[cfg(feature = "check")]
use crate::check::Mismatch;
use crate::{PointError, ReadError, Size, Waypoint};

/// Why a request has no [report](crate::report).
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input was refused.
    Read(ReadError),
    /// A point names no cell.
    Point(PointError),
    /// A point in a list names no cell.
    #[non_exhaustive]
    Listed {
        /// Its line, counted from one.
        line: u64,
        /// What is wrong with it.
        error: PointError,
    },
    /// A scenario is for a map of another size.
    #[non_exhaustive]
    OtherMap {
        /// Its line, counted from one.
        line: u64,
        /// The size that it is for.
        expected: Size,
        /// The size of the map.
        found: Size,
    },
    /// A point names several cells, where one is needed.
    #[non_exhaustive]
    SeveralCells {
        /// The point.
        point: Waypoint,
        /// How many it names.
        count: usize,
    },
    /// A point to keep names no open cell.
    NothingToKeep(Waypoint),
    /// A question has no clear rule for this map.
    #[non_exhaustive]
    Unclear {
        /// The question, in words.
        question: &'static str,
        /// What makes it unclear.
        with: &'static str,
    },
    /// Under [`Engine::CrossCheck`](crate::Engine::CrossCheck), a solver differs from the reference.
    #[cfg(feature = "check")]
    Mismatch(Mismatch),
}

impl Error {
    /// The line at fault in a list of points, counted from one. `Display` leaves it out.
    pub const fn line(&self) -> Option<u64> {
        match *self {
            Self::Listed { line, .. } | Self::OtherMap { line, .. } => Some(line),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => error.fmt(f),
            Self::Point(error) | Self::Listed { error, .. } => error.fmt(f),
            Self::OtherMap { expected, found, .. } => {
                write!(f, "the scenario is for a map of {expected} cells, but this one has {found}")
            }
            Self::SeveralCells { point, count } => {
                write!(f, "{point} names {count} cells, but one is needed")
            }
            Self::NothingToKeep(point) => {
                write!(f, "{point} is not on an open cell, so it has no region to keep")
            }
            Self::Unclear { question, with } => {
                write!(f, "there is no clear rule for {question} with {with}")
            }
            #[cfg(feature = "check")]
            Self::Mismatch(mismatch) => mismatch.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

impl From<PointError> for Error {
    fn from(error: PointError) -> Self {
        Self::Point(error)
    }
}
