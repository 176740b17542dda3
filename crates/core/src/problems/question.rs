//! A yes-or-no question about a map. The three problems and the map commands all come down to one.

use crate::paths::methods::breadth_first::search::{Bfs, TARGET};
use crate::{Cell, Distances, Grid, Solver, Terrain};

/// What makes the answer yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// A start reaches at least one target.
    Any,
    /// Each target is reached from some start.
    All,
    /// The targets can all reach each other, or are all one cell. See [`Question::rats`].
    Together,
}

/// A map, where walks start, what they look for, and how much of it they must find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    terrain: Terrain,
    starts: Vec<Cell>,
    targets: Grid,
    need: Need,
}

impl Question {
    /// Does a walk lead from `from` to `to`? A cell off the map is never reached.
    pub fn between(terrain: Terrain, from: Cell, to: Cell) -> Self {
        let size = terrain.size();
        let target = Grid::from_cells(size, size.contains(to).then_some(to));
        Self::any(terrain, vec![from], target)
    }
    /// Does one of `starts` reach one of `targets`?
    ///
    /// # Panics
    /// If `targets` differs from the map in size.
    pub fn any(terrain: Terrain, starts: Vec<Cell>, targets: Grid) -> Self {
        Self::new(terrain, starts, targets, Need::Any)
    }

    /// Is each of `targets` reached from one of `starts`?
    ///
    /// # Panics
    /// If `targets` differs from the map in size.
    pub fn all(terrain: Terrain, starts: Vec<Cell>, targets: Grid) -> Self {
        Self::new(terrain, starts, targets, Need::All)
    }

    pub(crate) fn new(terrain: Terrain, starts: Vec<Cell>, targets: Grid, need: Need) -> Self {
        assert_eq!(terrain.size(), targets.size(), "the grids differ in size");
        Self { terrain, starts, targets, need }
    }

    /// The map.
    pub const fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Where walks start.
    pub fn starts(&self) -> &[Cell] {
        &self.starts
    }

    /// The cells to reach, such as the treasures, the rats or the gold.
    pub const fn targets(&self) -> &Grid {
        &self.targets
    }

    /// What makes the answer yes.
    pub const fn need(&self) -> Need {
        self.need
    }

    /// Yes or no. Linear time at worst.
    pub fn answer(&self, solver: Solver) -> bool {
        match self.need {
            Need::Any => self.terrain.reaches_any(&self.starts, &self.targets, solver),
            Need::Together if self.targets.cells().nth(1).is_none() => true,
            Need::All | Need::Together => {
                self.terrain.reaches_all(&self.starts, &self.targets, solver)
            }
        }
    }

    /// How many targets are reached. Linear time.
    pub fn count(&self, solver: Solver) -> u64 {
        self.terrain.reached(&self.starts, solver).intersection(&self.targets).count()
    }

    /// The number of steps of a best route to each target that is reached, nearest first.
    ///
    /// With costs or octile moves, the nearest target is the one with the cheapest route, which
    /// need not have the fewest steps. Each item then takes time in proportion to its route, after
    /// one search of the whole map. Otherwise the search goes only as far as the items that are
    /// taken.
    pub fn distances(&self) -> impl Iterator<Item = u64> + use<> {
        let steps: Box<dyn Iterator<Item = u64> + Send> = if self.terrain.counts_steps() {
            let mut bfs = Bfs::new(&self.terrain, &self.starts);
            bfs.flag(&self.targets, TARGET);
            let next = move || bfs.find(|_, _, state| *state & TARGET != 0).map(|_| bfs.distance());
            Box::new(std::iter::from_fn(next).take(self.targets.count() as usize))
        } else {
            let field = self.terrain.distances(&self.starts);
            let targets = self.nearest_first(&field).into_iter();
            Box::new(targets.filter_map(move |target| field.to(target).map(u64::from)))
        };
        steps
    }

    /// The targets that `field` reaches, in order of their distance.
    pub(super) fn nearest_first(&self, field: &Distances) -> Vec<Cell> {
        let mut targets: Vec<Cell> = self.targets.cells().collect();
        targets.retain(|&target| field.cost_to(target).is_some());
        // Non-negative floats sort in the same order as their bits, which unlike them are `Ord`.
        targets.sort_by_key(|&target| field.cost_to(target).map(f64::to_bits));
        targets
    }
}
