//! What every solver is asked. Hazards and the problems' rules are dealt with before this point.

use std::borrow::Cow;

use crate::{ByteGrid, Cell, Connectivity, Grid, Size};

/// The open cells, in either form.
#[derive(Clone, Copy, Debug)]
pub enum Open<'a> {
    /// One bit a cell.
    Bits(&'a Grid),
    /// One byte a cell, in the caller's own buffer.
    Bytes(ByteGrid<'a>),
}

impl<'a> Open<'a> {
    /// The size of the map.
    #[inline(always)]
    pub const fn size(self) -> Size {
        match self {
            Self::Bits(grid) => grid.size(),
            Self::Bytes(grid) => grid.size(),
        }
    }

    /// All of them as bits.
    pub fn grid(self) -> Cow<'a, Grid> {
        match self {
            Self::Bits(grid) => Cow::Borrowed(grid),
            Self::Bytes(grid) => Cow::Owned(grid.to_grid()),
        }
    }
}

/// A walk over the cells of `open` from any of `starts`, which are all open.
#[derive(Clone, Copy, Debug)]
pub struct Search<'a> {
    /// The cells that can be walked over.
    pub open: Open<'a>,
    /// Whether diagonal steps are allowed.
    pub connectivity: Connectivity,
    /// Where the walk starts.
    pub starts: &'a [Cell],
}

/// What a walk has to reach.
#[derive(Clone, Copy, Debug)]
pub enum Goal<'a> {
    /// This cell, which is open.
    One(Cell),
    /// At least one of these cells, some of which may be walls. If there are none, the answer is
    /// no.
    AnyOf(&'a Grid),
    /// Each of these cells, some of which may be walls. If there are none, the answer is yes.
    AllOf(&'a Grid),
}

/// A way to carry out a [`Search`]. Each [`Solver`](crate::Solver) has one.
///
/// There may be no start at all, or very many, and a start may be listed twice. A start counts as
/// reached. Neither method may recurse over cells, and each may be called from several threads at
/// once.
pub trait Backend: Sync {
    /// Whether the walk meets `goal`. It may stop as soon as it knows.
    fn meets(&self, search: Search, goal: Goal) -> bool;

    /// Every cell that the walk reaches.
    fn reached(&self, search: Search) -> Grid;
}

/// Once this is set, it takes the place of [`Solver::Regions`](crate::Solver::Regions) in the whole
/// process. That is how the cross-check is itself tested, on solvers that are broken on purpose.
#[cfg(feature = "testing")]
pub static PLANTED: std::sync::OnceLock<&dyn Backend> = std::sync::OnceLock::new();
