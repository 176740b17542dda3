//! Shortest routes.
//!
//! Neighbours are at most one step apart in distance, so the distance modulo three is enough to
//! find the way back. That is two bits a cell:
//!
//! ```text
//!  distance  0 1 2 3 4 5
//!  mark      1 2 3 1 2 3    from a 1, step back to a 3; 0 is a cell that was not walked on from
//! ```

use crate::bfs::Bfs;
use crate::{Cell, Direction, Grid, Terrain};

/// A walk from one cell to another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    start: Cell,
    end: Cell,
    steps: Vec<Direction>,
}

impl Route {
    /// The first cell.
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// The last cell.
    pub const fn end(&self) -> Cell {
        self.end
    }

    /// The steps, of which there are none if the walk ends where it starts.
    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    /// The cells on the way, with both ends.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(self.start), move |&cell| {
            Some(steps.next()?.wrapping_step(cell))
        })
    }
}

impl Terrain {
    /// A shortest route from `from` to `to`, if there is one. Linear time.
    pub fn route(&self, from: Cell, to: Cell) -> Option<Route> {
        self.route_to_any(&[from], &Grid::from_cells(self.size(), self.open_among(&[to])))
    }

    /// A shortest route from any of `starts` to any of `targets`, if there is one. Linear time.
    ///
    /// # Panics
    /// If `targets` differs from the map in size.
    pub fn route_to_any(&self, starts: &[Cell], targets: &Grid) -> Option<Route> {
        assert_eq!(self.size(), targets.size(), "the grids differ in size");
        let mut bfs = Bfs::new(self, starts);
        let padding = bfs.padding;
        let targets = padding.copy(targets);
        let mut marks = vec![0_u8; padding.indexes() / 4];
        let mark = |distance: usize| (distance % 3) as u8 + 1;

        let mut distance = 0;
        let end = 'search: loop {
            bfs.frontier().first()?;
            for &index in bfs.frontier() {
                if targets.contains(index) {
                    break 'search index;
                }
                if bfs.can_leave(index) {
                    marks[index / 4] |= mark(distance) << (index % 4 * 2);
                }
            }
            bfs.advance();
            distance += 1;
        };

        let mut index = end;
        let mut steps = vec![Direction::Up; distance];
        for (distance, step) in steps.iter_mut().enumerate().rev() {
            let before = |direction| index.wrapping_sub_signed(padding.offset(direction));
            *step = self.moves().directions().iter().copied().find(|&direction| {
                let before = before(direction);
                marks[before / 4] >> (before % 4 * 2) & 3 == mark(distance)
            })?;
            index = before(*step);
        }
        Some(Route { start: padding.cell(index), end: padding.cell(end), steps })
    }
}
