//! Chokepoints, cleaning and keys, against brute force. Chokepoints take quadratic time.

use gridreach_core::{Cell, Chokepoint, Grid, Key, Obstacle, Size, Terrain};
use gridreach_reference::{self as reference, Map, Moves};

use super::{
    Checked, Setting, expect, expect_grid, for_the_walker_of, in_each, position, positions,
    reference_outcomes, reference_reached, require,
};

fn open_cells(map: &Map, size: Size) -> Grid {
    Grid::from_fn(size, |cell| map.can_enter(position(cell)))
}

/// Closes each cell of `map` in turn.
///
/// # Errors
/// At the first difference.
pub fn compare_chokepoints(
    terrain: &Terrain,
    map: &Map,
    from: Cell,
    to: Cell,
    settings: &[Setting],
) -> Checked {
    let joined = |map: &Map| {
        let regions = map.regions();
        let region = regions[from.row][from.col];
        region.is_some() && region == regions[to.row][to.col]
    };
    let (mut all, mut between) = (Vec::new(), Vec::new());
    for cell in terrain.size().cells() {
        let cut_off = map.cut_off_by(position(cell)) as u64;
        if cut_off > 0 {
            all.push((cell, cut_off));
            if cell != from && cell != to && !joined(&map.with_wall(position(cell))) {
                between.push((cell, cut_off));
            }
        }
    }
    let between = joined(map).then_some(between);
    // A second start and a second end, whose routes may or may not pass the same cells.
    let (starts, ends) =
        ([from, Cell::new(to.row, from.col)], [to, Cell::new(from.row / 2, to.col)]);
    let arrives = |map: &Map| {
        let regions = map.regions();
        let region = |cell: &Cell| regions[cell.row][cell.col];
        starts.iter().filter_map(region).any(|own| ends.iter().any(|end| region(end) == Some(own)))
    };
    let is_passed = |&(cell, _): &(Cell, u64)| {
        !ends.contains(&cell) && !starts.contains(&cell) && !arrives(&map.with_wall(position(cell)))
    };
    let from_either =
        arrives(map).then(|| all.iter().copied().filter(is_passed).collect::<Vec<_>>());
    let splitting = Grid::from_cells(terrain.size(), all.iter().map(|&(cell, _)| cell));

    let listed = |found: Vec<Chokepoint>| -> Vec<_> {
        found.iter().map(|point| (point.cell, point.cut_off)).collect()
    };
    in_each(settings, || {
        // That has no rule for a footprint, but the places of such a walker make a plain map.
        let places = Terrain::new(terrain.safe().clone()).with_moves(terrain.moves());
        let asked = if terrain.footprint().is_some() { &places } else { terrain };
        let found = Grid::from_fn(terrain.size(), |cell| asked.would_split(cell));
        expect_grid("the cells on which a wall would split a region", &found, &splitting)?;
        expect("the chokepoints", &listed(terrain.chokepoints()), &all)?;
        expect(
            "the chokepoints from two starts to two ends",
            &terrain
                .chokepoints_to_any(&starts, &Grid::from_cells(terrain.size(), ends))
                .map(listed),
            &from_either,
        )?;
        let found = terrain.chokepoints_between(from, to).map(listed);
        expect("the chokepoints between two cells", &found, &between)
    })
}

/// Cleans `bare`, which has the walls alone, in each way.
///
/// # Errors
/// At the first difference.
pub fn compare_cleaning(
    terrain: &Terrain,
    bare: &Map,
    min_area: usize,
    settings: &[Setting],
) -> Checked {
    let (floor, moves) = (terrain.floor(), terrain.moves());
    let is_large = |region: usize, areas: &[usize]| areas[region] >= min_area;
    let is_largest = |region: usize, areas: &[usize]| {
        areas.iter().position(|area| Some(area) == areas.iter().max()) == Some(region)
    };
    let compare = |subject, clean: &dyn Fn(Grid) -> Grid, expected: Map| {
        let expected = open_cells(&expected, terrain.size());
        in_each(settings, || expect_grid(subject, &clean(floor.clone()), &expected))
    };
    compare(
        "the large regions",
        &|floor| floor.without_small_regions(min_area as u64, moves),
        bare.keeping(is_large),
    )?;
    compare(
        "the floor without specks of wall",
        &|floor| floor.without_small_walls(min_area as u64),
        bare.inverse(Moves::Eight).keeping(is_large).inverse(bare.moves),
    )?;
    compare(
        "the floor with its small holes filled",
        &|floor| floor.with_small_holes_filled(min_area as u64),
        bare.with_small_holes_filled(min_area),
    )?;
    compare("the largest region", &|floor| floor.largest_region(moves), bare.keeping(is_largest))?;
    compare("the floor with its holes filled", &Grid::with_holes_filled, bare.with_holes_filled())
}

/// Searches `map`, which has the walls and the mask alone, afresh for each key.
///
/// # Errors
/// At the first difference.
pub fn compare_keys(
    terrain: &Terrain,
    map: &Map,
    starts: &[Cell],
    keys: &[Key],
    settings: &[Setting],
) -> Checked {
    in_each(settings, || compare_unlocked(terrain, map, starts, keys))
}

fn compare_unlocked(terrain: &Terrain, map: &Map, starts: &[Cell], keys: &[Key]) -> Checked {
    let (size, unlocked) = (terrain.size(), terrain.unlock(starts, keys));
    let keys: Vec<_> = keys
        .iter()
        .map(|key| reference::Key { cells: positions(&key.cells), doors: positions(&key.doors) })
        .collect();
    let narrow = |map| for_the_walker_of(map, terrain);
    let mut held = Vec::new();
    for found in &unlocked.found {
        let cell = position(found.cell);
        let is_there = keys[found.index].cells.contains(&cell) && !held.contains(&found.index);
        require(
            is_there && narrow(map.with_keys(&keys, &held)).joins(&positions(starts), &[cell]),
            "a key",
            found,
            "one that those before it lead to",
        )?;
        held.push(found.index);
    }
    expect(
        "the number of keys found",
        held.len(),
        map.keys_found(&positions(starts), &keys, narrow).len(),
    )?;
    let opened = narrow(map.with_keys(&keys, &held));
    let reached = reference_reached(&opened, starts);
    expect_grid("the map with its doors", unlocked.terrain.open(), &open_cells(&opened, size))?;
    expect_grid("the cells reached with keys", &unlocked.reached, &reached)?;

    let near_side: Vec<Cell> = reached.cells().collect();
    let with_all = reference_reached(
        &narrow(map.with_keys(&keys, &Vec::from_iter(0..keys.len()))),
        &near_side,
    );
    let cells: Vec<Cell> = size.cells().collect();
    let outcomes = unlocked.try_reach(&cells).into_iter();
    for ((&cell, found), without_doors) in
        cells.iter().zip(outcomes).zip(reference_outcomes(&opened, starts, &cells))
    {
        let compared = if with_all.contains(cell) && !reached.contains(cell) {
            let is_locked = |door: Cell| {
                let is_door = keys.iter().any(|key| key.doors.contains(&position(door)));
                // A wide walker is stopped by a door that it would only have brushed.
                let is_in_the_way = with_all.contains(door)
                    || terrain.clearance() > 0.0
                    || terrain.footprint().is_some();
                is_door && is_in_the_way && opened.wall[door.row][door.col]
            };
            let names_a_door = matches!(found, Err(Obstacle::Locked(door)) if is_locked(door));
            require(names_a_door, "why a cell is not reached", found, "a locked door")
        } else {
            expect("whether a cell is reached, or why not", found, without_doors)
        };
        compared.map_err(|difference| difference.at(cell))?;
    }
    Ok(())
}
