//! The ways to clean a map, against the reference's.

use gridreach_check::compare::{Checked, Setting, expect_grid, in_each, reference_open};
use gridreach_core::{Grid, Terrain};
use gridreach_reference::{Map, Moves};

/// Compares each way to remove small regions, specks of wall and holes. `bare` is the reference's
/// map with no hazards, costs or clearance.
pub(crate) fn compare_cleaning(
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
        let expected = reference_open(&expected);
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
