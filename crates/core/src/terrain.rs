//! A map with its rules of movement.
//!
//! The solvers know only open cells and walls. Hazards come down to that here: a walk goes over
//! safe cells, and may then take one last step to any open cell.

use std::sync::Arc;

use crate::search::{Goal, Open, Search};
use crate::{Cell, Grid, Moves, Size, Solver};

/// A map with its rules of movement. A clone shares the cells, so it is cheap.
///
/// Every method treats a cell off the map as a wall, and a wall reaches nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    open: Arc<Grid>,
    /// The open cells that can be walked on from.
    safe: Arc<Grid>,
    hazards: Option<Arc<Grid>>,
    moves: Moves,
}

impl Terrain {
    /// A map with these open cells, four moves and no hazards.
    pub fn new(open: Grid) -> Self {
        let open = Arc::new(open);
        Self { safe: Arc::clone(&open), open, hazards: None, moves: Moves::Four }
    }

    /// The same map with other moves.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// The same map with more hazards. A hazard is never entered. A cell that shares a side with
    /// one gives a warning: it can be entered, but not walked on from. A few passes over the words.
    ///
    /// # Panics
    /// If the sizes differ.
    #[must_use]
    pub fn with_hazards(self, hazards: Grid) -> Self {
        let hazards = match &self.hazards {
            Some(earlier) => hazards.union(earlier),
            None => hazards,
        };
        drop(self.safe);
        let open = Arc::unwrap_or_clone(self.open).difference(&hazards);
        let safe = hazards.with_neighbours(Moves::Four).complement().intersection(&open);
        let hazards = Some(Arc::new(hazards));
        Self { open: Arc::new(open), safe: Arc::new(safe), hazards, moves: self.moves }
    }

    /// The size of the map.
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// The cells that can be entered.
    pub fn open(&self) -> &Grid {
        &self.open
    }

    /// The open cells that can be walked on from: all but those beside a hazard.
    pub fn safe(&self) -> &Grid {
        &self.safe
    }

    /// The hazards, if any were given.
    pub fn hazards(&self) -> Option<&Grid> {
        self.hazards.as_deref()
    }

    /// The steps allowed.
    pub const fn moves(&self) -> Moves {
        self.moves
    }

    /// Whether a walk leads from `from` to `to`. Linear time at worst; for many pairs, use
    /// [`Self::regions`].
    pub fn reaches(&self, from: Cell, to: Cell, solver: Solver) -> bool {
        if !self.open.contains(to) {
            false
        } else if self.safe.contains(to) {
            self.meets(&[from], Goal::One(to), solver)
        } else {
            self.reaches_any(&[from], &Grid::from_cells(self.size(), [to]), solver)
        }
    }

    /// Every cell that a walk from any of `starts` leads to. Linear time.
    pub fn reached(&self, starts: &[Cell], solver: Solver) -> Grid {
        let mut reached = solver.method().reached(self.search(&self.safe_among(starts)));
        if self.hazards.is_some() {
            reached = reached.with_neighbours(self.moves).intersection(&self.open);
            self.open_among(starts).for_each(|start| reached.insert(start));
        }
        reached
    }

    pub(crate) fn reaches_any(&self, starts: &[Cell], targets: &Grid, solver: Solver) -> bool {
        if self.hazards.is_none() {
            return self.meets(starts, Goal::AnyOf(targets), solver);
        }
        let approaches = targets.clone().intersection(&self.open).with_neighbours(self.moves);
        self.open_among(starts).any(|start| targets.contains(start))
            || self.meets(starts, Goal::AnyOf(&approaches), solver)
    }

    pub(crate) fn reaches_all(&self, starts: &[Cell], targets: &Grid, solver: Solver) -> bool {
        if self.hazards.is_none() {
            self.meets(starts, Goal::AllOf(targets), solver)
        } else {
            targets.first_outside(&self.reached(starts, solver)).is_none()
        }
    }

    /// The cells of which one must be walked through to end at the open cell `target`.
    pub(crate) fn approaches(&self, target: Cell) -> impl Iterator<Item = Cell> {
        let around =
            (!self.safe.contains(target)).then(|| self.moves.neighbours(target, self.size()));
        std::iter::once(target).chain(around.into_iter().flatten())
    }

    pub(crate) fn open_among(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        cells.iter().copied().filter(|&cell| self.open.contains(cell))
    }

    fn safe_among(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.safe.contains(cell)).collect()
    }

    fn meets(&self, starts: &[Cell], goal: Goal, solver: Solver) -> bool {
        solver.method().meets(self.search(&self.safe_among(starts)), goal)
    }

    fn search<'a>(&'a self, starts: &'a [Cell]) -> Search<'a> {
        Search { open: Open::Bits(&self.safe), moves: self.moves, starts }
    }
}
