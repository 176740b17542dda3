//! Between Python's values and the library's.

use std::fmt::Display;

use gridreach::{Cell, Grid, Moves, Region, Size, Terrain};
use numpy::ndarray::{Array2, ArrayView2};
use numpy::{IntoPyArray, PyArray2, PyReadonlyArray2, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::run::detached;

/// A row and a column.
pub(crate) type Position = [usize; 2];
/// A table with a row for each cell or region.
pub(crate) type Table<'py> = Bound<'py, PyArray2<i64>>;

pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) const fn cell([row, col]: Position) -> Cell {
    Cell::new(row, col)
}

/// [`Moves`], from their name.
#[derive(Clone, Copy)]
pub(crate) struct NamedMoves(pub Moves);

impl FromPyObject<'_, '_> for NamedMoves {
    type Error = PyErr;

    fn extract(name: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        name.extract::<String>()?.parse().map(Self).map_err(value_error)
    }
}

pub(crate) fn to_cells(positions: Vec<Position>) -> Vec<Cell> {
    positions.into_iter().map(cell).collect()
}

/// A byte for each cell, in the caller's own memory.
#[derive(Clone, Copy)]
pub(crate) struct Mask<'a> {
    pub size: Size,
    pub bytes: ArrayView2<'a, u8>,
}

impl<'a> Mask<'a> {
    pub(crate) fn of(array: &'a PyReadonlyArray2<u8>) -> PyResult<Self> {
        Ok(Self {
            size: Size::new(array.shape()[0], array.shape()[1]).map_err(value_error)?,
            bytes: array.as_array(),
        })
    }

    pub(crate) fn grid(self) -> Grid {
        match self.bytes.as_slice() {
            Some(bytes) => Grid::from_bytes(self.size, bytes),
            None => Grid::from_fn(self.size, |cell| self.bytes[[cell.row, cell.col]] != 0),
        }
    }

    pub(crate) fn terrain(self, moves: NamedMoves) -> Terrain {
        Terrain::new(self.grid()).with_moves(moves.0)
    }

    /// The same, with a cost for each cell if there are any.
    pub(crate) fn terrain_with(self, moves: NamedMoves, costs: Option<&[u8]>) -> Terrain {
        match costs {
            Some(costs) => self.terrain(moves).with_costs(costs.to_vec()),
            None => self.terrain(moves),
        }
    }
}

/// Runs `work` on `mask` without the GIL.
pub(crate) fn with_mask<T: Send>(
    mask: &PyReadonlyArray2<u8>,
    work: impl FnOnce(Mask) -> T + Send,
) -> PyResult<T> {
    let view = Mask::of(mask)?;
    detached(mask.py(), Some(view.size), || work(view))
}

/// Writes the cells that `work` makes of `mask` to `out`.
pub(crate) fn write_cells(
    mask: &PyReadonlyArray2<u8>,
    mut out: PyReadwriteArray2<u8>,
    work: impl FnOnce(Mask) -> Grid + Send,
) -> PyResult<()> {
    let out = out.as_slice_mut()?;
    with_mask(mask, |mask| work(mask).write_bytes(out))
}

pub(crate) fn table<const WIDTH: usize>(
    py: Python,
    rows: impl IntoIterator<Item = [usize; WIDTH]>,
) -> Table {
    let rows: Vec<[i64; WIDTH]> =
        rows.into_iter().map(|row| row.map(|number| number as i64)).collect();
    Array2::from_shape_vec([rows.len(), WIDTH], rows.into_flattened())
        .expect("the rows are whole")
        .into_pyarray(py)
}

/// The area, and then top, left, bottom and right as for a slice.
pub(crate) fn area_and_box(region: &Region) -> [usize; 5] {
    let (first, last) = (region.top_left(), region.bottom_right());
    [region.area() as usize, first.row, first.col, last.row + 1, last.col + 1]
}

pub(crate) fn cells(py: Python, cells: impl IntoIterator<Item = Cell>) -> Table {
    table(py, cells.into_iter().map(|cell| [cell.row, cell.col]))
}
