//! Walks between cells.

use gridreach::{ByteGrid, Cell, Chokepoint, Distances, Edge, Grid, Solver, Terrain};
use numpy::ndarray::ArrayViewMut2;
use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::convert::{
    CellList, NamedMoves, Position, Rules, Table, route_table, table, with_mask, with_terrain,
};

#[pyfunction]
pub(crate) fn joined(
    mask: PyReadonlyArray2<u8>,
    a: Position,
    b: Position,
    moves: NamedMoves,
) -> PyResult<bool> {
    with_mask(&mask, |mask| match mask.bytes.as_slice() {
        Some(bytes) => {
            ByteGrid::new(mask.size, bytes).reaches(a.into(), b.into(), moves.0, Solver::Auto)
        }
        None => mask.terrain(moves).reaches(a.into(), b.into(), Solver::Auto),
    })
}

/// An array for distances: whole numbers where they fit in 32 bits, and else floats.
#[derive(FromPyObject)]
pub(crate) enum FieldArray<'py> {
    Whole(PyReadwriteArray2<'py, u32>),
    Floats(PyReadwriteArray2<'py, f64>),
}

#[pyfunction]
pub(crate) fn distances(
    mask: PyReadonlyArray2<u8>,
    rules: Rules,
    starts: CellList,
    limit: Option<u32>,
    out: FieldArray,
) -> PyResult<()> {
    let field = |terrain: Terrain| match limit {
        Some(limit) => terrain.distances_within(&starts.0, limit),
        None => terrain.distances(&starts.0),
    };
    match out {
        FieldArray::Whole(mut out) if limit.is_none() => {
            let out = out.as_slice_mut()?;
            with_terrain(&mask, rules, |terrain| terrain.write_distances(&starts.0, out))
        }
        FieldArray::Whole(mut out) => {
            let out = out.as_array_mut();
            with_terrain(&mask, rules, |terrain| {
                write(&field(terrain), out, u32::MAX, |cost| cost as u32)
            })
        }
        FieldArray::Floats(mut out) => {
            let out = out.as_array_mut();
            with_terrain(&mask, rules, |terrain| {
                write(&field(terrain), out, f64::INFINITY, |cost| cost)
            })
        }
    }
}

/// Writes `field` to an array of the map's shape.
fn write<T: Copy>(
    field: &Distances,
    mut out: ArrayViewMut2<T>,
    unreached: T,
    convert: impl Fn(f64) -> T,
) {
    out.fill(unreached);
    for cell in field.cells() {
        out[Position::from(cell)] = field.cost_to(cell).map_or(unreached, &convert);
    }
}

#[pyfunction]
pub(crate) fn route<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    rules: Rules,
    ends: [Position; 2],
    nearest: bool,
) -> PyResult<Option<Table<'py>>> {
    let [from, to] = ends.map(Cell::from);
    let route = with_terrain(&mask, rules, |terrain| match terrain.route(from, to) {
        None if nearest => terrain.route_towards(&[from], &Grid::from_cells(terrain.size(), [to])),
        route => route,
    })?;
    route.map(|route| route_table(mask.py(), &route)).transpose()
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
        mask.terrain(moves).with_edge(edge).widest(&[a.into()], &[b.into()])
    })?;
    let Some(widest) = widest else { return Ok(None) };
    let bottleneck = widest.bottleneck.map(|place| (place.radius, place.cell.into()));
    Ok(Some((route_table(mask.py(), &widest.route)?, bottleneck)))
}

/// The row, the column and the cells cut off of each.
#[pyfunction]
pub(crate) fn chokepoints<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    ends: Option<[Position; 2]>,
    moves: NamedMoves,
) -> PyResult<Option<Table<'py>>> {
    let found = with_mask(&mask, |mask| match ends {
        Some([a, b]) => mask.terrain(moves).chokepoints_between(a.into(), b.into()),
        None => Some(mask.terrain(moves).chokepoints()),
    })?;
    let row = |point: &Chokepoint| [point.cell.row, point.cell.col, point.cut_off as usize];
    found.map(|found| table(mask.py(), found.iter().map(row))).transpose()
}

/// The walls, and whether no fewer would do.
#[pyfunction]
pub(crate) fn connect<'py>(
    mask: PyReadonlyArray2<'py, u8>,
    points: CellList,
    moves: NamedMoves,
) -> PyResult<(Table<'py>, bool)> {
    let repair = with_mask(&mask, |mask| {
        mask.terrain(moves)
            .connect(&points.0)
            .expect("cells of a map without hazards can be joined")
    })?;
    Ok((table(mask.py(), repair.walls.into_iter().map(Position::from))?, repair.exact))
}
