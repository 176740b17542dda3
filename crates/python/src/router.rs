//! Many questions about one map, which may change between them.

use gridreach::{CellKind, Size};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::convert::{NamedMoves, Position, Table, cell, cells, value_error, with_mask};
use crate::run::detached;

#[pyclass]
pub(crate) struct Router(gridreach::Router);

#[pymethods]
impl Router {
    #[new]
    fn new(
        mask: PyReadonlyArray2<u8>,
        moves: NamedMoves,
        costs: Option<PyReadonlyArray2<u8>>,
        footprint: Option<[usize; 2]>,
    ) -> PyResult<Self> {
        let costs = costs.as_ref().map(PyReadonlyArray2::as_slice).transpose()?;
        let footprint =
            footprint.map(|[rows, cols]| Size::new(rows, cols)).transpose().map_err(value_error)?;
        with_mask(&mask, |mask| {
            let terrain = mask.terrain_with(moves, costs);
            Self(match footprint {
                Some(size) => terrain.with_footprint(size).router(),
                None => terrain.router(),
            })
        })
    }

    fn route<'py>(
        &mut self,
        py: Python<'py>,
        a: Position,
        b: Position,
    ) -> PyResult<Option<Table<'py>>> {
        // A route takes no threads, whatever the size of the map.
        let route = detached(py, Size::square(1).ok(), || self.0.route(cell(a), cell(b)))?;
        Ok(route.map(|route| cells(py, route.cells())))
    }

    fn reaches(&self, a: Position, b: Position) -> bool {
        self.0.reaches(cell(a), cell(b))
    }

    fn set(&mut self, py: Python, position: Position, is_open: bool) -> PyResult<()> {
        let kind = if is_open { CellKind::Floor } else { CellKind::Wall };
        detached(py, Some(self.0.terrain().size()), || self.0.set(cell(position), kind))
    }

    fn set_cost(&mut self, py: Python, position: Position, cost: u8) -> PyResult<()> {
        detached(py, Some(self.0.terrain().size()), || self.0.set_cost(cell(position), cost))
    }
}
