//! Things as points. An object is turned into cells only when it is asked for.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridreach_core::{Cell, Moves, Size};
use gridreach_parse::{ErrorKind, ReadError, Result};

use super::outline::{Bounds, Offset, Outline};
use super::plane::Vector;
use crate::locate::location::{Area, Location, Run};

/// The most cells of tiles that points may pick.
const MAX_CELLS: usize = 1 << 22;

/// What the options' points pick, and all objects that have a name or a class.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Places {
    shapes: Vec<Shape>,
    by_term: BTreeMap<String, Picked>,
    cells: usize,
    /// Whether some objects are left out, since their files could not be read.
    pub is_incomplete: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Shape {
    label: String,
    outline: Outline,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Picked {
    cells: Vec<Cell>,
    shapes: Vec<usize>,
}

impl Places {
    pub(crate) fn new<'t>(terms: impl Iterator<Item = &'t String>) -> Self {
        Self {
            by_term: terms.map(|term| (term.clone(), Picked::default())).collect(),
            ..Self::default()
        }
    }

    /// Adds the cell of a tile that `term` picks.
    pub(crate) fn add_cell(&mut self, term: &str, cell: Cell) -> Result<()> {
        self.cells += 1;
        if self.cells > MAX_CELLS {
            let cause = format!("the points pick more tiles than the limit of {MAX_CELLS}");
            return Err(ReadError::new(ErrorKind::TooLarge, cause));
        }
        self.by_term.get_mut(term).expect("it is one of the terms").cells.push(cell);
        Ok(())
    }

    /// Adds an object or its collision shape, which `terms` pick.
    pub(crate) fn add_shape(&mut self, label: String, outline: Outline, terms: Vec<String>) {
        for term in terms {
            let shapes = &mut self.by_term.entry(term).or_default().shapes;
            if shapes.last() != Some(&self.shapes.len()) {
                shapes.push(self.shapes.len());
            }
        }
        self.shapes.push(Shape { label, outline });
    }

    pub(crate) fn sort(&mut self) {
        for picked in self.by_term.values_mut() {
            picked.cells.sort_unstable();
            picked.cells.dedup();
        }
    }

    /// Whether `term` picks anything. None, if it was not looked for.
    pub(crate) fn has(&self, term: &str) -> Option<bool> {
        let is_a_name = term.starts_with("object=") && !term.contains('*');
        match self.by_term.get(term) {
            _ if self.is_incomplete => None,
            Some(picked) => Some(!picked.cells.is_empty() || !picked.shapes.is_empty()),
            None => is_a_name.then_some(false),
        }
    }

    /// The tiles that `term` picks in reading order, and then its objects in the file's.
    pub(crate) fn locations(&self, term: &str, size: Size) -> impl Iterator<Item = Location> {
        let picked = self.by_term.get(term).into_iter();
        let cells = picked.clone().flat_map(|picked| &picked.cells).copied().map(Location::Cell);
        cells.chain(
            picked
                .flat_map(|picked| &picked.shapes)
                .map(move |&id| Location::Object(Arc::new(self.area(id, size)))),
        )
    }

    fn area(&self, id: usize, size: Size) -> Area {
        let Shape { label, outline } = &self.shapes[id];
        let (Vector { x, y }, mut runs) = (outline.centre(), Vec::new());
        outline.each_run(&Bounds::of(size), |row, cols| {
            runs.push(Run { row: row as u32, cols: cols.start as u32..cols.end as u32 });
        });
        // A point on the far edge of the map is in the last cell.
        let index = |at: f64, count: usize| {
            (0.0..=count as f64).contains(&at).then(|| (at as u32).min(count as u32 - 1))
        };
        if let (true, Some(row), Some(col)) =
            (runs.is_empty(), index(y, size.rows()), index(x, size.cols()))
        {
            runs.push(Run { row, cols: col..col + 1 });
        }
        runs.shrink_to_fit();
        Area { id, label: label.clone(), runs, x, y }
    }

    /// The cells that must be closed beside its own, if none of `moves` is to cross `area`.
    pub(crate) fn cut_by(&self, area: &Area, moves: Moves, size: Size) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.shapes[area.id].outline.each_cut(&Bounds::of(size), |cut| {
            let [nearer, further] =
                [cut.nearer, cut.further].map(|end| end.from(Offset::default(), size));
            if (moves == Moves::Eight || !cut.is_diagonal())
                && further.is_some_and(|further| !area.contains(further))
            {
                cells.extend(nearer);
            }
        });
        cells
    }
}
