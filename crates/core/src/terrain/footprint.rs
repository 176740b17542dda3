//! A walker that takes more room than one cell.
//!
//! In the terms of image processing, the cells where it fits are the floor eroded by its shape, and
//! the cells that it covers are its positions dilated by that shape.

use super::Edge;
use crate::analysis::clearance::squared;
use crate::grid::window::Window;
use crate::{Cell, Grid, Size};

/// What must be clear of walls round a walker's cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Footprint {
    /// The cells within this radius, which is over zero.
    Disc(f64),
    /// A rectangle that has the cell at its top left.
    Rectangle(Size),
}

impl Footprint {
    /// The positions at which the whole footprint is on `floor`: the floor, eroded.
    pub(super) fn erode(self, floor: Grid, edge: Edge) -> Grid {
        match self {
            Self::Disc(radius) => edge.erode(floor, squared(radius)),
            Self::Rectangle(size) => combine_shifts(floor, size, UP_LEFT, Grid::intersection),
        }
    }

    /// The positions at which the walker would cover one of `hazards`. A disc keeps clear only of
    /// walls, so for a disc these are just the hazards.
    pub(super) fn endangered_by(self, hazards: Grid) -> Grid {
        match self {
            Self::Disc(_) => hazards,
            Self::Rectangle(size) => combine_shifts(hazards, size, UP_LEFT, Grid::union),
        }
    }

    /// The cells that the footprint covers from any of `places`: those places, dilated.
    pub(crate) fn dilate(self, places: Grid) -> Grid {
        match self {
            Self::Disc(radius) => places.complement().eroded(squared(radius)).complement(),
            Self::Rectangle(size) => combine_shifts(places, size, DOWN_RIGHT, Grid::union),
        }
    }

    /// Whether a walker on `position` covers `cell`.
    pub(super) fn covers(self, position: Cell, cell: Cell) -> bool {
        match self {
            Self::Disc(radius) => {
                let (down, across) =
                    (position.row.abs_diff(cell.row), position.col.abs_diff(cell.col));
                (down as u64).pow(2) + (across as u64).pow(2) <= squared(radius)
            }
            Self::Rectangle(size) => {
                size.contains(Window { top_left: position, size }.to_local(cell))
            }
        }
    }

    /// The most rows or columns by which the footprint extends from the walker's own cell.
    pub(crate) fn reach(self) -> usize {
        match self {
            Self::Disc(radius) => squared(radius).isqrt().min(Size::MAX_SIDE as u64) as usize,
            Self::Rectangle(size) => size.rows().max(size.cols()) - 1,
        }
    }
}

/// The signs of a shift.
const UP_LEFT: isize = -1;
const DOWN_RIGHT: isize = 1;

/// Combines `cells` with a shifted copy for each offset within `size`. An intersection erodes the
/// set, and a union dilates it. Each pass doubles the number of offsets that are done: a width of 7
/// takes shifts by 1, 2 and 3.
fn combine_shifts(
    mut cells: Grid,
    size: Size,
    sign: isize,
    combine: fn(Grid, &Grid) -> Grid,
) -> Grid {
    for (length, down, right) in [(size.rows(), sign, 0), (size.cols(), 0, sign)] {
        let mut done = 1;
        while done < length {
            let more = done.min(length - done);
            cells = combine(shifted(&cells, down * more as isize, right * more as isize), &cells);
            done += more;
        }
    }
    cells
}

/// `cells`, moved by `down` rows and `right` columns. What moves off the map is lost.
fn shifted(cells: &Grid, down: isize, right: isize) -> Grid {
    let (size, mut moved) = (cells.size(), Grid::empty(cells.size()));
    let (words, bits) = (right.div_euclid(64), right.rem_euclid(64));
    for (row, out) in moved.words_mut().chunks_exact_mut(size.stride()).enumerate() {
        let Some(from) = row.checked_sub_signed(down).filter(|&from| from < size.rows()) else {
            continue;
        };
        let word =
            |index: isize| u128::from(cells.row(from).get(index as usize).copied().unwrap_or(0));
        for (index, out) in (0..).zip(out) {
            let pair = word(index - words) << 64 | word(index - words - 1);
            *out = (pair << bits >> 64) as u64;
        }
    }
    moved.clear_margin();
    moved
}

/// For each position on a map of `size`, the highest of `costs` that a rectangle there covers.
/// Each pass doubles the span that a maximum covers, first down the map and then along each row.
pub(super) fn highest_under(mut costs: Vec<u8>, size: Size, footprint: Size) -> Vec<u8> {
    let spread = |costs: &mut [u8], length: usize, pitch: usize| {
        let mut done = 1;
        while done < length {
            let more = done.min(length - done);
            for index in more * pitch..costs.len() {
                costs[index - more * pitch] = costs[index - more * pitch].max(costs[index]);
            }
            done += more;
        }
    };
    spread(&mut costs, footprint.rows(), size.cols());
    for row in costs.chunks_mut(size.cols()) {
        spread(row, footprint.cols(), 1);
    }
    costs
}
