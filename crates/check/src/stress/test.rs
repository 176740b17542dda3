//! What the search, the shrinker and the runner need to know of a stress test.

use std::hash::Hash;
use std::ops::Range;
use std::time::Duration;

use gridreach_core::Grid;

use super::runner::Runner;
use super::shrink::Cut;
use super::{Diagnosis, Kind, Planned, RunError, Trial};

/// A problem, with the solver that is tried on it.
pub trait Test: Sync + Sized {
    /// One of its inputs.
    type Input: Sample;

    /// The longest side of any map.
    fn max_side(&self) -> usize;

    /// Whether every map has as many rows as columns.
    fn is_square(&self) -> bool;

    /// The cases of `kind` on maps of up to `max_side`.
    fn plan(&self, kind: Kind, max_side: usize) -> Vec<Planned<Self::Input>>;

    /// Solves `input` with the solver and with the reference, and judges that.
    ///
    /// # Errors
    /// If the solver cannot be started, the reference fails, or the run is interrupted.
    fn run(&self, input: Self::Input) -> Result<Trial<Self::Input>, RunError>;

    /// The causes of `failure` that only this problem has. It may run more cases, for `budget`.
    ///
    /// # Errors
    /// As for [`Self::run`].
    fn own_causes(
        _runner: &mut Runner<Self>,
        _kind: Kind,
        _failure: &Trial<Self::Input>,
        _budget: Duration,
    ) -> Result<Vec<Diagnosis>, RunError> {
        Ok(Vec::new())
    }
}

/// A maze with some points on it, which can be made smaller.
pub trait Sample: Clone + Eq + Hash + Send + Sync + 'static {
    /// The open cells.
    fn maze(&self) -> &Grid;

    /// The same, to change.
    fn maze_mut(&mut self) -> &mut Grid;

    /// Whether its points are where they may be.
    fn is_valid(&self) -> bool;

    /// How many of its points it might do without.
    fn spare_points(&self) -> usize;

    /// Drops those of them that are in `range`.
    fn drop_points(&mut self, range: Range<usize>);

    /// What is left after `cut`.
    #[must_use]
    fn after(&self, cut: &Cut) -> Self;
}
