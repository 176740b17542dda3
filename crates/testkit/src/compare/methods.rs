//! Forces one method for routes and distances, whichever the library would have chosen.

use std::cell::LazyCell;

use gridreach_check::compare::{
    BestCosts, Checked, Setting, expect, in_each, position, positions, require,
};
use gridreach_core::tuning::Tuning;
use gridreach_core::{Cell, Grid, Method, Size, Terrain};
use gridreach_reference::Map;

/// Compares what `method` finds from `starts`: the distance field, a route to each of `ends`, and a
/// route to the nearest of them. A method may decline a map, so this returns whether it gave any
/// answer.
pub(crate) fn compare_method(
    method: Method,
    terrain: &Terrain,
    map: &Map,
    starts: &[Cell],
    ends: &[Cell],
    settings: &[Setting],
) -> Checked<bool> {
    let (size, from) = (terrain.size(), positions(starts));
    let best = LazyCell::new(|| BestCosts::new(map, &from));
    let compare = || {
        let mut field = vec![7; size.area() as usize];
        let mut has_answered = method.write_distances(terrain, starts, &mut field).is_ok();
        if has_answered {
            let whole = |cost: Option<f64>| cost.map_or(u32::MAX, |cost| cost.round() as u32);
            let expected: Vec<u32> = best.costs().map(whole).collect();
            expect_distances("the distance field", size, &field, &expected)?;
            let (most, limit) =
                (best.costs().flatten().fold(0.0, f64::max).round(), max_distance(method));
            require(
                most <= f64::from(limit),
                "the greatest total",
                most,
                format_args!("no answer past {limit}"),
            )?;
        }
        for targets in ends.chunks(1).chain([ends]) {
            let cells = Grid::from_cells(size, targets.iter().copied());
            for route in method.routes(terrain, starts, &cells) {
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

/// Compares the routes from `from` to each of `ends`, by a router that has precomputed its
/// landmarks.
pub(crate) fn compare_landmarks(
    terrain: &Terrain,
    map: &Map,
    from: Cell,
    ends: &[Cell],
    settings: &[Setting],
) -> Checked {
    let (mut router, starts) = (terrain.router(), [position(from)]);
    let best = BestCosts::new(map, &starts);
    router.precompute();
    in_each(settings, || {
        let mut router = router.clone();
        ends.iter()
            .try_for_each(|&to| best.expect(router.route(from, to).as_ref(), &[position(to)]))
    })
    .map_err(|difference| difference.by("landmarks"))
}

/// The greatest distance that `method` may return under the current limits. It must decline a map
/// with a greater one, which under the usual limits would wrap or saturate.
fn max_distance(method: Method) -> u32 {
    let limits = Tuning::current().limits;
    match method {
        Method::FastSweep => limits.sweep_distance.into(),
        Method::BreadthFirst => u32::MAX,
        _ => limits.max_u32_distance,
    }
}

/// Requires that each cell has the reference's distance.
/// A difference is reported at the wrong cell that is nearest to a start, since the others follow
/// from it.
fn expect_distances(subject: &str, size: Size, found: &[u32], expected: &[u32]) -> Checked {
    let wrong = (0..expected.len()).filter(|&at| found[at] != expected[at]);
    let Some(at) = wrong.min_by_key(|&at| (expected[at], found[at])) else { return Ok(()) };
    let cell = Cell::new(at / size.cols(), at % size.cols());
    expect(subject, found[at], expected[at]).map_err(|difference| difference.at(cell))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sized;

    #[test]
    fn the_nearest_wrong_distance_is_named() {
        let difference = expect_distances("steps", sized(1, 4), &[4, 3, 1, 0], &[3, 2, 1, 0]);
        assert_eq!(difference.unwrap_err().cell, Some(Cell::new(0, 1)));
    }
}
