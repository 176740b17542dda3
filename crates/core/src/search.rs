//! What every solver is asked. Hazards and the problems' rules are dealt with before this point.

use crate::{Cell, Grid, Moves};

/// A walk over the cells of `open` from any of `starts`, which are all open.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub open: &'a Grid,
    pub moves: Moves,
    pub starts: &'a [Cell],
}

/// What a walk has to reach.
#[derive(Clone, Copy)]
pub(crate) enum Goal<'a> {
    One(Cell),
    AnyOf(&'a Grid),
    AllOf(&'a Grid),
}

/// A way to carry out a [`Search`].
pub(crate) trait Method {
    fn meets(&self, search: Search, goal: Goal) -> bool;
    fn reached(&self, search: Search) -> Grid;
}
