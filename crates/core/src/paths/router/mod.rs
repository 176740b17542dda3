//! Many questions about one map, which may change between them.

mod avoiding;

use std::fmt;
use std::sync::Arc;

use super::landmarks::{Landmarks, Surroundings};
use super::methods::{Algorithms, Query, best_first};
use super::plan::FEW_GOALS;
use crate::analysis::tracker::Tracker;
use crate::threads::on_this_thread;
use crate::tuning::Tuning;
use crate::{Cell, CellKind, Distances, Grid, Route, Terrain};
pub use avoiding::Avoiding;

/// Finds many routes on one map, and follows edits to it.
///
/// It knows the regions at all times, so it needs no search to say that there is no route. It also
/// keeps its tables from one route to the next. It has its own copy of the terrain, which only
/// [`Self::set`] and [`Self::set_cost`] change.
///
/// Its questions and edits run on the calling thread. To search on several threads, give each a
/// clone.
///
/// ```
/// # use gridreach_core::{Cell, CellKind, Grid, Size, Terrain};
/// let mut router = Terrain::new(Grid::full(Size::new(2, 3)?)).router();
/// let (west, east) = (Cell::new(0, 0), Cell::new(0, 2));
/// router.set(Cell::new(0, 1), CellKind::Wall);
/// assert_eq!(router.route(west, east).map(|route| route.len()), Some(4));
/// router.set(Cell::new(1, 1), CellKind::Wall);
/// assert!(!router.reaches(west, east));
/// # Ok::<(), gridreach_core::SizeError>(())
/// ```
pub struct Router {
    terrain: Terrain,
    regions: Tracker,
    algorithms: Algorithms,
    landmarks: Option<Arc<Landmarks>>,
}

impl Terrain {
    /// Builds a [`Router`], for many routes with edits between them. Linear time.
    pub fn router(&self) -> Router {
        let regions = Tracker::new(self.safe(), self.connectivity());
        Router {
            terrain: self.clone(),
            regions,
            algorithms: Algorithms::default(),
            landmarks: None,
        }
    }
}

impl Router {
    /// A best route from `from` to `to`, if there is one, as by [`Terrain::route`].
    pub fn route(&mut self, from: Cell, to: Cell) -> Option<Route> {
        if !self.reaches(from, to) {
            return None;
        }
        // A router keeps its tables, so unlike that of a single query, this budget does not grow
        // with the map.
        let (terrain, budget) = (&self.terrain, Tuning::current().limits.budget);
        let landmarks = self.landmarks.as_deref();
        self.algorithms.route(&Query {
            terrain,
            from,
            to,
            budget,
            is_known_to_exist: true,
            landmarks,
        })
    }

    /// A best route from `from` to the nearest of `goals`, if one is reached. If that is close by,
    /// the search takes a short time, however large the map.
    pub fn route_to_any(&mut self, from: Cell, goals: &[Cell]) -> Option<Route> {
        self.route_to_nearest(from, &self.joined_to(from, goals), true)
    }

    /// A best route from `from` to the nearest of `goals`. If none is reached, the route gets as
    /// near to one as it can, as in [`Terrain::route_towards`], and that takes linear time.
    pub fn route_towards(&mut self, from: Cell, goals: &[Cell]) -> Option<Route> {
        self.route_to_any(from, goals).or_else(|| self.approach(from, goals))
    }

    /// The cells within `limit` of `starts`, as by [`Terrain::distances_within`].
    pub fn distances_within(&self, starts: &[Cell], limit: u32) -> Distances {
        self.terrain.distances_within(starts, limit)
    }

    /// Whether a walk leads from `from` to `to`, as by [`Terrain::reaches`], but in constant time.
    pub fn reaches(&self, from: Cell, to: Cell) -> bool {
        self.terrain.reaches_by(from, to, |a, b| self.regions.joined(self.terrain.safe(), a, b))
    }

    /// Builds tables that make far routes on a map with costs several times quicker. The routes
    /// stay the cheapest.
    ///
    /// The tables hold the distances to and from eight landmarks in the largest region. They take
    /// 32 bytes a cell, which clones share, and as long to build as sixteen searches of the whole
    /// map. So call this while a level loads, and not during a frame. Each router then keeps a
    /// further 8 bytes a cell from one far route to the next.
    ///
    /// They survive an edit that closes a cell or raises a cost. An edit that opens a cell or
    /// lowers a cost drops them, and routes are then as slow as before, until this is called again.
    pub fn precompute(&mut self) {
        self.landmarks = Landmarks::new(&self.terrain).map(Arc::new);
    }

    /// Changes what `cell` holds, as by [`Terrain::set`]. Most edits take constant time. One that
    /// cuts a region in two takes time in proportion to the smaller piece, and at most a few times
    /// as long as [`Terrain::regions`].
    ///
    /// # Panics
    /// If `cell` is off the map.
    pub fn set(&mut self, cell: Cell, kind: CellKind) {
        self.edit(cell, |terrain| terrain.set(cell, kind));
    }

    /// Changes what it costs to enter `cell`, as by [`Terrain::set_cost`].
    ///
    /// # Panics
    /// If `cell` is off the map.
    pub fn set_cost(&mut self, cell: Cell, cost: u8) {
        self.edit(cell, |terrain| terrain.set_cost(cell, cost));
    }

    /// The map as it is now.
    pub const fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Those of `goals` that `from` reaches, sorted.
    fn joined_to(&self, from: Cell, goals: &[Cell]) -> Vec<Cell> {
        let mut goals = goals.to_vec();
        goals.retain(|&goal| self.reaches(from, goal));
        goals.sort_unstable();
        goals
    }

    /// A best route to any of `goals`, which are sorted.
    fn route_to_nearest(
        &mut self,
        from: Cell,
        goals: &[Cell],
        is_known_to_exist: bool,
    ) -> Option<Route> {
        let (terrain, budget) = (&self.terrain, Tuning::current().limits.budget);
        let landmarks = self.landmarks.as_deref();
        if goals.len() > 1 {
            // One search finds a goal that is close by. For a few far ones, a search for each is
            // quicker.
            let is_one_goal_quick = terrain.step_costs().is_none() || landmarks.is_some();
            let are_few = goals.len() <= FEW_GOALS && is_one_goal_quick;
            let is_goal = |cell| goals.binary_search(&cell).is_ok();
            let budget = if are_few { budget } else { u64::MAX };
            if let Ok(route) = best_first::route_to_nearest(terrain, &[from], &is_goal, budget) {
                return route;
            }
        }
        let query = |&to| Query { terrain, from, to, budget, is_known_to_exist, landmarks };
        self.algorithms.best_route(goals.iter().map(query).collect())
    }

    /// The route that gets nearest to one of `goals`, none of which is reached.
    fn approach(&self, from: Cell, goals: &[Cell]) -> Option<Route> {
        let size = self.terrain.size();
        let goals =
            Grid::from_cells(size, goals.iter().copied().filter(|&goal| size.contains(goal)));
        on_this_thread(|| self.terrain.route_towards(&[from], &goals))
    }

    fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut Terrain)) {
        assert!(self.terrain.size().contains(cell), "the cell is off the map");
        let before = self.landmarks.is_some().then(|| Surroundings::of(cell, &self.terrain));
        self.regions.prepare(self.terrain.safe());
        change(&mut self.terrain);
        let window = self.terrain.affected_by(cell);
        self.regions.follow(self.terrain.safe(), window);
        self.algorithms.update(&self.terrain, window);
        if before.is_some_and(|before| before.has_got_easier(&self.terrain)) {
            self.landmarks = None;
        }
    }
}

/// The clone is independent of the original. It builds its own search tables when it needs them.
impl Clone for Router {
    fn clone(&self) -> Self {
        Self {
            terrain: self.terrain.clone(),
            regions: self.regions.clone(),
            algorithms: Algorithms::default(),
            landmarks: self.landmarks.clone(),
        }
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("terrain", &self.terrain)
            .field("is_precomputed", &self.landmarks.is_some())
            .finish_non_exhaustive()
    }
}
