//! The widest walker that can get from one place to another, and its route.
//!
//! A wider clearance only ever closes more cells. So the least radius that separates two places is
//! found by doubling it and then bisecting. The search is over squared radii, which are whole
//! numbers between cells, so the result is exact.

use crate::{Cell, Edge, Grid, Route, Solver, Terrain};

/// The route that keeps furthest from the walls.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Widest {
    /// A shortest route among those that keep furthest from the walls.
    pub route: Route,
    /// Where it comes nearest to a wall; none, if there are no walls.
    pub bottleneck: Option<Bottleneck>,
}

/// What limits the size of a walker.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bottleneck {
    /// A cell of the route, or beside one of its octile diagonals.
    pub cell: Cell,
    /// Its distance from the nearest wall: the least clearance that leaves no way.
    pub radius: f64,
    /// What kind of place it is.
    pub limit: Limit,
    /// For a gap with a wall on either side, the free space between those two, in cells.
    pub width: Option<f64>,
}

/// The kind of a [`Bottleneck`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The start's own distance from a wall.
    Start,
    /// A gap on the way.
    Gap,
    /// The end's own distance from a wall.
    End,
}

impl Terrain {
    /// The route from any of `starts` to any of `ends` that keeps furthest from the walls, if there
    /// is a route. Only the walls and the edge count, and not hazards, a clearance or a footprint:
    /// the answer is the radius of a round walker. Linear time, times the logarithm of the radius.
    ///
    /// ```
    /// # use gridreach_core::{Cell, Grid, Size, Terrain};
    /// let gap = Grid::from_fn(Size::new(5, 9)?, |cell| cell.col != 4 || cell.row % 4 != 0);
    /// let widest = Terrain::new(gap).widest(&[Cell::new(2, 0)], &[Cell::new(2, 8)]).unwrap();
    /// assert_eq!(widest.bottleneck.map(|at| (at.cell, at.radius)), Some((Cell::new(2, 4), 2.0)));
    /// # Ok::<(), gridreach_core::SizeError>(())
    /// ```
    pub fn widest(&self, starts: &[Cell], ends: &[Cell]) -> Option<Widest> {
        let floor = self.floor();
        let targets =
            Grid::from_cells(self.size(), ends.iter().copied().filter(|&end| floor.contains(end)));
        let narrowed = |squared| {
            // However thin, a walker does not fit between two walls that touch at a corner.
            let moves = if squared == 0 {
                self.stated_moves().without_squeezing()
            } else {
                self.stated_moves()
            };
            Self::new(self.edge().erode(floor.clone(), squared)).with_moves(moves)
        };
        let passes = |terrain: &Self| match (starts, ends) {
            (&[from], &[to]) => terrain.reaches(from, to, Solver::Auto),
            _ => terrain.reaches_any(starts, &targets, Solver::Auto),
        };
        let mut wide = Some(narrowed(0)).filter(passes)?;
        if self.edge() == Edge::Open && floor.count() == self.size().area() {
            let route = wide.with_moves(self.stated_moves()).route_to_any(starts, &targets)?;
            return Some(Widest { route, bottleneck: None });
        }

        // A walker passes at `low`, and not at `high`.
        let (mut low, mut high) = (0_u64, None);
        let (squared, blocked) = loop {
            let trial = match high {
                None => (4 * low).max(1),
                Some((high, blocked)) if high == low + 1 => break (high, blocked),
                Some((high, _)) => low.midpoint(high),
            };
            let terrain = narrowed(trial);
            if passes(&terrain) {
                (low, wide) = (trial, terrain);
            } else {
                high = Some((trial, terrain));
            }
        };
        let route = wide.route_to_any(starts, &targets)?;
        let (cell, limit) = if !blocked.open().contains(route.start()) {
            (route.start(), Limit::Start)
        } else if !blocked.open().contains(route.end()) {
            (route.end(), Limit::End)
        } else {
            // The route may graze other walls, but it leaves the start's side for good only here.
            let near_side = blocked.reached(starts, Solver::Auto);
            let cells: Vec<Cell> = route.cells().collect();
            let last_near = cells.iter().rposition(|&cell| near_side.contains(cell))?;
            // An octile diagonal is stopped by a cell beside it too.
            let (near, next) = (cells[last_near], cells[last_near + 1]);
            let passed = [next, Cell::new(near.row, next.col), Cell::new(next.row, near.col)];
            (passed.into_iter().find(|&cell| !blocked.open().contains(cell))?, Limit::Gap)
        };
        let radius = (squared as f64).sqrt();
        let width = if limit == Limit::Gap { self.gap_width(&floor, cell, radius) } else { None };
        Some(Widest { route, bottleneck: Some(Bottleneck { cell, radius, limit, width }) })
    }
}
