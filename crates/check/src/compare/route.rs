//! Distance fields and routes. A map may have many best routes, so a route is not compared cell by
//! cell. It is walked on the reference's map, and its cost is compared with the least.

use gridreach_core::{Cell, Grid, Route, Terrain};
use gridreach_reference::{Map, Pos, RouteCost, Table};

use super::{Checked, Difference, Setting, expect, in_each, position, positions, require};

/// How far two equal costs may differ, since a sum with √2 in it is rounded differently when the
/// steps come in another order.
const TOLERANCE: f64 = 1e-7;

/// Checks that `route` is a legal walk from a start to a target, and that none is better.
///
/// # Errors
/// If it is not.
pub fn expect_route(route: Option<&Route>, map: &Map, starts: &[Pos], targets: &[Pos]) -> Checked {
    BestCosts::new(map, starts).expect(route, targets)
}

/// Compares the distance fields from `starts` and the routes to `ends`, in each of `settings`. The
/// library chooses its own methods.
///
/// # Errors
/// At the first difference.
pub fn compare_routes(
    terrain: &Terrain,
    map: &Map,
    starts: &[Cell],
    ends: &[Cell],
    settings: &[Setting],
) -> Checked {
    let (size, from) = (terrain.size(), positions(starts));
    let best = BestCosts::new(map, &from);
    let costs: Vec<Option<f64>> = best.costs().collect();
    in_each(settings, || {
        compare_fields(terrain, starts, &costs, ends, &best)?;
        let mut router = terrain.router();
        for &end in ends {
            let route = terrain.route_to_any(starts, &Grid::from_cells(size, [end]));
            best.expect(route.as_ref(), &[position(end)])
                .map_err(|difference| difference.at(end))?;
            if let [start] = *starts {
                best.expect(router.route(start, end).as_ref(), &[position(end)])
                    .map_err(|difference| difference.by("a router").at(end))?;
            }
        }
        Ok(())
    })?;

    let missed: Vec<Cell> =
        ends.iter().copied().filter(|end| best.totals[end.row][end.col].is_none()).collect();
    let route = terrain.route_towards(starts, &Grid::from_cells(size, missed.iter().copied()));
    best.expect(route.as_ref(), &best.nearest_to(&missed))
}

/// Compares the whole distance field, one that is limited to half the greatest cost, and the routes
/// that the whole field gives to `ends`.
fn compare_fields(
    terrain: &Terrain,
    starts: &[Cell],
    costs: &[Option<f64>],
    ends: &[Cell],
    best: &BestCosts,
) -> Checked {
    let (size, field) = (terrain.size(), terrain.distances(starts));
    let most = costs.iter().flatten().copied().fold(0.0, f64::max);
    let limit = (most / 2.0) as u32;
    let near = terrain.distances_within(starts, limit);
    for (cell, &cost) in size.cells().zip(costs) {
        let within = cost.filter(|&cost| cost <= f64::from(limit) + TOLERANCE);
        let found = [field.cost_to(cell), near.cost_to(cell)];
        if !is_close(found[0], cost) || !is_close(found[1], within) {
            return expect("a distance, and the same within a limit", found, [cost, within])
                .map_err(|difference| difference.at(cell));
        }
    }
    for field in [&field, &near] {
        let has_a_total = size.cells().filter(|&cell| field.cost_to(cell).is_some());
        require(field.cells().eq(has_a_total), "a field's cells", field, "those with a total")?;
    }
    let furthest = costs
        .iter()
        .position(|&cost| is_close(cost, Some(most)))
        .and_then(|index| size.cell_at(index));
    expect(
        "the reached cells and the furthest",
        (field.reached(), field.furthest()),
        (costs.iter().flatten().count() as u64, furthest),
    )?;
    for &end in ends {
        let route = field.route_to(end);
        let cost = route.as_ref().map(|route| terrain.cost_of(route));
        let is_legal = route.as_ref().is_none_or(|route| best.is_legal(route, &[position(end)]));
        require(
            is_legal && is_close(cost, field.cost_to(end)),
            "the route from a field",
            &route,
            "a best walk",
        )?;
    }
    Ok(())
}

/// Whether two costs are equal but for rounding, or are both `None`.
pub fn is_close(a: Option<f64>, b: Option<f64>) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < TOLERANCE)
}

/// The reference's least cost from some starts to every cell, by which routes are judged.
#[derive(Debug)]
pub struct BestCosts<'a> {
    map: &'a Map,
    starts: &'a [Pos],
    totals: Table<Option<RouteCost>>,
}

impl<'a> BestCosts<'a> {
    /// Searches all of `map` from `starts`.
    pub fn new(map: &'a Map, starts: &'a [Pos]) -> Self {
        Self { map, starts, totals: map.best_costs(starts) }
    }

    /// The cost of a best route to each cell, in reading order.
    pub fn costs(&self) -> impl Iterator<Item = Option<f64>> {
        self.totals.iter().flatten().map(|total| total.map(|total| total.cost))
    }

    /// The reached cells that are nearest to any of `goals` in a straight line.
    pub fn nearest_to(&self, goals: &[Cell]) -> Vec<Pos> {
        let squared =
            |at: &Pos, to: &Cell| at.row.abs_diff(to.row).pow(2) + at.col.abs_diff(to.col).pow(2);
        let apart = |at: &Pos| goals.iter().map(|goal| squared(at, goal)).min();
        let reached = || self.map.positions().filter(|at| self.totals[at.row][at.col].is_some());
        let least = reached().filter_map(|at| apart(&at)).min();
        reached().filter(|at| least.is_some() && apart(at) == least).collect()
    }

    /// Checks that `route` is a legal walk to one of `targets`, and that none is better.
    ///
    /// # Errors
    /// If it is not.
    pub fn expect(&self, route: Option<&Route>, targets: &[Pos]) -> Checked {
        let best = targets
            .iter()
            .filter_map(|at| self.totals[at.row][at.col])
            .reduce(|a, b| if b < a { b } else { a });
        let (Some(route), Some(best)) = (route, best) else {
            return expect("whether there is a route", route.is_some(), best.is_some());
        };
        for (from, to) in route.cells().zip(route.cells().skip(1)) {
            if !self.map.is_walk(&[position(from), position(to)]) {
                let step = format_args!("a step from {from} to {to}");
                return Err(Difference::new("the route", step, "a legal walk").at(to));
            }
        }
        require(self.is_legal(route, targets), "the route", route, "a legal walk")?;
        let total = self.map.cost_of(&route.cells().map(position).collect::<Vec<_>>());
        let is_best =
            is_close(Some(total.cost), Some(best.cost)) && total.diagonals == best.diagonals;
        require(is_best, "the route's total", total, format_args!("{best:?}"))?;
        let is_as_stated = is_close(Some(route.cost()), Some(total.cost));
        require(is_as_stated, "the cost that the route states", route.cost(), total.cost)
    }

    fn is_legal(&self, route: &Route, targets: &[Pos]) -> bool {
        let cells: Vec<Pos> = route.cells().map(position).collect();
        let end = cells[cells.len() - 1];
        self.starts.contains(&cells[0])
            && targets.contains(&end)
            && end == position(route.end())
            && self.map.is_walk(&cells)
    }
}
