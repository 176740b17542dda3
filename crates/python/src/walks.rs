//! Walks between cells.

use gridreach::{ByteGrid, Chokepoint, Edge, Solver};
use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::convert::{self, Position, Table, cell, cells, table, with_mask};

#[pyfunction]
pub(crate) fn joined(
    mask: PyReadonlyArray2<u8>,
    a: Position,
    b: Position,
    moves: u8,
) -> PyResult<bool> {
    with_mask(&mask, |mask| match mask.bytes.as_slice() {
        Some(bytes) => ByteGrid::new(mask.size, bytes).reaches(
            cell(a),
            cell(b),
            convert::moves(moves),
            Solver::Auto,
        ),
        None => mask.terrain(moves).reaches(cell(a), cell(b), Solver::Auto),
    })
}

#[pyfunction]
pub(crate) fn distances(
    mask: PyReadonlyArray2<u8>,
    start: Position,
    moves: u8,
    mut out: PyReadwriteArray2<u32>,
) -> PyResult<()> {
    let out = out.as_slice_mut()?;
    with_mask(&mask, |mask| mask.terrain(moves).write_distances(&[cell(start)], out))
}

#[pyfunction]
pub(crate) fn route<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    a: Position,
    b: Position,
    moves: u8,
) -> PyResult<Option<Table<'py>>> {
    let route = with_mask(&mask, |mask| mask.terrain(moves).route(cell(a), cell(b)))?;
    Ok(route.map(|route| cells(mask.py(), route.cells())))
}

/// The route, and the radius and the cell of any bottleneck.
type Widest<'py> = (Table<'py>, Option<(f64, Position)>);

#[pyfunction]
pub(crate) fn widest<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    a: Position,
    b: Position,
    moves: u8,
    edge_is_wall: bool,
) -> PyResult<Option<Widest<'py>>> {
    let edge = if edge_is_wall { Edge::Wall } else { Edge::Open };
    let widest = with_mask(&mask, |mask| {
        mask.terrain(moves).with_edge(edge).widest(&[cell(a)], &[cell(b)])
    })?;
    Ok(widest.map(|widest| {
        (
            cells(mask.py(), widest.route.cells()),
            widest.bottleneck.map(|place| (place.radius, [place.cell.row, place.cell.col])),
        )
    }))
}

/// The row, the column and the cells cut off of each.
#[pyfunction]
pub(crate) fn chokepoints<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    ends: Option<[Position; 2]>,
    moves: u8,
) -> PyResult<Option<Table<'py>>> {
    let found = with_mask(&mask, |mask| match ends {
        Some([a, b]) => mask.terrain(moves).chokepoints_between(cell(a), cell(b)),
        None => Some(mask.terrain(moves).chokepoints()),
    })?;
    let row = |point: &Chokepoint| [point.cell.row, point.cell.col, point.cut_off as usize];
    Ok(found.map(|found| table(mask.py(), found.iter().map(row))))
}

/// The walls, and whether no fewer would do.
#[pyfunction]
pub(crate) fn connect<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    points: Vec<Position>,
    moves: u8,
) -> PyResult<(Table<'py>, bool)> {
    let points: Vec<_> = points.into_iter().map(cell).collect();
    let repair = with_mask(&mask, |mask| {
        mask.terrain(moves).connect(&points).expect("cells of a map without hazards can be joined")
    })?;
    Ok((cells(mask.py(), repair.walls), repair.exact))
}
