//! Labels, and masks from masks.

use gridreach::{Edge, Moves, Solver};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::convert::{CellList, NamedMoves, Table, area_and_box, table, with_mask, write_cells};

#[pyfunction]
pub(crate) fn label(
    mask: PyReadonlyArray2<u8>,
    moves: NamedMoves,
    mut out: PyReadwriteArray2<u32>,
) -> PyResult<usize> {
    let out = out.as_slice_mut()?;
    with_mask(&mask, |mask| mask.terrain(moves).regions().write_labels(out))
}

/// The area and the box of each region, and all centroids in a row.
#[pyfunction]
pub(crate) fn regions<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    moves: NamedMoves,
) -> PyResult<(Table<'py>, Bound<'py, PyArray1<f64>>)> {
    let (regions, centroids) = with_mask(&mask, |mask| {
        let regions = mask.terrain(moves).regions();
        let centroids: Vec<f64> = regions
            .centroids()
            .into_iter()
            .flat_map(|centroid| [centroid.row, centroid.col])
            .collect();
        (regions, centroids)
    })?;
    let rows = regions.list().iter().map(area_and_box);
    Ok((table(mask.py(), rows)?, centroids.into_pyarray(mask.py())))
}

#[pyfunction]
pub(crate) fn flood(
    mask: PyReadonlyArray2<u8>,
    starts: CellList,
    moves: NamedMoves,
    out: PyReadwriteArray2<u8>,
) -> PyResult<()> {
    write_cells(&mask, out, |mask| mask.terrain(moves).reached(&starts.0, Solver::Auto))
}

#[pyfunction]
pub(crate) fn remove_small(
    mask: PyReadonlyArray2<u8>,
    min_area: u64,
    moves: NamedMoves,
    out: PyReadwriteArray2<u8>,
) -> PyResult<()> {
    write_cells(&mask, out, |mask| mask.grid().without_small_regions(min_area, moves.0))
}

#[pyfunction]
pub(crate) fn largest(
    mask: PyReadonlyArray2<u8>,
    moves: NamedMoves,
    out: PyReadwriteArray2<u8>,
) -> PyResult<()> {
    write_cells(&mask, out, |mask| mask.grid().largest_region(moves.0))
}

#[pyfunction]
pub(crate) fn fill_holes(
    mask: PyReadonlyArray2<u8>,
    max_area: Option<u64>,
    out: PyReadwriteArray2<u8>,
) -> PyResult<()> {
    write_cells(&mask, out, |mask| match max_area {
        Some(area) => mask.grid().with_small_holes_filled(area),
        None => mask.grid().with_holes_filled(),
    })
}

#[pyfunction]
pub(crate) fn clearance(
    mask: PyReadonlyArray2<u8>,
    radius: f64,
    edge_is_wall: bool,
    out: PyReadwriteArray2<u8>,
) -> PyResult<()> {
    let edge = if edge_is_wall { Edge::Wall } else { Edge::Open };
    write_cells(&mask, out, |mask| {
        mask.terrain(NamedMoves(Moves::Four)).with_edge(edge).with_clearance(radius).open().clone()
    })
}
