//! Whole reached sets, whole partitions and all distances, against the reference's.

use gridreach_reference::{self as reference, Map, Pos, Table};

use super::{Disagreement, Setting, expect};
use crate::{ByteGrid, Cell, Grid, Label, Moves, Region, Size, Solver, Terrain};

/// The reference's name for `cell`.
pub fn position(cell: Cell) -> Pos {
    Pos { row: cell.row, col: cell.col }
}

/// The reference's copy of `terrain`.
pub fn reference_map(terrain: &Terrain) -> Map {
    let wall = table(terrain.size(), |cell| !terrain.open().contains(cell));
    let hazard = table(terrain.size(), |cell| {
        terrain.hazards().is_some_and(|hazards| hazards.contains(cell))
    });
    let moves = if terrain.moves() == Moves::Four {
        reference::Moves::Four
    } else {
        reference::Moves::Eight
    };
    Map { wall, hazard, moves }
}

pub(super) fn table<T>(size: Size, value: impl Fn(Cell) -> T) -> Table<T> {
    (0..size.rows())
        .map(|row| (0..size.cols()).map(|col| value(Cell::new(row, col))).collect())
        .collect()
}

/// Compares `terrain` with `map`, for walks from `starts`, with every solver in each of `settings`.
///
/// # Errors
/// At the first difference.
pub fn compare_walks(
    terrain: &Terrain,
    map: &Map,
    starts: &[Cell],
    settings: &[Setting],
) -> Result<(), Disagreement> {
    let size = terrain.size();
    expect(
        "the open cells",
        terrain.open(),
        &Grid::from_fn(size, |cell| map.can_enter(position(cell))),
    )?;
    expect(
        "the safe cells",
        terrain.safe(),
        &Grid::from_fn(size, |cell| map.can_leave(position(cell))),
    )?;

    let distances = map.distances(&starts.iter().copied().map(position).collect::<Vec<_>>());
    let mut found: Table<Option<usize>> = vec![vec![None; size.cols()]; size.rows()];
    for (distance, ring) in terrain.rings(starts).enumerate() {
        ring.into_iter().for_each(|cell| found[cell.row][cell.col] = Some(distance));
    }
    expect("the breadth-first search", &found, &distances)?;

    let reached = Grid::from_fn(size, |cell| distances[cell.row][cell.col].is_some());
    let labels = map.regions().concat();
    let outlines = outlines(size, &labels);
    // Where a search that stops early has the most room to go wrong.
    let probes = [
        reached.cells().max_by_key(|cell| distances[cell.row][cell.col]),
        terrain.open().first_outside(&reached),
        size.cells().find(|&cell| !terrain.open().contains(cell)),
    ];

    // Any byte but zero is open.
    let bytes: Vec<u8> = size
        .cells()
        .map(|cell| u8::from(terrain.open().contains(cell)) << (cell.col % 8))
        .collect();
    let view = terrain.hazards().is_none().then(|| ByteGrid::new(size, &bytes));

    settings.iter().try_for_each(|setting| {
        setting.tuning.force(|| {
            for &solver in Solver::ALL {
                let name = solver.name();
                expect(
                    format_args!("{name}'s reached set ({setting})"),
                    &terrain.reached(starts, solver),
                    &reached,
                )?;
                for probe in probes.into_iter().flatten() {
                    let reaches = starts.iter().any(|&start| terrain.reaches(start, probe, solver));
                    expect(
                        format_args!("{name} for {probe:?} ({setting})"),
                        &reaches,
                        &reached.contains(probe),
                    )?;
                    if let Some(view) = view {
                        let found = starts
                            .iter()
                            .any(|&start| view.reaches(start, probe, terrain.moves(), solver));
                        expect(
                            format_args!("{name} on bytes for {probe:?} ({setting})"),
                            &found,
                            &reaches,
                        )?;
                    }
                }
            }
            let regions = terrain.regions();
            let found = regions.labels().map(|label| label.map(Label::index)).collect();
            expect(format_args!("the labels ({setting})"), &found, &labels)?;
            let found = regions.list().iter().map(Outline::of).collect();
            expect(format_args!("the list of regions ({setting})"), &found, &outlines)?;
            let found = Grid::from_fn(size, |cell| {
                starts.iter().any(|&start| regions.reaches(start, cell))
            });
            expect(format_args!("the queries on regions ({setting})"), &found, &reached)
        })
    })
}

#[derive(Debug, PartialEq)]
struct Outline {
    area: u64,
    first: Cell,
    top_left: Cell,
    bottom_right: Cell,
}

impl Outline {
    fn of(region: &Region) -> Self {
        let (top_left, bottom_right) = (region.top_left(), region.bottom_right());
        Self { area: region.area(), first: region.first(), top_left, bottom_right }
    }
}

fn outlines(size: Size, labels: &[Option<usize>]) -> Vec<Outline> {
    let mut outlines = Vec::new();
    for (cell, label) in
        size.cells().zip(labels).filter_map(|(cell, label)| Some((cell, (*label)?)))
    {
        if label == outlines.len() {
            outlines.push(Outline { area: 0, first: cell, top_left: cell, bottom_right: cell });
        }
        let outline = &mut outlines[label];
        outline.area += 1;
        outline.top_left.col = outline.top_left.col.min(cell.col);
        outline.bottom_right = Cell::new(cell.row, outline.bottom_right.col.max(cell.col));
    }
    outlines
}
