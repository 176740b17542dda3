//! Maps beside the generator's shapes.

use gridreach_core::{Cell, Grid};
use gridreach_generate::Shape;

use super::square;

/// Rough passages that wind through solid rock, as in a role-playing game. Nine tenths of it is wall.
pub(crate) fn dungeon(side: usize, seed: u64) -> Grid {
    let (pitch, width) = (side / 7, side / 110 + 2);
    let (plan, rough) = (Shape::MAZE.draw(square(15), seed), Shape::CAVE.draw(square(side), seed));
    let in_plan = |at: usize| 2 * (at / pitch) + usize::from(at % pitch >= width);
    let is_passage = |row: usize, col: usize| {
        let shift = |along: usize| pitch / 3 + (along / 2 % (pitch / 2)).abs_diff(pitch / 4);
        let place = row.checked_sub(shift(col)).zip(col.checked_sub(shift(row)));
        place.is_some_and(|(row, col)| plan.contains(Cell::new(in_plan(row), in_plan(col))))
    };
    Grid::from_fn(square(side), |cell| {
        is_passage(cell.row, cell.col)
            || rough.contains(cell) && is_passage(cell.row + 3, cell.col + 3)
    })
}

/// The floor of each Moving AI map in `folder`, with its name.
#[cfg(feature = "peers")]
#[expect(clippy::print_stdout, reason = "the tables are the output")]
pub(crate) fn moving_ai(folder: &std::path::Path) -> Vec<(String, Grid)> {
    use gridreach_maps::{Map, MapOptions};
    let entries = std::fs::read_dir(folder).expect("a folder of maps");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("a file").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    paths.sort();
    let load = |path: std::path::PathBuf| {
        let map = Map::load(&path, &MapOptions::default());
        let map =
            map.inspect_err(|error| println!("Left out {}: {error}", path.display())).ok()?.value;
        Some((path.file_stem()?.display().to_string(), map.open().clone()))
    };
    paths.into_iter().filter_map(load).collect()
}
