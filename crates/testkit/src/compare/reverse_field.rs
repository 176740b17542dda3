//! Distances to some goals. With costs or hazards, they differ from the distances from the goals.

use gridreach_check::compare::{Checked, is_close, positions, require};
use gridreach_core::{Cell, Terrain};
use gridreach_reference::Map;

/// Compares the field of walks to `goals`, and follows it from each of `cells`.
pub(crate) fn compare_field_to(
    terrain: &Terrain,
    map: &Map,
    goals: &[Cell],
    cells: &[Cell],
) -> Checked {
    let (field, ends) = (terrain.distances_to(goals), positions(goals));
    let costs = map.costs_to(&ends);
    for cell in terrain.size().cells() {
        let (found, expected) = (field.cost_to(cell), costs[cell.row][cell.col]);
        require(
            is_close(found, expected),
            "the distance to a goal",
            found,
            format_args!("{expected:?}"),
        )
        .map_err(|difference| difference.at(cell))?;
    }
    for &cell in cells {
        let walk: Vec<Cell> =
            std::iter::successors(Some(cell), |&here| field.next_step(here)).collect();
        let route = field.route_to(cell);
        let cost = route.as_ref().map(|route| terrain.cost_of(route));
        let is_walked = route.as_ref().is_none_or(|route| {
            route.cells().eq(walk.iter().copied())
                && goals.contains(&route.end())
                && map.is_walk(&positions(&walk))
        });
        require(
            is_walked && is_close(cost, field.cost_to(cell)),
            "the route to a goal",
            route,
            "a best walk",
        )?;
    }
    Ok(())
}
