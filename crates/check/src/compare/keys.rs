//! Keys and doors, against a reference that searches afresh for each key.

use gridreach_core::{Cell, DoorPart, Key, Obstacle, Terrain};
use gridreach_reference::{self as reference, Map};

use super::{
    Checked, Setting, expect, expect_grid, in_each, position, positions, reference_open,
    reference_outcomes, reference_reached, require, with_footprint_of,
};

/// Compares [`Terrain::unlock`] with the reference, in each of `settings`. `map` has only the walls
/// and the mask, since the walker's clearance is applied again after doors have opened.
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
        .map(|key| {
            let door =
                |part: DoorPart| reference::Door { at: position(part.cell), number: part.door };
            reference::Key { cells: positions(&key.cells), doors: key.parts().map(door).collect() }
        })
        .collect();
    let narrow = |map| with_footprint_of(map, terrain);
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
    expect_grid("the map with its doors", unlocked.terrain.open(), &reference_open(&opened))?;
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
                let is_door =
                    keys.iter().flat_map(|key| &key.doors).any(|it| it.at == position(door));
                // A wide walker can be stopped by a door beside its route, whose cell it would
                // never enter.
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
