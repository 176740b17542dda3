//! Walks between cells.

use gridreach::{ByteGrid, Chokepoint, Distances, Edge, Grid, Size, Solver};
use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::convert::{NamedMoves, Position, Table, cell, cells, table, to_cells, with_mask};

#[pyfunction]
pub(crate) fn joined(
    mask: PyReadonlyArray2<u8>,
    a: Position,
    b: Position,
    moves: NamedMoves,
) -> PyResult<bool> {
    with_mask(&mask, |mask| match mask.bytes.as_slice() {
        Some(bytes) => {
            ByteGrid::new(mask.size, bytes).reaches(cell(a), cell(b), moves.0, Solver::Auto)
        }
        None => mask.terrain(moves).reaches(cell(a), cell(b), Solver::Auto),
    })
}

#[pyfunction]
pub(crate) fn distances(
    mask: PyReadonlyArray2<u8>,
    starts: Vec<Position>,
    moves: NamedMoves,
    costs: Option<PyReadonlyArray2<u8>>,
    limit: Option<u32>,
    mut out: PyReadwriteArray2<u32>,
) -> PyResult<()> {
    let (out, costs) =
        (out.as_slice_mut()?, costs.as_ref().map(PyReadonlyArray2::as_slice).transpose()?);
    with_mask(&mask, |mask| {
        let (terrain, starts) = (mask.terrain_with(moves, costs), to_cells(starts));
        match limit {
            Some(limit) => {
                write(&terrain.distances_within(&starts, limit), mask.size, out, u32::MAX, |cost| {
                    cost as u32
                })
            }
            None => terrain.write_distances(&starts, out),
        }
    })
}

/// The same, where a total is not whole or may not fit in 32 bits.
#[pyfunction]
pub(crate) fn lengths(
    mask: PyReadonlyArray2<u8>,
    starts: Vec<Position>,
    moves: NamedMoves,
    costs: Option<PyReadonlyArray2<u8>>,
    limit: Option<u32>,
    mut out: PyReadwriteArray2<f64>,
) -> PyResult<()> {
    let (out, costs) =
        (out.as_slice_mut()?, costs.as_ref().map(PyReadonlyArray2::as_slice).transpose()?);
    with_mask(&mask, |mask| {
        let (terrain, starts) = (mask.terrain_with(moves, costs), to_cells(starts));
        let field = match limit {
            Some(limit) => terrain.distances_within(&starts, limit),
            None => terrain.distances(&starts),
        };
        write(&field, mask.size, out, f64::INFINITY, |cost| cost);
    })
}

fn write<T: Copy>(
    field: &Distances,
    size: Size,
    out: &mut [T],
    unreached: T,
    convert: fn(f64) -> T,
) {
    out.fill(unreached);
    for cell in field.cells() {
        out[cell.row * size.cols() + cell.col] = field.cost_to(cell).map_or(unreached, convert);
    }
}

#[pyfunction]
pub(crate) fn route<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    ends: [Position; 2],
    moves: NamedMoves,
    costs: Option<PyReadonlyArray2<u8>>,
    nearest: bool,
) -> PyResult<Option<Table<'py>>> {
    let ([from, to], costs) =
        (ends.map(cell), costs.as_ref().map(PyReadonlyArray2::as_slice).transpose()?);
    let route = with_mask(&mask, |mask| {
        let terrain = mask.terrain_with(moves, costs);
        match terrain.route(from, to) {
            None if nearest => terrain.route_towards(&[from], &Grid::from_cells(mask.size, [to])),
            route => route,
        }
    })?;
    Ok(route.map(|route| cells(mask.py(), route.cells())))
}

/// The route, and the radius and the cell of any bottleneck.
type Widest<'py> = (Table<'py>, Option<(f64, Position)>);

#[pyfunction]
pub(crate) fn widest<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    a: Position,
    b: Position,
    moves: NamedMoves,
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
    moves: NamedMoves,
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
    moves: NamedMoves,
) -> PyResult<(Table<'py>, bool)> {
    let points = to_cells(points);
    let repair = with_mask(&mask, |mask| {
        mask.terrain(moves).connect(&points).expect("cells of a map without hazards can be joined")
    })?;
    Ok((cells(mask.py(), repair.walls), repair.exact))
}
