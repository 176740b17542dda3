//! One method for routes and distances, forced.

use std::cell::LazyCell;

use gridreach_core::tuning::Tuning;
use gridreach_core::{Cell, Grid, Method, Terrain};
use gridreach_reference::Map;

use super::route::Best;
use super::wrong_step::expect_distances;
use super::{Checked, Setting, positions, require};

/// Compares what `method` finds from `starts`: the field, a route to each of `ends`, and one to the nearest.
/// Says whether it answered any of that.
///
/// # Errors
/// At the first difference.
pub fn compare_method(
    method: Method,
    terrain: &Terrain,
    map: &Map,
    starts: &[Cell],
    ends: &[Cell],
    settings: &[Setting],
) -> Checked<bool> {
    let (size, from) = (terrain.size(), positions(starts));
    let best = LazyCell::new(|| Best::new(map, &from));
    let compare = || {
        let mut field = vec![7; size.area() as usize];
        let mut has_answered = method.write_distances(terrain, starts, &mut field).is_ok();
        if has_answered {
            let whole = |cost: Option<f64>| cost.map_or(u32::MAX, |cost| cost.round() as u32);
            let expected: Vec<u32> = best.costs().map(whole).collect();
            expect_distances("the distance field", size, &field, &expected)?;
            let (most, limit) =
                (best.costs().flatten().fold(0.0, f64::max).round(), most_held(method));
            require(
                most <= f64::from(limit),
                "the greatest total",
                most,
                format_args!("no answer past {limit}"),
            )?;
        }
        for targets in ends.chunks(1).chain([ends]) {
            let cells = Grid::from_cells(size, targets.iter().copied());
            if let Ok(route) = method.route_to_any(terrain, starts, &cells) {
                best.expect(route.as_ref(), &positions(targets))?;
                has_answered |= route.is_some();
            }
        }
        Ok(has_answered)
    };
    let mut has_answered = false;
    for setting in settings {
        has_answered |= setting.run(compare).map_err(|difference| difference.by(method))?;
    }
    Ok(has_answered)
}

/// Past this, a total would wrap or saturate, if the limits were the usual ones.
fn most_held(method: Method) -> u32 {
    let limits = Tuning::current().limits;
    match method {
        Method::Sweeps => limits.sweep_total.into(),
        Method::BreadthFirst => u32::MAX,
        _ => limits.whole_total,
    }
}
