//! Regions of equal value.

use gridreach::{Size, ValueGrid, Wrap};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::convert::{CellList, NamedMoves, Table, table, value_error};
use crate::run::detached;

/// The bits of each value, in C order.
#[derive(FromPyObject)]
pub(crate) enum Image<'py> {
    Bytes(PyReadonlyArray2<'py, u8>),
    Shorts(PyReadonlyArray2<'py, u16>),
    Words(PyReadonlyArray2<'py, u32>),
    Longs(PyReadonlyArray2<'py, u64>),
}

/// Evaluates `$work` without the GIL, with `$grid` as the [`ValueGrid`] of `$image`, whatever its type.
macro_rules! with_grid {
    ($image:expr, |$grid:ident| $work:expr) => {
        match &$image {
            Image::Bytes(array) => with_grid!(@ array, $grid, $work),
            Image::Shorts(array) => with_grid!(@ array, $grid, $work),
            Image::Words(array) => with_grid!(@ array, $grid, $work),
            Image::Longs(array) => with_grid!(@ array, $grid, $work),
        }
    };
    (@ $array:ident, $grid:ident, $work:expr) => {{
        let size = Size::new($array.shape()[0], $array.shape()[1]).map_err(value_error)?;
        let values = $array.as_slice()?;
        detached($array.py(), Some(size), || {
            let $grid = ValueGrid::new(size, values);
            $work
        })
    }};
}

#[pyfunction]
pub(crate) fn label_by_value(
    image: Image,
    moves: NamedMoves,
    wrap: [bool; 2],
    mut out: PyReadwriteArray2<u32>,
) -> PyResult<usize> {
    let (out, wrap) = (out.as_slice_mut()?, Wrap { rows: wrap[0], cols: wrap[1] });
    with_grid!(image, |grid| grid.write_labels(moves.0, wrap, out))
}

#[pyfunction]
pub(crate) fn flood_by_value(
    image: Image,
    starts: CellList,
    moves: NamedMoves,
    mut out: PyReadwriteArray2<u8>,
) -> PyResult<()> {
    let out = out.as_slice_mut()?;
    with_grid!(image, |grid| grid.flood_from_each(&starts.0, moves.0).write_bytes(out))
}

/// The area, the box and the first cell's column of each region, and all centroids in a row.
#[pyfunction]
pub(crate) fn regions_by_value<'py>(
    py: Python<'py>,
    image: Image,
    moves: NamedMoves,
) -> PyResult<(Table<'py>, Bound<'py, PyArray1<f64>>)> {
    let regions: Vec<_> = with_grid!(image, |grid| grid
        .regions(moves.0)
        .iter()
        .map(|found| (found.region, found.centroid))
        .collect())?;
    let rows = regions.iter().map(|(region, _)| {
        let [area, top, left, bottom, right] = crate::convert::area_and_box(region);
        [area, top, left, bottom, right, region.first().col]
    });
    let centroids: Vec<f64> =
        regions.iter().flat_map(|(_, centroid)| [centroid.row, centroid.col]).collect();
    Ok((table(py, rows)?, centroids.into_pyarray(py)))
}
