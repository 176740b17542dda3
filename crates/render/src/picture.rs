//! What a picture shows, whatever format it is then drawn in.

use std::borrow::Cow;
use std::ops::Range;

use gridreach_core::{Cell, Distances, Grid, Route, Size};

use crate::Ink;

/// A map with layers on it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) size: Size,
    /// Sorted by ink, which is the order of drawing. A layer with no cells is not added.
    pub(crate) layers: Vec<InkLayer>,
    pub(crate) route: Vec<Cell>,
    /// The side of a cell in metres.
    pub(crate) resolution: Option<f64>,
    /// Where the picture's top left cell is on the whole map. It is not zero if the map is cropped.
    pub(crate) first: Cell,
    /// The text that says which rows and columns are shown, if not all are.
    pub(crate) caption: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct InkLayer {
    pub ink: Ink,
    pub label: String,
    pub cells: Grid,
}

/// An entry in the legend.
#[derive(Clone)]
pub(crate) struct LegendEntry {
    pub ink: Ink,
    pub label: String,
}

impl Picture {
    /// The walls and the floor of a map.
    pub fn new(open: &Grid) -> Self {
        let blank = Self {
            size: open.size(),
            layers: Vec::new(),
            route: Vec::new(),
            resolution: None,
            first: Cell::default(),
            caption: None,
        };
        blank.with(Ink::Floor, "floor", open.clone()).with(
            Ink::Wall,
            "wall",
            open.clone().complement(),
        )
    }

    /// Draws `cells` in `ink`, in place of any layer of that ink. `label` names them in the legend,
    /// where anything but printable ASCII becomes `?`.
    ///
    /// # Panics
    /// If `cells` differs from the map in size.
    #[must_use]
    pub fn with(mut self, ink: Ink, label: &str, cells: Grid) -> Self {
        assert_eq!(self.size, cells.size(), "the grids differ in size");
        let label = label.replace(|c| !matches!(c, ' '..='~'), "?");
        self.layers.retain(|layer| layer.ink != ink);
        if !cells.is_empty() {
            self.layers.push(InkLayer { ink, label, cells });
            self.layers.sort_by_key(|layer| layer.ink);
        }
        self
    }

    /// Like [`Self::with`], but takes a list of cells.
    #[must_use]
    pub fn with_cells(self, ink: Ink, label: &str, cells: &[Cell]) -> Self {
        let cells = Grid::from_cells(self.size, cells.iter().copied());
        self.with(ink, label, cells)
    }

    /// Adds a route, in place of any earlier one.
    #[must_use]
    pub fn with_route(self, route: &Route) -> Self {
        let route: Vec<Cell> = route.cells().collect();
        let picture = self.with_cells(Ink::Route, "route", &route);
        Self { route, ..picture }
    }

    /// Adds a heat map of `distances`.
    #[must_use]
    pub fn with_distances(mut self, distances: &Distances) -> Self {
        let Some(most) = distances.furthest().and_then(|cell| distances.cost_to(cell)) else {
            return self;
        };
        let (most, unit) = (most as u64, if distances.counts_steps() { "steps" } else { "away" });
        let span = most / u64::from(Ink::BANDS) + 1;
        let mut bands = vec![Grid::empty(self.size); Ink::BANDS.into()];
        for cell in self.size.cells() {
            if let Some(cost) = distances.cost_to(cell) {
                bands[(cost as u64 / span) as usize].insert(cell);
            }
        }
        for (band, cells) in (0..).zip(bands) {
            let first = u64::from(band) * span;
            let last = most.min(first + span - 1);
            let label = if first < last {
                format!("{first}-{last} {unit}")
            } else {
                format!("{first} {unit}")
            };
            self = self.with(Ink::Distance(band), &label, cells);
        }
        self
    }

    /// Adds a scale bar, given the side of a cell in metres.
    #[must_use]
    pub fn with_resolution(self, metres: f64) -> Self {
        Self { resolution: Some(metres), ..self }
    }

    /// The picture with its border of unknown cells cut down to a small margin, if that removes at
    /// least a third of it.
    pub(crate) fn cropped(&self) -> Cow<'_, Self> {
        let Some(unknown) = self.layers.iter().find(|layer| layer.ink == Ink::Unknown) else {
            return Cow::Borrowed(self);
        };
        let on_top = self.layers.iter().filter(|layer| layer.ink > Ink::Unknown);
        let known = on_top
            .fold(unknown.cells.clone().complement(), |known, layer| known.union(&layer.cells));
        let extent = |along: fn(Cell) -> usize, length: usize| {
            let (first, last) = (known.cells().map(along).min()?, known.cells().map(along).max()?);
            let margin = (last - first) / 20 + 2;
            Some(first.saturating_sub(margin)..length.min(last + margin + 1))
        };
        let window = extent(|cell| cell.row, self.size.rows())
            .zip(extent(|cell| cell.col, self.size.cols()));
        let Some((rows, cols)) = window
            .filter(|(rows, cols)| 3 * (rows.len() * cols.len()) as u64 <= 2 * self.size.area())
        else {
            return Cow::Borrowed(self);
        };
        Cow::Owned(self.part(rows, cols))
    }

    /// The picture cut to `rows` and `cols`, with a caption that names them. They must be on the
    /// map.
    pub(crate) fn part(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let size = Size::new(rows.len(), cols.len()).expect("a part has a cell");
        let crop = |layer: &InkLayer| InkLayer {
            cells: Grid::from_fn(size, |cell| {
                layer.cells.contains(Cell::new(rows.start + cell.row, cols.start + cell.col))
            }),
            ink: layer.ink,
            label: layer.label.clone(),
        };
        Self {
            size,
            layers: self.layers.iter().map(crop).collect(),
            route: self
                .route
                .iter()
                .map(|cell| Cell::new(cell.row - rows.start, cell.col - cols.start))
                .collect(),
            resolution: self.resolution,
            first: Cell::new(rows.start, cols.start),
            caption: Some(format!(
                "rows {}-{}, cols {}-{}",
                rows.start + 1,
                rows.end,
                cols.start + 1,
                cols.end
            )),
        }
    }

    /// The ink that fills `cell`, under any route or mark.
    pub(crate) fn area_at(&self, cell: Cell) -> Ink {
        let top =
            self.layers.iter().rfind(|layer| layer.ink.is_area() && layer.cells.contains(cell));
        top.map_or(Ink::Floor, |layer| layer.ink)
    }

    /// The cells of the block of `rows` by `cols` whose top left is `first`, clipped to the map.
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

    /// An entry for each layer that is not wholly painted over, the topmost first.
    pub(crate) fn legend(&self) -> Vec<LegendEntry> {
        let mut painted = Grid::empty(self.size);
        let mut keys = Vec::new();
        for &InkLayer { ink, ref label, ref cells } in self.layers.iter().rev() {
            keys.extend(
                cells.first_outside(&painted).map(|_| LegendEntry { ink, label: label.clone() }),
            );
            if ink.is_area() {
                painted = painted.union(cells);
            }
        }
        // A heat map reads from near to far.
        let bands = keys
            .chunk_by_mut(|a, b| matches!((a.ink, b.ink), (Ink::Distance(_), Ink::Distance(_))));
        bands.for_each(<[LegendEntry]>::reverse);
        keys
    }
}
