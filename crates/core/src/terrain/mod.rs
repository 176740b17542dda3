//! A map with its rules of movement.
//!
//! The solvers know only open cells and walls. Hazards come down to that here: a walk goes over
//! safe cells, and may then take one last step to any open cell.

mod costs;
mod edit;
mod obstacle;
mod walker;

use std::sync::Arc;

use crate::analysis::clearance::squared;
use crate::solve::search::{Goal, Open, Search};
use crate::{Cell, Connectivity, Direction, Grid, Moves, Size, Solver};
use costs::Costs;
pub use edit::CellKind;
pub(crate) use obstacle::outcomes;
pub use obstacle::{Closure, Obstacle};
use walker::Walker;

/// A map with its rules of movement. A clone shares the cells, so it is cheap.
///
/// Every method treats a cell off the map as a wall, and a wall reaches nothing.
#[derive(Clone, Debug)]
pub struct Terrain {
    open: Arc<Grid>,
    hazards: Option<Arc<Hazards>>,
    clearance: Option<Arc<Margin>>,
    masked: Option<Arc<Grid>>,
    costs: Option<Arc<Costs>>,
    moves: Moves,
    edge: Edge,
}

/// What lies just outside a map, as far as a clearance goes. No walk leaves the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// Nothing to keep clear of.
    #[default]
    Open,
    /// A ring of walls.
    Wall,
}

impl Edge {
    /// The cells of `floor` whose squared distance from every wall is over `squared`.
    pub(crate) fn narrow(self, floor: Grid, squared: u64) -> Grid {
        match self {
            Self::Open => floor.beyond_walls(squared),
            Self::Wall => floor.beyond_walls(squared).without_border(squared.isqrt() as usize),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Hazards {
    cells: Grid,
    /// The open cells that can be walked on from.
    safe: Grid,
}

#[derive(Clone, Debug)]
struct Margin {
    walker: Walker,
    /// The cells that are not walls.
    floor: Grid,
}

/// Equal terrains allow the same walks, whatever closed a cell.
impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        self.open == other.open
            && self.hazards == other.hazards
            && self.costs() == other.costs()
            && self.moves() == other.moves()
    }
}

impl Eq for Terrain {}

impl Terrain {
    /// A map with these open cells, four moves and no hazards.
    pub fn new(open: Grid) -> Self {
        Self {
            open: Arc::new(open),
            hazards: None,
            clearance: None,
            masked: None,
            costs: None,
            moves: Moves::Four,
            edge: Edge::Open,
        }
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
        let cells = match self.hazards() {
            Some(earlier) => hazards.union(earlier),
            None => hazards,
        };
        let deadly = self
            .walker()
            .map_or_else(|| cells.clone(), |walker| walker.endangered_by(cells.clone()));
        let open = Arc::unwrap_or_clone(self.open).difference(&deadly);
        let safe = deadly.with_neighbours(Connectivity::Four).complement().intersection(&open);
        Self { open: Arc::new(open), hazards: Some(Arc::new(Hazards { cells, safe })), ..self }
    }

    /// The same map for a wider walker, in place of any earlier clearance or footprint: cells are closed as by
    /// [`Grid::with_clearance`]. The walls are remembered, so that an [`Obstacle`] can tell the two
    /// apart. A hazard is no wall.
    #[must_use]
    pub fn with_clearance(self, radius: f64) -> Self {
        self.remade(self.floor(), (radius > 0.0).then_some(Walker::Disc(radius)))
            .with_hazards_of(&self)
    }

    /// The same map for a walker that covers a rectangle, in place of any earlier clearance or footprint.
    ///
    /// Each cell in a question or an answer is then the walker's top left one. That is open if the whole rectangle
    /// is on the map, and covers no wall and no hazard; and a step costs what that one cell does.
    /// [`Self::set`] and [`Self::connect`] still name the cells of walls.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Solver, Terrain};
    /// let wall_with_a_door = |width| Grid::from_fn(Size::new(5, 3).unwrap(), |cell| cell.row != 2 || cell.col < width);
    /// let tank = |map| Terrain::new(map).with_footprint(Size::new(2, 2).unwrap());
    /// assert!(tank(wall_with_a_door(2)).reaches(Cell::new(0, 0), Cell::new(3, 1), Solver::Auto));
    /// assert!(!tank(wall_with_a_door(1)).reaches(Cell::new(0, 0), Cell::new(3, 1), Solver::Auto));
    /// ```
    #[must_use]
    pub fn with_footprint(self, size: Size) -> Self {
        self.remade(self.floor(), Some(Walker::Rectangle(size))).with_hazards_of(&self)
    }

    /// The rectangle that the walker covers, if one was given.
    pub fn footprint(&self) -> Option<Size> {
        match self.walker() {
            Some(Walker::Rectangle(size)) => Some(size),
            _ => None,
        }
    }

    /// The same map with `cells` closed for good: they count as walls, but no key opens them and no
    /// repair goes through them. A few passes over the words.
    ///
    /// # Panics
    /// If the sizes differ.
    #[must_use]
    pub fn with_mask(mut self, mut cells: Grid) -> Self {
        if let Some(earlier) = self.masked() {
            cells = cells.union(earlier);
        }
        let floor = self.floor().difference(&cells);
        if self.costs.as_ref().is_some_and(|costs| !costs.closed.is_empty()) {
            let costs = self.costs_mut();
            costs.closed = costs.closed.clone().difference(&cells);
        }
        self.masked = Some(Arc::new(cells));
        self.with_floor(floor).with_hazards_of(&self)
    }

    /// The same rules on another `floor`, which holds no masked cell. It has no hazards.
    pub(crate) fn with_floor(&self, floor: Grid) -> Self {
        self.remade(floor, self.walker())
    }

    fn remade(&self, floor: Grid, walker: Option<Walker>) -> Self {
        let mut terrain = Self { hazards: None, clearance: None, ..self.clone() };
        if let Some(walker) = walker {
            terrain.open = Arc::new(walker.room_on(floor.clone(), self.edge));
            terrain.clearance = Some(Arc::new(Margin { walker, floor }));
        } else {
            terrain.open = Arc::new(floor);
        }
        terrain
    }

    pub(crate) fn with_hazards_of(self, other: &Self) -> Self {
        match other.hazards() {
            Some(hazards) => self.with_hazards(hazards.clone()),
            None => self,
        }
    }

    /// The cells that a mask closes, if one was given.
    pub fn masked(&self) -> Option<&Grid> {
        self.masked.as_deref()
    }

    /// The same map with another edge, which any clearance then keeps away from.
    #[must_use]
    pub fn with_edge(self, edge: Edge) -> Self {
        let (radius, terrain) = (self.clearance(), Self { edge, ..self });
        if radius > 0.0 { terrain.with_clearance(radius) } else { terrain }
    }

    /// What lies just outside the map.
    pub const fn edge(&self) -> Edge {
        self.edge
    }

    /// The radius that is kept clear of walls, in cells.
    pub fn clearance(&self) -> f64 {
        match self.walker() {
            Some(Walker::Disc(radius)) => radius,
            _ => 0.0,
        }
    }

    pub(crate) fn walker(&self) -> Option<Walker> {
        self.clearance.as_ref().map(|margin| margin.walker)
    }

    /// The cells that are not walls, whatever the clearance and the hazards. One pass over the words.
    pub fn floor(&self) -> Grid {
        match (&self.clearance, self.hazards()) {
            (Some(clearance), _) => clearance.floor.clone(),
            (None, Some(hazards)) => match self.masked() {
                Some(masked) => self.open().clone().union(hazards).difference(masked),
                None => self.open().clone().union(hazards),
            },
            (None, None) => self.open().clone(),
        }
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
        self.hazards.as_ref().map_or(&self.open, |hazards| &hazards.safe)
    }

    /// The hazards, if any were given.
    pub fn hazards(&self) -> Option<&Grid> {
        self.hazards.as_ref().map(|hazards| &hazards.cells)
    }

    /// The steps allowed. A clearance of under one cell closes nothing, but it rules out the step
    /// between two walls that touch at a corner, and so makes eight moves octile.
    pub fn moves(&self) -> Moves {
        let radius = self.clearance();
        if radius > 0.0 && squared(radius) == 0 {
            self.moves.without_squeezing()
        } else {
            self.moves
        }
    }

    pub(crate) fn connectivity(&self) -> Connectivity {
        self.moves().connectivity()
    }

    /// The moves, whatever the clearance.
    pub const fn stated_moves(&self) -> Moves {
        self.moves
    }

    /// The cells that a walker on `cell` can step to. Constant time.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let steps =
            self.moves().directions().iter().filter(move |&&step| self.can_step(cell, step));
        steps.map(move |step| step.wrapping_step(cell))
    }

    pub(crate) fn can_step(&self, from: Cell, step: Direction) -> bool {
        let (to, safe) = (step.wrapping_step(from), self.safe());
        let cuts_a_corner = || {
            !safe.contains(Cell::new(from.row, to.col))
                || !safe.contains(Cell::new(to.row, from.col))
        };
        safe.contains(from)
            && self.open.contains(to)
            && !(step.is_diagonal() && self.moves() == Moves::Octile && cuts_a_corner())
    }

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

    pub(crate) fn reaches_any(&self, starts: &[Cell], targets: &Grid, solver: Solver) -> bool {
        if self.hazards.is_none() {
            return self.meets(starts, Goal::AnyOf(targets), solver);
        }
        // A few targets take fewer steps one by one than the whole map does at once.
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

    /// [`Self::reaches`], from whether two cells are in one region.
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

    /// The cells of which one must be walked through to end at the open cell `target`.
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
