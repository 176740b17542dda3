//! Many questions about one map, which may change between them.

use gridreach::{Cell, CellKind, Route};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::convert::{
    Bytes, CellList, Position, Rules, Table, bytes, route_table, table, with_terrain,
};
use crate::run::{detached, on_this_thread};

#[pyclass]
pub(crate) struct Router(gridreach::Router);

#[pymethods]
impl Router {
    #[new]
    fn new(mask: PyReadonlyArray2<u8>, rules: Rules) -> PyResult<Self> {
        with_terrain(&mask, rules, |terrain| Self(terrain.router()))
    }

    fn copy(&self, py: Python) -> PyResult<Self> {
        on_this_thread(py, || Self(self.0.clone()))
    }

    /// The mask and the costs from which an equal router can be made.
    fn state<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bytes<'py>, Option<Bound<'py, PyArray1<u8>>>)> {
        let terrain = self.0.terrain();
        let Some(costs) = terrain.costs() else { return Ok((bytes(py, &terrain.floor())?, None)) };
        // Other costs give back the floor that only a cost of zero has closed.
        let floor =
            on_this_thread(py, || terrain.clone().with_costs(vec![1; costs.len()]).floor())?;
        Ok((bytes(py, &floor)?, Some(PyArray1::from_slice(py, costs))))
    }

    fn route<'py>(
        &mut self,
        py: Python<'py>,
        start: Position,
        goal: Position,
    ) -> PyResult<Option<Table<'py>>> {
        find_route(py, || self.0.route(start.into(), goal.into()))
    }

    fn route_to_any<'py>(
        &mut self,
        py: Python<'py>,
        start: Position,
        goals: CellList,
        occupied: CellList,
    ) -> PyResult<Option<Table<'py>>> {
        find_route(py, || self.0.avoiding(&occupied.0).route_to_any(start.into(), &goals.0))
    }

    fn route_towards<'py>(
        &mut self,
        py: Python<'py>,
        start: Position,
        goals: CellList,
        occupied: CellList,
    ) -> PyResult<Option<Table<'py>>> {
        find_route(py, || self.0.avoiding(&occupied.0).route_towards(start.into(), &goals.0))
    }

    /// The cells in range, and the distance of each.
    fn distances_within<'py>(
        &mut self,
        py: Python<'py>,
        starts: CellList,
        limit: u32,
        occupied: CellList,
    ) -> PyResult<(Table<'py>, Bound<'py, PyArray1<f64>>)> {
        let (cells, distances) = on_this_thread(py, || {
            let range = self.0.avoiding(&occupied.0).distances_within(&starts.0, limit);
            let cells: Vec<Cell> = range.cells().collect();
            let distances: Vec<f64> =
                cells.iter().filter_map(|&cell| range.cost_to(cell)).collect();
            (cells, distances)
        })?;
        Ok((table(py, cells.into_iter().map(Position::from))?, distances.into_pyarray(py)))
    }

    fn reaches(&self, start: Position, goal: Position) -> bool {
        self.0.reaches(start.into(), goal.into())
    }

    fn precompute(&mut self, py: Python) -> PyResult<()> {
        detached(py, None, || self.0.precompute())
    }

    fn set(&mut self, py: Python, cell: Position, is_open: bool) -> PyResult<()> {
        let kind = if is_open { CellKind::Floor } else { CellKind::Wall };
        on_this_thread(py, || self.0.set(cell.into(), kind))
    }

    fn set_cost(&mut self, py: Python, cell: Position, cost: u8) -> PyResult<()> {
        on_this_thread(py, || self.0.set_cost(cell.into(), cost))
    }
}

fn find_route(py: Python, find: impl FnOnce() -> Option<Route> + Send) -> PyResult<Option<Table>> {
    on_this_thread(py, find)?.map(|route| route_table(py, &route)).transpose()
}
