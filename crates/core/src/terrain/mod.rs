//! A map with its rules of movement.
//!
//! The solvers know only open cells and walls, so hazards are translated here. A *safe* cell is an
//! open one that shares no side with a hazard. A walk goes over safe cells, and may then take one
//! last step to any open cell.

use std::sync::Arc;

use crate::{Connectivity, Grid, Moves, Size};
pub(crate) use block::Blocked;
use costs::Costs;
pub use edit::CellKind;
use footprint::Footprint;
pub(crate) use obstacle::outcomes;
pub use obstacle::{Closure, Obstacle};

/// A map with its rules of movement. A clone shares the cells, so it is cheap.
///
/// Every method treats a cell off the map as a wall, and a wall reaches nothing.
///
/// | To | Call |
/// |---|---|
/// | Make one | [`new`](Self::new), and then any of the `with_` methods |
/// | Ask who reaches what | [`reaches`](Self::reaches), [`try_reach`](Self::try_reach), [`regions`](Self::regions) |
/// | Find the way | [`route`](Self::route), [`distances`](Self::distances), [`router`](Self::router) |
/// | Change it | [`set`](Self::set), [`set_cost`](Self::set_cost) |
/// | Find what holds it together | [`connect`](Self::connect), [`chokepoints`](Self::chokepoints), [`widest`](Self::widest), [`unlock`](Self::unlock) |
#[derive(Clone, Debug)]
pub struct Terrain {
    open: Arc<Grid>,
    hazards: Option<Arc<Hazards>>,
    erosion: Option<Arc<Erosion>>,
    masked: Option<Arc<Grid>>,
    costs: Option<Arc<Costs>>,
    /// With both costs and a rectangular footprint: the highest cost under it, at each position.
    footprint_costs: Option<Arc<Vec<u8>>>,
    moves: Moves,
    edge: Edge,
}

/// Whether a clearance treats the outside of the map as a wall. Either way, no walk leaves the map.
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
    pub(crate) fn erode(self, floor: Grid, squared: u64) -> Grid {
        match self {
            Self::Open => floor.eroded(squared),
            Self::Wall => floor.eroded(squared).without_border(squared.isqrt() as usize),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Hazards {
    cells: Grid,
    /// The open cells that can be walked on from.
    safe: Grid,
}

/// The footprint of a wide walker, and the floor before it was eroded by that footprint.
#[derive(Clone, Debug)]
struct Erosion {
    shape: Footprint,
    /// The cells that are not walls.
    floor: Grid,
}

/// Two terrains are equal if they have the same open cells, hazards, costs and moves. It does not
/// matter whether a wall, a mask or a clearance closed a cell. A terrain that was never given costs
/// or hazards differs from one that was, even if those have no effect.
impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        self.open == other.open
            && self.hazards == other.hazards
            && self.costs() == other.costs()
            && self.step_costs() == other.step_costs()
            && self.moves() == other.moves()
    }
}

impl Eq for Terrain {}

/// # Making one
impl Terrain {
    /// A map with these open cells, four moves and no hazards.
    pub fn new(open: Grid) -> Self {
        Self {
            open: Arc::new(open),
            hazards: None,
            erosion: None,
            masked: None,
            costs: None,
            footprint_costs: None,
            moves: Moves::Four,
            edge: Edge::Open,
        }
    }

    /// Sets the steps that a walker may take.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Adds hazards to any that the map has. A hazard is never entered. A cell that shares a side
    /// with one gives a warning: it can be entered, but not walked on from. A few passes over the
    /// words.
    ///
    /// # Panics
    /// If the sizes differ.
    #[must_use]
    pub fn with_hazards(self, hazards: Grid) -> Self {
        let cells = match self.hazards() {
            Some(earlier) => hazards.union(earlier),
            None => hazards,
        };
        let deadly =
            self.shape().map_or_else(|| cells.clone(), |shape| shape.endangered_by(cells.clone()));
        let open = Arc::unwrap_or_clone(self.open).difference(&deadly);
        let safe = deadly.with_neighbours(Connectivity::Four).complement().intersection(&open);
        Self { open: Arc::new(open), hazards: Some(Arc::new(Hazards { cells, safe })), ..self }
    }

    /// Makes the walker keep `radius` cells clear of walls, replacing any earlier clearance or
    /// footprint. Cells are closed as by [`Grid::with_clearance`]. The walls are remembered, so
    /// that an [`Obstacle`] can tell a wall from a cell that is too near one. No clearance is kept
    /// from hazards.
    #[must_use]
    pub fn with_clearance(self, radius: f64) -> Self {
        self.with_floor_and_shape(self.floor(), (radius > 0.0).then_some(Footprint::Disc(radius)))
            .with_hazards_of(&self)
            .with_footprint_costs()
    }

    /// Makes the walker cover a rectangle of `size`, replacing any earlier clearance or footprint.
    ///
    /// Each cell in a question or an answer is then the walker's top left one. That is open if the
    /// whole rectangle is on the map, and covers no wall and no hazard. A step costs as much as the
    /// costliest cell that the rectangle covers after the step.
    /// [`Self::set`] and [`Self::connect`] still name the cells of walls.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Solver, Terrain};
    /// let size = Size::new(5, 3).unwrap();
    /// let wall_with_a_door = |width| Grid::from_fn(size, |cell| cell.row != 2 || cell.col < width);
    /// let tank = |map| Terrain::new(map).with_footprint(Size::new(2, 2).unwrap());
    /// assert!(tank(wall_with_a_door(2)).reaches(Cell::new(0, 0), Cell::new(3, 1), Solver::Auto));
    /// assert!(!tank(wall_with_a_door(1)).reaches(Cell::new(0, 0), Cell::new(3, 1), Solver::Auto));
    /// ```
    #[must_use]
    pub fn with_footprint(self, size: Size) -> Self {
        self.with_floor_and_shape(self.floor(), Some(Footprint::Rectangle(size)))
            .with_hazards_of(&self)
            .with_footprint_costs()
    }

    /// Closes `cells` permanently: they count as walls, but no key opens them and no repair goes
    /// through them. A few passes over the words.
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

    /// A terrain with these rules and no hazards, on another `floor` that holds no masked cell.
    pub(crate) fn with_floor(&self, floor: Grid) -> Self {
        self.with_floor_and_shape(floor, self.shape())
    }

    fn with_floor_and_shape(&self, floor: Grid, shape: Option<Footprint>) -> Self {
        let mut terrain = Self { hazards: None, erosion: None, ..self.clone() };
        if let Some(shape) = shape {
            terrain.open = Arc::new(shape.erode(floor.clone(), self.edge));
            terrain.erosion = Some(Arc::new(Erosion { shape, floor }));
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

    /// Sets whether a clearance keeps away from the edge of the map, as it does from walls.
    #[must_use]
    pub fn with_edge(self, edge: Edge) -> Self {
        let (radius, terrain) = (self.clearance(), Self { edge, ..self });
        if radius > 0.0 { terrain.with_clearance(radius) } else { terrain }
    }
}

// Rustdoc lists the methods in the order of these modules. The blank lines stop rustfmt from
// sorting them.
mod costs;

mod walks;

mod obstacle;

mod edit;

mod parts;

mod block;
mod footprint;
