//! A list in a report. It may have millions of entries, so it holds only the library's compact
//! answer, and makes each entry as that is printed.

use std::fmt;

use serde::{Serialize, Serializer};

use super::scale::{Position, Scale};
use crate::Grid;

/// A sentence lists this many cells. JSON has them all.
const CELLS_IN_A_SENTENCE: usize = 12;

/// What the entries of a [`List`] are made from.
pub(crate) trait Source {
    type Entry<'a>: Serialize
    where
        Self: 'a;

    fn entries(&self, scale: Scale) -> impl Iterator<Item = Self::Entry<'_>>;
}

#[derive(Clone, Debug)]
pub(crate) struct List<S> {
    pub source: S,
    scale: Scale,
}

impl Scale {
    pub(super) const fn list<S>(self, source: S) -> List<S> {
        List { source, scale: self }
    }
}

impl<S: Source> List<S> {
    pub(super) fn entries(&self) -> impl Iterator<Item = S::Entry<'_>> {
        self.source.entries(self.scale)
    }
}

impl<S: Source> Serialize for List<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        serializer.collect_seq(self.entries())
    }
}

/// The first few of some positions, in metres if the map has a scale.
pub(super) fn first_few(mut positions: impl Iterator<Item = Position>) -> impl fmt::Display {
    let name =
        |at: Position| at.world.map_or_else(|| at.cell.to_string(), |world| world.to_string());
    let mut names: Vec<String> = positions.by_ref().take(CELLS_IN_A_SENTENCE).map(name).collect();
    let more = positions.count();
    if more > 0 {
        names.push(format!("and {more} more"));
    }
    names.join(" ")
}

impl Source for Grid {
    type Entry<'a> = Position;

    fn entries(&self, scale: Scale) -> impl Iterator<Item = Position> {
        self.cells().map(move |cell| scale.position(cell))
    }
}
