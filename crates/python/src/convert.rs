//! Between Python's values and the library's.

use std::fmt::Display;

use gridreach::{Cell, Grid, Moves, Region, Route, Size, Terrain};
use numpy::ndarray::ArrayView2;
use numpy::{
    Element, PyArray2, PyArrayMethods, PyReadonlyArray2, PyReadwriteArray2, PyUntypedArrayMethods,
    dtype,
};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::run::detached;

/// A row and a column.
pub(crate) type Position = [usize; 2];
/// An array with a byte for each cell.
pub(crate) type Bytes<'py> = Bound<'py, PyArray2<u8>>;
/// A table with a row for each cell or region.
pub(crate) type Table<'py> = Bound<'py, PyArray2<i64>>;

pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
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

/// A table with a row for each cell. Python has checked that they are on the map.
pub(crate) struct CellList(pub Vec<Cell>);

impl FromPyObject<'_, '_> for CellList {
    type Error = PyErr;

    fn extract(table: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let table: PyReadonlyArray2<usize> = table.extract()?;
        let (positions, _) = table.as_slice()?.as_chunks::<2>();
        let mut cells = Vec::new();
        cells.try_reserve_exact(positions.len()).map_err(|_| PyMemoryError::new_err(()))?;
        cells.extend(positions.iter().copied().map(Cell::from));
        Ok(Self(cells))
    }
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
}

/// The rules of a walk, from a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Rules<'py> {
    moves: NamedMoves,
    costs: Option<PyReadonlyArray2<'py, u8>>,
    footprint: Option<[usize; 2]>,
}

/// Runs `work` on the terrain that `mask` and `rules` make, without the GIL.
pub(crate) fn with_terrain<T: Send>(
    mask: &PyReadonlyArray2<u8>,
    Rules { moves, costs, footprint }: Rules,
    work: impl FnOnce(Terrain) -> T + Send,
) -> PyResult<T> {
    let costs = costs.as_ref().map(PyReadonlyArray2::as_slice).transpose()?;
    let footprint =
        footprint.map(|[rows, cols]| Size::new(rows, cols)).transpose().map_err(value_error)?;
    with_mask(mask, |mask| {
        let mut terrain = mask.terrain(moves);
        if let Some(costs) = costs {
            terrain = terrain.with_costs(costs.to_vec());
        }
        if let Some(size) = footprint {
            terrain = terrain.with_footprint(size);
        }
        work(terrain)
    })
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

/// NumPy makes the array, so that too little memory is its own `MemoryError`.
fn empty<T: Element>(py: Python, rows: usize, cols: usize) -> PyResult<Bound<PyArray2<T>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let array = EMPTY.import(py, "numpy", "empty")?.call1(((rows, cols), dtype::<T>(py)))?;
    Ok(array.cast_into()?)
}

/// A byte for each cell of the map, which is one for those of `cells`.
pub(crate) fn bytes<'py>(py: Python<'py>, cells: &Grid) -> PyResult<Bytes<'py>> {
    let array = empty(py, cells.size().rows(), cells.size().cols())?;
    cells.write_bytes(array.readwrite().as_slice_mut()?);
    Ok(array)
}

pub(crate) fn table<const WIDTH: usize>(
    py: Python,
    rows: impl ExactSizeIterator<Item = [usize; WIDTH]>,
) -> PyResult<Table> {
    let array = empty(py, rows.len(), WIDTH)?;
    for (out, row) in array.readwrite().as_slice_mut()?.as_chunks_mut().0.iter_mut().zip(rows) {
        *out = row.map(|number| number as i64);
    }
    Ok(array)
}

/// The area, and then top, left, bottom and right as for a slice.
pub(crate) fn area_and_box(region: &Region) -> [usize; 5] {
    let (first, last) = (region.top_left(), region.bottom_right());
    [region.area() as usize, first.row, first.col, last.row + 1, last.col + 1]
}

/// A row for each cell of the route.
pub(crate) fn route_table<'py>(py: Python<'py>, route: &Route) -> PyResult<Table<'py>> {
    table(py, route.cells().map(Position::from))
}
