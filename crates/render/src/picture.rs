//! What to draw, apart from how.

use gridreach_core::{Cell, Grid, Route, Size};

use crate::Ink;

/// A map with layers on it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) size: Size,
    /// In order of ink, and none of them empty.
    pub(crate) layers: Vec<Layer>,
    pub(crate) route: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub ink: Ink,
    pub label: String,
    pub cells: Grid,
}

/// A line of the legend.
#[derive(Clone)]
pub(crate) struct Key {
    pub ink: Ink,
    pub label: String,
}

impl Picture {
    /// The walls and the floor of a map.
    pub fn new(open: &Grid) -> Self {
        let blank = Self { size: open.size(), layers: Vec::new(), route: Vec::new() };
        blank.with(Ink::Floor, "floor", open.clone()).with(
            Ink::Wall,
            "wall",
            open.clone().complement(),
        )
    }

    /// The same with `cells` drawn in `ink`, in place of any layer of that ink. `label` names them in
    /// the legend, where anything but printable ASCII becomes `?`.
    ///
    /// # Panics
    /// If `cells` differs from the map in size.
    #[must_use]
    pub fn with(mut self, ink: Ink, label: &str, cells: Grid) -> Self {
        assert_eq!(self.size, cells.size(), "the grids differ in size");
        let label = label.replace(|c| !matches!(c, ' '..='~'), "?");
        self.layers.retain(|layer| layer.ink != ink);
        if !cells.is_empty() {
            self.layers.push(Layer { ink, label, cells });
            self.layers.sort_by_key(|layer| layer.ink);
        }
        self
    }

    /// [`Self::with`], for a list of cells.
    #[must_use]
    pub fn with_cells(self, ink: Ink, label: &str, cells: &[Cell]) -> Self {
        let cells = Grid::from_cells(self.size, cells.iter().copied());
        self.with(ink, label, cells)
    }

    /// The same with a route.
    #[must_use]
    pub fn with_route(self, route: &Route) -> Self {
        let route: Vec<Cell> = route.cells().collect();
        let picture = self.with_cells(Ink::Route, "route", &route);
        Self { route, ..picture }
    }

    /// The ink that fills `cell`, under any route or mark.
    pub(crate) fn area_at(&self, cell: Cell) -> Ink {
        let top =
            self.layers.iter().rfind(|layer| layer.ink.is_area() && layer.cells.contains(cell));
        top.map_or(Ink::Floor, |layer| layer.ink)
    }

    /// The cells of the block of `rows` by `cols` whose top left is `first`, as far as the map goes.
    pub(crate) fn block(
        &self,
        first: Cell,
        rows: usize,
        cols: usize,
    ) -> impl Iterator<Item = Cell> {
        let cols = first.col..self.size.cols().min(first.col + cols);
        let rows = first.row..self.size.rows().min(first.row + rows);
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// The layers that are not wholly painted over, the most important first.
    pub(crate) fn legend(&self) -> Vec<Key> {
        let mut painted = Grid::empty(self.size);
        let mut keys = Vec::new();
        for &Layer { ink, ref label, ref cells } in self.layers.iter().rev() {
            keys.extend(cells.first_outside(&painted).map(|_| Key { ink, label: label.clone() }));
            if ink.is_area() {
                painted = painted.union(cells);
            }
        }
        keys
    }
}
