//! The tiles and objects of a Tiled map that serve as points, such as starts, targets and doors. An
//! object is rasterised only when its cells are asked for.
//!
//! A *term* is the text of one Tiled selector, such as `class=coin`.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridreach_core::{Cell, DoorPart, Moves, Size};
use gridreach_parse::{ErrorKind, ReadError, Result};

use super::outline::{Bounds, Outline};
use super::plane::Vector;
use crate::locate::location::{Area, Location, Run};
use crate::select::selector::{Role, Selector};

/// The most cells that all points together may match as tiles or lock as doors.
const MAX_CELLS: usize = 1 << 22;

/// What each point in the options matches, and all objects that have a name or a class.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Places {
    shapes: Vec<Shape>,
    by_term: BTreeMap<String, Matches>,
    cells: usize,
    /// Whether some objects are left out, since their files could not be read.
    pub is_incomplete: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Shape {
    object: usize,
    label: String,
    outline: Outline,
}

/// What one term matches: the cells of tiles, and indexes into `Places::shapes`.
#[derive(Clone, Debug, Default, PartialEq)]
struct Matches {
    cells: Vec<Cell>,
    shapes: Vec<usize>,
    /// The cells that it locks, if the options name it as a door.
    door: Option<Vec<(DoorPart, Locking)>>,
}

/// Why a door locks a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Locking {
    /// The door covers this cell.
    Covered,
    /// The door is thin, and cuts a step from this cell.
    Cut,
    /// The door is thin, and cuts a diagonal step from this cell. That matters only with eight
    /// moves.
    CutDiagonally,
}

impl Places {
    /// Starts an empty list of matches for each point among `selectors`.
    pub(crate) fn new(selectors: &[Selector]) -> Self {
        let mut places = Self::default();
        for selector in selectors {
            let Some(term) = selector.mark().and_then(|mark| mark.term.clone()) else { continue };
            let picked = places.by_term.entry(term).or_default();
            if let Role::Door(_) = selector.role {
                picked.door = Some(Vec::new());
            }
        }
        places
    }

    /// Adds the cell of a tile that `term` matches.
    pub(crate) fn add_cell(&mut self, term: &str, cell: Cell) -> Result<()> {
        self.reserve_matches(term, 1)?.cells.push(cell);
        Ok(())
    }

    /// Adds the cells that are `locked` by the door with the number `door`, which `term` matches.
    pub(crate) fn add_door(
        &mut self,
        term: &str,
        door: usize,
        locked: &[(Cell, Locking)],
    ) -> Result<()> {
        let parts = locked.iter().map(|&(cell, locking)| (DoorPart { cell, door }, locking));
        self.reserve_matches(term, locked.len())?.door.get_or_insert_default().extend(parts);
        Ok(())
    }

    /// The matches of `term`, after counting `cells` more cells against the limit.
    fn reserve_matches(&mut self, term: &str, cells: usize) -> Result<&mut Matches> {
        self.cells += cells;
        if self.cells > MAX_CELLS {
            let cause = format!("the points match more tiles than the limit of {MAX_CELLS}");
            return Err(ReadError::new(ErrorKind::TooLarge, cause));
        }
        Ok(self.by_term.get_mut(term).expect("it is one of the terms"))
    }

    /// Adds the object with the number `object`, or one of its collision shapes, as a match for
    /// each of `terms`.
    pub(crate) fn add_shape(
        &mut self,
        object: usize,
        label: String,
        outline: Outline,
        terms: Vec<String>,
    ) {
        for term in terms {
            let shapes = &mut self.by_term.entry(term).or_default().shapes;
            if shapes.last() != Some(&self.shapes.len()) {
                shapes.push(self.shapes.len());
            }
        }
        self.shapes.push(Shape { object, label, outline });
    }

    /// Sorts the matched cells, and drops each cell of a door for which `can_open` is false.
    pub(crate) fn finish(&mut self, can_open: impl Fn(Cell, Locking) -> bool) {
        for picked in self.by_term.values_mut() {
            if let Some(parts) = &mut picked.door {
                parts.retain(|&(part, locking)| can_open(part.cell, locking));
            }
            picked.cells.sort_unstable();
            picked.cells.dedup();
        }
    }

    /// Whether `term` matches anything. `None` if it was not looked for, or if some objects could
    /// not be read.
    pub(crate) fn has(&self, term: &str) -> Option<bool> {
        let is_a_name = term.starts_with("object=") && !term.contains('*');
        match self.by_term.get(term) {
            _ if self.is_incomplete => None,
            Some(picked) => Some(!picked.cells.is_empty() || !picked.shapes.is_empty()),
            None => is_a_name.then_some(false),
        }
    }

    /// The tiles that `term` matches, in reading order, and then its objects, in the order of the
    /// file.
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
        let Shape { object, ref label, ref outline } = self.shapes[id];
        let (Vector { x, y }, mut runs) = (outline.centre(), Vec::new());
        outline.each_run(&Bounds::of(size), |row, cols| {
            runs.push(Run { row: row as u32, cols: cols.start as u32..cols.end as u32 });
        });
        let is_small = runs.is_empty();
        if let Some(Cell { row, col }) = outline.centre_cell(size).filter(|_| is_small) {
            runs.push(Run { row: row as u32, cols: col as u32..col as u32 + 1 });
        }
        runs.shrink_to_fit();
        Area { id, object, is_small, label: label.clone(), runs, x, y }
    }

    /// The cells that the doors of `term` lock, so that none of `moves` crosses them. `None` if the
    /// options do not name `term` as a door.
    pub(crate) fn door_parts(&self, term: &str, moves: Moves) -> Option<Vec<DoorPart>> {
        let parts = self.by_term.get(term)?.door.as_ref()?.iter();
        let needed = parts
            .filter(|(_, locking)| moves == Moves::Eight || *locking != Locking::CutDiagonally);
        Some(needed.map(|&(part, _)| part).collect())
    }
}
