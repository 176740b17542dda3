//! Chokepoints, the widest walker, cleaning and keys, against brute force. Except for keys, these
//! take quadratic time.

use gridreach_core::{Cell, Grid, Key, Limit, Obstacle, Size, Terrain};
use gridreach_reference::{self as reference, Map, Moves};

use super::{
    Checked, expect, expect_grid, expect_route, narrowed, position, positions, reference_outcomes,
    reference_reached, require,
};

fn open_cells(map: &Map, size: Size) -> Grid {
    Grid::from_fn(size, |cell| map.can_enter(position(cell)))
}

/// Closes each cell of `map` in turn.
///
/// # Errors
/// At the first difference.
pub fn compare_chokepoints(terrain: &Terrain, map: &Map, from: Cell, to: Cell) -> Checked {
    let joined = |map: &Map| {
        let regions = map.regions();
        regions[from.row][from.col].is_some()
            && regions[from.row][from.col] == regions[to.row][to.col]
    };
    let mut all = Vec::new();
    for cell in terrain.size().cells() {
        let cut_off = map.cut_off_by(position(cell)) as u64;
        expect("whether a wall would split", terrain.would_split(cell), cut_off > 0)
            .map_err(|difference| difference.at(cell))?;
        all.extend((cut_off > 0).then_some((cell, cut_off)));
    }
    let listed = |found: Vec<gridreach_core::Chokepoint>| {
        found.iter().map(|point| (point.cell, point.cut_off)).collect::<Vec<_>>()
    };
    expect("the chokepoints", &listed(terrain.chokepoints()), &all)?;
    all.retain(|&(cell, _)| cell != from && cell != to && !joined(&map.with_wall(position(cell))));
    expect(
        "the chokepoints between two cells",
        terrain.chokepoints_between(from, to).map(listed),
        joined(map).then_some(all),
    )
}

/// Tries each radius on `bare`, which has the walls alone.
///
/// # Errors
/// At the first difference.
pub fn compare_widest(terrain: &Terrain, bare: &Map, starts: &[Cell], ends: &[Cell]) -> Checked {
    let (size, from, to) = (terrain.size(), positions(starts), positions(ends));
    let at = |squared: usize| narrowed(bare.clone(), (squared as f64).sqrt(), terrain.edge());
    // Only the distance between two cells can make a difference.
    let mut radii: Vec<usize> = (0..=size.rows())
        .flat_map(|down| (0..=size.cols()).map(move |right| down * down + right * right))
        .collect();
    radii.sort_unstable();
    radii.dedup();
    let least = radii.into_iter().find(|&squared| !at(squared).joins(&from, &to));

    let widest = terrain.widest(starts, ends);
    expect("whether there is a widest route", widest.is_some(), least != Some(0))?;
    let Some(widest) = widest else { return Ok(()) };
    expect(
        "the widest radius",
        widest.bottleneck.map(|place| place.radius),
        least.map(|squared| (squared as f64).sqrt()),
    )?;
    let wide = at(least.map_or(0, |squared| squared - 1));
    let distances = wide.distances(&from);
    expect_route(
        Some(&widest.route),
        &wide,
        &from,
        &to,
        to.iter().filter_map(|end| distances[end.row][end.col]).min(),
    )?;

    let Some((place, blocked)) = widest.bottleneck.zip(least.map(at)) else { return Ok(()) };
    let (route, is_open) = (&widest.route, |cell| blocked.can_enter(position(cell)));
    let fits = match place.limit {
        Limit::Start => place.cell == route.start(),
        Limit::End => place.cell == route.end() && is_open(route.start()),
        _ => {
            let near_side = reference_reached(&blocked, starts);
            let before = route.cells().take_while(|&cell| cell != place.cell).last();
            is_open(route.end())
                && before.is_some_and(|cell| near_side.contains(cell))
                && route
                    .cells()
                    .skip_while(|&cell| cell != place.cell)
                    .all(|cell| !near_side.contains(cell))
        }
    };
    require(
        fits && !is_open(place.cell),
        "the bottleneck",
        place,
        "a cell of the route that its radius closes",
    )
}

/// Cleans `bare`, which has the walls alone, in each way.
///
/// # Errors
/// At the first difference.
pub fn compare_cleaning(terrain: &Terrain, bare: &Map, min_area: usize) -> Checked {
    let (floor, moves) = (terrain.floor(), terrain.moves());
    let is_large = |region: usize, areas: &[usize]| areas[region] >= min_area;
    let is_largest = |region: usize, areas: &[usize]| {
        areas.iter().position(|area| Some(area) == areas.iter().max()) == Some(region)
    };
    let cases = [
        (
            "the large regions",
            floor.clone().without_small_regions(min_area as u64, moves),
            bare.keeping(is_large),
        ),
        (
            "the floor without specks of wall",
            floor.clone().without_small_walls(min_area as u64),
            bare.inverse(Moves::Eight).keeping(is_large).inverse(bare.moves),
        ),
        ("the largest region", floor.clone().largest_region(moves), bare.keeping(is_largest)),
        ("the floor with its holes filled", floor.with_holes_filled(), bare.with_holes_filled()),
    ];
    cases.iter().try_for_each(|(subject, found, expected)| {
        expect_grid(subject, found, &open_cells(expected, terrain.size()))
    })
}

/// Searches `map`, which has no hazards, afresh for each key.
///
/// # Errors
/// At the first difference.
pub fn compare_keys(terrain: &Terrain, map: &Map, starts: &[Cell], keys: &[Key]) -> Checked {
    let (size, unlocked) = (terrain.size(), terrain.unlock(starts, keys));
    let keys: Vec<_> = keys
        .iter()
        .map(|key| reference::Key { cells: positions(&key.cells), doors: positions(&key.doors) })
        .collect();
    let mut held = Vec::new();
    for found in &unlocked.found {
        let cell = position(found.cell);
        let is_there = keys[found.index].cells.contains(&cell) && !held.contains(&found.index);
        require(
            is_there && map.with_keys(&keys, &held).joins(&positions(starts), &[cell]),
            "a key",
            found,
            "one that those before it lead to",
        )?;
        held.push(found.index);
    }
    expect(
        "the number of keys found",
        held.len(),
        map.keys_found(&positions(starts), &keys).len(),
    )?;
    let opened = map.with_keys(&keys, &held);
    let reached = reference_reached(&opened, starts);
    expect_grid("the map with its doors", unlocked.terrain.open(), &open_cells(&opened, size))?;
    expect_grid("the cells reached with keys", &unlocked.reached, &reached)?;

    let near_side: Vec<Cell> = reached.cells().collect();
    let with_all =
        reference_reached(&map.with_keys(&keys, &Vec::from_iter(0..keys.len())), &near_side);
    let cells: Vec<Cell> = size.cells().collect();
    let outcomes = unlocked.try_reach(&cells).into_iter();
    for ((&cell, found), without_doors) in
        cells.iter().zip(outcomes).zip(reference_outcomes(&opened, starts, &cells))
    {
        let compared = if with_all.contains(cell) && !reached.contains(cell) {
            let is_locked = |door| with_all.contains(door) && !opened.can_enter(position(door));
            let names_a_door = matches!(found, Err(Obstacle::Locked(door)) if is_locked(door));
            require(names_a_door, "why a cell is not reached", found, "a locked door")
        } else {
            expect("whether a cell is reached, or why not", found, without_doors)
        };
        compared.map_err(|difference| difference.at(cell))?;
    }
    Ok(())
}
