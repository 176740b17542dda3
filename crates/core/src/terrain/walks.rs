//! The main questions: whether a walk leads somewhere, and how.

use crate::solve::backend::{Goal, Open, Search};
use crate::{Cell, Distances, Grid, Regions, Route, Solver, Terrain, paths};

/// # The main questions
impl Terrain {
    /// Whether a walk leads from `from` to `to`. Linear time at worst; for many pairs, use
    /// [`Self::regions`] or a [`Router`](crate::Router).
    pub fn reaches(&self, from: Cell, to: Cell, solver: Solver) -> bool {
        if !self.open.contains(to) {
            false
        } else if self.safe().contains(to) {
            self.meets(&[from], Goal::One(to), solver)
        } else {
            self.reaches_any(&[from], &Grid::from_cells(self.size(), [to]), solver)
        }
    }

    /// Every cell that a walk from any of `starts` leads to. Linear time.
    pub fn reached(&self, starts: &[Cell], solver: Solver) -> Grid {
        let mut reached = solver.backend().reached(self.search(&self.safe_among(starts)));
        if self.hazards.is_some() {
            reached = reached.with_neighbours(self.connectivity()).intersection(&self.open);
            self.open_among(starts).for_each(|start| reached.insert(start));
        }
        reached
    }

    /// Finds all regions, in time linear in the area. A large map is shared among the threads of
    /// the current rayon pool.
    pub fn regions(&self) -> Regions {
        Regions::of(self)
    }

    /// A best route from `from` to `to`, if there is one: the cheapest if there are costs, and else
    /// the shortest. Of those with eight moves, it has the fewest diagonals, unless a map of over
    /// 2^28 cells has costs. Beyond that, which of several is not promised.
    ///
    /// A short route takes a short time, however large the map. At worst the time is linear, or
    /// nearly.
    pub fn route(&self, from: Cell, to: Cell) -> Option<Route> {
        paths::route(self, from, to)
    }

    /// How far every cell is from the nearest of `starts`. Linear time.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let distances = Terrain::new(Grid::full(Size::new(2, 3)?)).distances(&[Cell::new(0, 0)]);
    /// assert_eq!(distances.furthest(), Some(Cell::new(1, 2)));
    /// assert_eq!(distances.to(Cell::new(1, 2)), Some(3));
    /// assert_eq!(distances.next_step(Cell::new(0, 2)), Some(Cell::new(0, 1)));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub fn distances(&self, starts: &[Cell]) -> Distances {
        paths::distances(self, starts)
    }

    pub(crate) fn reaches_any(&self, starts: &[Cell], targets: &Grid, solver: Solver) -> bool {
        if self.hazards.is_none() {
            return self.meets(starts, Goal::AnyOf(targets), solver);
        }
        // Find the cells from which a last step enters a target. For a few targets, listing their
        // neighbours is less work than dilating the whole grid.
        let approaches = if 16 * targets.count() < self.open.words().len() as u64 {
            let around = targets
                .cells()
                .filter(|&target| self.open.contains(target))
                .flat_map(|target| self.approaches(target));
            Grid::from_cells(self.size(), around)
        } else {
            targets.clone().intersection(&self.open).with_neighbours(self.connectivity())
        };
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

    /// Answers [`Self::reaches`] with no search, given `joined`, which says whether two cells are
    /// in one region.
    #[inline]
    pub(crate) fn reaches_by(
        &self,
        from: Cell,
        to: Cell,
        joined: impl Fn(Cell, Cell) -> bool,
    ) -> bool {
        if self.hazards.is_none() {
            return joined(from, to);
        }
        self.open.contains(to) && (from == to || self.approaches(to).any(|last| joined(from, last)))
    }

    /// The open cell `target` and, if it is beside a hazard, its neighbours. A walk from elsewhere
    /// can end at `target` exactly if it can reach a safe one of these.
    pub(crate) fn approaches(&self, target: Cell) -> impl Iterator<Item = Cell> {
        let is_dead_end = !self.safe().contains(target);
        let around = target
            .neighbours(self.connectivity().moves(), self.size())
            .take_while(move |_| is_dead_end);
        std::iter::once(target).chain(around)
    }

    pub(crate) fn open_among(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        cells.iter().copied().filter(|&cell| self.open.contains(cell))
    }

    fn safe_among(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.safe().contains(cell)).collect()
    }

    fn meets(&self, starts: &[Cell], goal: Goal, solver: Solver) -> bool {
        solver.backend().meets(self.search(&self.safe_among(starts)), goal)
    }

    fn search<'a>(&'a self, starts: &'a [Cell]) -> Search<'a> {
        Search { open: Open::Bits(self.safe()), connectivity: self.connectivity(), starts }
    }
}
