//! Chokepoints, against brute force. It takes quadratic time.

use gridreach_check::compare::{Checked, Setting, expect, in_each, position};
use gridreach_core::{Cell, Chokepoint, Grid, Terrain};
use gridreach_reference::Map;

/// Compares the chokepoints of `terrain` with those found by closing each cell of `map` in turn.
pub(crate) fn compare_chokepoints(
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

    let listed = |found: Vec<Chokepoint>| -> Vec<_> {
        found.iter().map(|point| (point.cell, point.cut_off)).collect()
    };
    in_each(settings, || {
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
