//! Any shortest route will do, so a route is walked on the reference's map and not compared.

use gridreach_core::Route;
use gridreach_reference::{Map, Pos};

use super::{Checked, expect, position, require};

/// Checks that `route` is a legal walk from a start to a target, in `shortest` steps.
///
/// # Errors
/// If it is not.
pub fn expect_route(
    route: Option<&Route>,
    map: &Map,
    starts: &[Pos],
    targets: &[Pos],
    shortest: Option<usize>,
) -> Checked {
    expect("the route's length", route.map(|route| route.steps().len()), shortest)?;
    let Some(route) = route else { return Ok(()) };
    let cells: Vec<Pos> = route.cells().map(position).collect();
    let end = cells[cells.len() - 1];
    let has_its_ends =
        starts.contains(&cells[0]) && targets.contains(&end) && end == position(route.end());
    require(has_its_ends && map.is_walk(&cells), "the route", route, "a legal walk")
}
