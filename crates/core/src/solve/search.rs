//! What every solver is asked. Hazards and the problems' rules are dealt with before this point.

use std::borrow::Cow;

use crate::{ByteGrid, Cell, Connectivity, Grid, Size};

/// The open cells, in either form.
#[derive(Clone, Copy)]
pub(crate) enum Open<'a> {
    Bits(&'a Grid),
    Bytes(ByteGrid<'a>),
}

impl<'a> Open<'a> {
    #[inline(always)]
    pub(crate) const fn size(self) -> Size {
        match self {
            Self::Bits(grid) => grid.size(),
            Self::Bytes(grid) => grid.size(),
        }
    }

    /// All of them as bits.
    pub(crate) fn grid(self) -> Cow<'a, Grid> {
        match self {
            Self::Bits(grid) => Cow::Borrowed(grid),
            Self::Bytes(grid) => Cow::Owned(grid.to_grid()),
        }
    }
}

/// A walk over the cells of `open` from any of `starts`, which are all open.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub open: Open<'a>,
    pub connectivity: Connectivity,
    pub starts: &'a [Cell],
}

/// What a walk has to reach.
#[derive(Clone, Copy)]
pub(crate) enum Goal<'a> {
    /// This cell, which is open.
    One(Cell),
    /// At least one of these cells, some of which may be walls. If there are none, the answer is no.
    AnyOf(&'a Grid),
    /// Each of these cells, some of which may be walls. If there are none, the answer is yes.
    AllOf(&'a Grid),
}

/// A way to carry out a [`Search`]. Each [`Solver`](crate::Solver) has one.
///
/// There may be no start at all, or very many, and a start may be listed twice. A start counts as
/// reached. Neither method may recurse over cells, and each may be called from several threads at once.
pub(crate) trait Backend {
    /// Whether the walk meets `goal`. It may stop as soon as it knows.
    fn meets(&self, search: Search, goal: Goal) -> bool;

    /// Every cell that the walk reaches.
    fn reached(&self, search: Search) -> Grid;
}
