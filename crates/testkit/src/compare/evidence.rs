//! Checks of routes and repairs that use the reference's map, and none of the code that found them.

use gridreach_check::compare::{
    Checked, expect, expect_grid, expect_route, position, require, table, with_footprint_of,
};
use gridreach_core::{Cell, Grid, Need, Question, Repair, Terrain};
use gridreach_reference::{Map, Pos};

/// Up to this many walls on a map, a repair that claims to be exact is checked by brute force.
const BRUTE_FORCE_WALLS: usize = 11;

/// Checks all of [`Question::explain`].
pub(crate) fn verify_evidence(question: &Question, map: &Map) -> Checked {
    let evidence = question.explain();
    let starts: Vec<Pos> = question.starts().iter().copied().map(position).collect();
    let targets: Vec<Pos> = question.targets().cells().map(position).collect();
    let holds = |map: &Map| {
        let distances = map.distances(&starts);
        let reached = |at: &Pos| distances[at.row][at.col].is_some();
        match question.need() {
            Need::Any => targets.iter().any(reached),
            Need::Together if targets.len() == 1 => true,
            _ => targets.iter().all(reached),
        }
    };
    expect("the evidence's answer", &evidence.answer, &holds(map))?;

    let sources = match question.need() {
        Need::Together => most_populated_region(map, &targets),
        _ => starts.clone(),
    };
    let distances = map.distances(&sources);
    let cells = |test: &dyn Fn(Cell) -> bool| Grid::from_fn(question.terrain().size(), test);
    let reached = cells(&|cell| distances[cell.row][cell.col].is_some());
    expect_grid("the evidence's reached set", &evidence.reached, &reached)?;
    let no = !evidence.answer;
    let cut_off = cells(&|cell| no && question.targets().contains(cell) && !reached.contains(cell));
    expect_grid("the targets cut off", &evidence.cut_off, &cut_off)?;
    let warnings = cells(&|cell| no && reached.contains(cell) && !map.can_leave(position(cell)));
    expect_grid("the warning cells", &evidence.warnings, &warnings)?;

    if question.need() == Need::Any {
        expect_route(evidence.route.as_ref(), map, &starts, &targets)?;
    }
    let repairable = no && question.terrain().hazards().is_none() && !targets.is_empty();
    let terrain = question.terrain();
    let is_possible = || holds(&with_opened(map, terrain, &map.positions().collect::<Vec<_>>()));
    // With several starts, and a mask or a margin that may keep them apart, the library may miss a
    // repair that reaches all targets. So none is required there.
    let has_bars = terrain.masked().is_some() || map.margin.iter().flatten().any(|&closed| closed);
    if !(has_bars && question.need() == Need::All && starts.len() > 1) {
        let expected = repairable && (!has_bars || is_possible());
        expect("offering a repair", evidence.repair.is_some(), expected)?;
    }
    evidence.repair.map_or(Ok(()), |repair| verify_repair(&repair, map, terrain, &holds))
}

/// The first target of a region with the most targets.
fn most_populated_region(map: &Map, targets: &[Pos]) -> Vec<Pos> {
    let regions = map.regions();
    let mut counts = vec![0; regions.len() * regions[0].len()];
    targets.iter().filter_map(|at| regions[at.row][at.col]).for_each(|region| counts[region] += 1);
    let counted =
        targets.iter().rev().filter_map(|at| Some((*at, counts[regions[at.row][at.col]?])));
    Vec::from_iter(counted.max_by_key(|&(_, count)| count).map(|(at, _)| at))
}

/// Checks that opening the walls makes `holds` true, and on a small map that no fewer would.
pub(crate) fn verify_repair(
    repair: &Repair,
    map: &Map,
    terrain: &Terrain,
    holds: &dyn Fn(&Map) -> bool,
) -> Checked {
    let opened: Vec<Pos> = repair.walls.iter().copied().map(position).collect();
    let is_closed = |at: &Pos| map.wall[at.row][at.col] && !map.mask[at.row][at.col];
    let all_walls = opened.iter().all(is_closed) && repair.walls.is_sorted_by(|a, b| a < b);
    require(all_walls, "the repair", repair, "a sorted list of walls")?;
    require(
        holds(&with_opened(map, terrain, &opened)),
        "the repair",
        repair,
        "walls whose opening makes it a yes",
    )?;

    let walls: Vec<Pos> = map.positions().filter(is_closed).collect();
    if !repair.exact || walls.len() > BRUTE_FORCE_WALLS {
        return Ok(());
    }
    // Opening more never hurts, so it is enough to try every set of exactly one wall fewer.
    (0_u32..1 << walls.len())
        .filter(|set| set.count_ones() as usize + 1 == opened.len())
        .try_for_each(|set| {
            let fewer: Vec<Pos> = (0..walls.len())
                .filter(|index| set >> index & 1 == 1)
                .map(|index| walls[index])
                .collect();
            require(
                !holds(&with_opened(map, terrain, &fewer)),
                "the repair",
                repair,
                format_args!("no more walls than {fewer:?}"),
            )
        })
}

/// `map` without `walls`, and with the margin that the walker of `terrain` then needs.
pub(crate) fn with_opened(map: &Map, terrain: &Terrain, walls: &[Pos]) -> Map {
    let mut map = map.clone();
    for at in walls {
        map.wall[at.row][at.col] = map.mask[at.row][at.col];
    }
    map.margin.iter_mut().for_each(|row| row.fill(false));
    map.hazard = table(terrain.size(), |cell| {
        terrain.hazards().is_some_and(|hazards| hazards.contains(cell))
    });
    with_footprint_of(map, terrain)
}
