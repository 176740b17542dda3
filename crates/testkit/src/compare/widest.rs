//! Checks `Terrain::widest` against a brute-force search that tries each radius. It is for small
//! maps only.

use gridreach_check::compare::{
    Checked, Setting, expect, expect_route, in_each, narrowed, position, positions,
    reference_reached, require,
};
use gridreach_core::{Bottleneck, Cell, Edge, Limit, Route, Terrain};
use gridreach_reference::{Map, Pos};

/// Compares the widest route and its bottleneck with those found by trying each radius in turn.
/// `bare` is the reference's map with no hazards, costs or clearance.
pub(crate) fn compare_widest(
    terrain: &Terrain,
    bare: &Map,
    starts: &[Cell],
    ends: &[Cell],
    settings: &[Setting],
) -> Checked {
    let (size, from, to) = (terrain.size(), positions(starts), positions(ends));
    let radius = |squared: usize| (squared as f64).sqrt();
    // A walker with any radius cannot squeeze between two walls that touch at a corner. A radius of
    // 0.01 applies that rule, and closes no cell.
    let has_walls = terrain.edge() == Edge::Wall || bare.wall.concat().contains(&true);
    let thinnest = if has_walls { 0.01 } else { 0.0 };
    let at = |squared: usize| narrowed(bare.clone(), radius(squared).max(thinnest), terrain.edge());

    // The open cells change only at a radius that is the distance between two cells, so only those
    // radii are tried. They are held as their squares.
    let mut radii: Vec<usize> = (0..=size.rows())
        .flat_map(|down| (0..=size.cols()).map(move |right| down * down + right * right))
        .collect();
    radii.sort_unstable();
    radii.dedup();
    // The least squared radius that blocks the way. It is zero if there is no route at all, and
    // `None` if no radius blocks it.
    let least = radii.into_iter().find(|&squared| !at(squared).joins(&from, &to));

    let passable = at(least.unwrap_or(0).saturating_sub(1));
    let blocked = at(least.unwrap_or(0));

    in_each(settings, || {
        let widest = terrain.widest(starts, ends);
        expect("whether there is a widest route", widest.is_some(), least != Some(0))?;
        let Some(widest) = widest else { return Ok(()) };
        expect(
            "the widest radius",
            widest.bottleneck.map(|place| place.radius),
            least.map(radius),
        )?;
        expect_route(Some(&widest.route), &passable, &from, &to)?;

        let Some(place) = widest.bottleneck else { return Ok(()) };
        let fits = is_bottleneck(place, &widest.route, &blocked, starts);
        require(
            fits,
            "the bottleneck",
            place,
            "a cell on or beside the route, closed at its radius",
        )?;
        let width = match place.limit {
            Limit::Gap => gap_width(bare, terrain.edge(), place.cell),
            _ => None,
        };
        expect("the width of the gap", place.width, width)
            .map_err(|difference| difference.at(place.cell))?;

        // If the start or the end limits the radius, the narrowest gap is found by moving both away
        // from the walls and taking the bottleneck between them.
        let mut middle = place.cell;
        if place.limit != Limit::Gap {
            let [start, end] = [widest.route.start(), widest.route.end()]
                .map(|end| away_from_walls(bare, terrain.edge(), end));
            let between = terrain.widest(&[start], &[end]).and_then(|widest| widest.bottleneck);
            require(between.is_some(), "the way between the moved ends", between, "a bottleneck")?;
            middle = between.map_or(middle, |place| place.cell);
        }
        let gap = terrain.narrowest_gap(&widest).map(|gap| (gap.cell, gap.width));
        expect(
            "the narrowest gap",
            gap,
            gap_width(bare, terrain.edge(), middle).map(|width| (middle, width)),
        )
    })
}

fn away_from_walls(bare: &Map, edge: Edge, cell: Cell) -> Cell {
    if edge == Edge::Wall {
        let end =
            bare.with_ring_of_walls().away_from_walls(Pos { row: cell.row + 1, col: cell.col + 1 });
        Cell::new(end.row - 1, end.col - 1)
    } else {
        let end = bare.away_from_walls(position(cell));
        Cell::new(end.row, end.col)
    }
}

/// Whether `place` is where `route` is cut. `blocked` is the map at the least radius that leaves
/// no way through.
fn is_bottleneck(place: Bottleneck, route: &Route, blocked: &Map, starts: &[Cell]) -> bool {
    let is_open = |cell| blocked.can_enter(position(cell));
    if is_open(place.cell) {
        return false;
    }
    match place.limit {
        Limit::Start => place.cell == route.start(),
        Limit::End => place.cell == route.end() && is_open(route.start()),
        _ => {
            let near_side = reference_reached(blocked, starts);
            let cells: Vec<Cell> = route.cells().collect();
            let last_near = cells.iter().rposition(|&cell| near_side.contains(cell));
            // The bottleneck is one of the step's two cells, or a corner that a diagonal step passes.
            let touches_place = |step: &[Cell]| {
                step.iter().any(|cell| cell.row == place.cell.row)
                    && step.iter().any(|cell| cell.col == place.cell.col)
            };
            is_open(route.end())
                && last_near.and_then(|last| cells.get(last..last + 2)).is_some_and(touches_place)
        }
    }
}

fn gap_width(bare: &Map, edge: Edge, cell: Cell) -> Option<f64> {
    if edge == Edge::Wall {
        bare.with_ring_of_walls().gap_width(Pos { row: cell.row + 1, col: cell.col + 1 })
    } else {
        bare.gap_width(position(cell))
    }
}
