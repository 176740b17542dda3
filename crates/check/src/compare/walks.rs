//! Whole reached sets, whole partitions and all distances, against the reference's.

use std::cmp::Reverse;

use gridreach_core::{
    ByteGrid, Cell, Centroid, Grid, Label, Obstacle, Question, Region, Size, Solver, Terrain,
};
use gridreach_reference::Map;

use super::wrong_step::expect_labels;
use super::{
    Checked, Markers, Setting, compare_routes, expect, expect_each, expect_grid, expect_reached,
    in_each, position, positions, reference_outcomes, without_panic,
};

/// Compares `terrain` with `map`, for walks from `starts`, with every solver in each of `settings`.
/// Linear time in the area and the number of starts.
///
/// # Errors
/// At the first difference.
pub fn compare_walks(
    terrain: &Terrain,
    map: &Map,
    starts: &[Cell],
    settings: &[Setting],
) -> Checked {
    let walks = Walks::new(terrain, map, starts);
    let in_setting = || {
        if terrain.clearance() > 0.0 {
            let narrowed = terrain.clone().with_clearance(terrain.clearance());
            expect_grid("the cells within the clearance", narrowed.open(), terrain.open())?;
        }
        walks.compare_bytes()?;
        Solver::ALL.iter().try_for_each(|&solver| {
            without_panic(|| walks.compare_solver(solver))
                .map_err(|difference| difference.by(solver))
        })?;
        walks.compare_regions()
    };
    walks
        .compare_cells(map)
        .and_then(|()| in_each(settings, in_setting))
        .and_then(|()| compare_routes(terrain, map, starts, &walks.probes, settings))
        .map_err(|difference| difference.on(Markers::new(terrain, starts, None)))
}

/// A terrain, with all that the reference says of it. Lists are in reading order.
struct Walks<'a> {
    terrain: &'a Terrain,
    starts: &'a [Cell],
    size: Size,
    distances: Vec<Option<usize>>,
    reached: Grid,
    /// Whether each cell is reached, or else why not.
    outcomes: Vec<Result<(), Obstacle>>,
    labels: Vec<Option<usize>>,
    outlines: Vec<Outline>,
    /// The cells at which a search that stops early has the most room to go wrong.
    probes: Vec<Cell>,
    bytes: Vec<u8>,
}

impl<'a> Walks<'a> {
    fn new(terrain: &'a Terrain, map: &Map, starts: &'a [Cell]) -> Self {
        let size = terrain.size();
        let distances = map.distances(&positions(starts));
        let reached = Grid::from_fn(size, |cell| distances[cell.row][cell.col].is_some());
        let is_open = |cell| map.can_enter(position(cell));
        let probes = [
            reached.cells().max_by_key(|cell| distances[cell.row][cell.col]),
            size.cells().find(|&cell| is_open(cell) && !reached.contains(cell)),
            size.cells().find(|&cell| !is_open(cell)),
            reached.cells().find(|&cell| !map.can_leave(position(cell))),
        ];
        let probes = probes.into_iter().flatten().collect();
        // Any byte but zero is open.
        let bytes = size.cells().map(|cell| u8::from(is_open(cell)) << (cell.col % 8)).collect();
        let labels = map.regions().concat();
        let outlines = outlines(size, &labels);
        Self {
            terrain,
            starts,
            size,
            distances: distances.concat(),
            reached,
            outcomes: reference_outcomes(map, starts, &size.cells().collect::<Vec<_>>()),
            labels,
            outlines,
            probes,
            bytes,
        }
    }

    fn compare_cells(&self, map: &Map) -> Checked {
        expect_grid(
            "the open cells",
            self.terrain.open(),
            &Grid::from_fn(self.size, |cell| map.can_enter(position(cell))),
        )?;
        expect_grid(
            "the safe cells",
            self.terrain.safe(),
            &Grid::from_fn(self.size, |cell| map.can_leave(position(cell))),
        )
    }

    fn compare_bytes(&self) -> Checked {
        let mut bytes = vec![7; self.distances.len()];
        self.reached.write_bytes(&mut bytes);
        let expected: Vec<u8> =
            self.distances.iter().map(|steps| u8::from(steps.is_some())).collect();
        expect_each("the reached set as bytes", self.size, &bytes, &expected)
    }

    fn compare_solver(&self, solver: Solver) -> Checked {
        let Self { terrain, starts, .. } = *self;
        expect_reached(
            "the reached set",
            terrain,
            &terrain.reached(starts, solver),
            &self.reached,
        )?;
        for (&probe, outcome) in
            self.probes.iter().zip(terrain.try_reach(starts, &self.probes, solver))
        {
            let check = |subject, found| {
                expect(subject, found, self.reached.contains(probe))
                    .map_err(|difference| difference.at(probe))
            };
            let expected = self.outcomes[probe.row * self.size.cols() + probe.col];
            expect("one of several targets", outcome, expected)
                .map_err(|difference| difference.at(probe))?;
            if let [start] = *starts {
                check("a single target", terrain.try_reach(starts, &[probe], solver)[0].is_ok())?;
                if terrain.hazards().is_none() {
                    let view = ByteGrid::new(self.size, &self.bytes);
                    check(
                        "a single target, from bytes",
                        view.reaches(start, probe, terrain.moves(), solver),
                    )?;
                }
            } else {
                let question = Question::any(
                    terrain.clone(),
                    starts.to_vec(),
                    Grid::from_cells(self.size, [probe]),
                );
                check("a target of several starts", question.answer(solver))?;
            }
        }
        Ok(())
    }

    fn compare_regions(&self) -> Checked {
        let regions = self.terrain.regions();
        let labels: Vec<_> = regions.labels().map(|label| label.map(Label::index)).collect();
        expect_labels("the labels", self.terrain, &labels, &self.labels)?;
        let mut image = vec![u32::MAX; labels.len()];
        let count = regions.write_labels(&mut image);
        let painted: Vec<_> = image.iter().map(|&label| (label as usize).checked_sub(1)).collect();
        expect_each("the label image", self.size, &painted, &self.labels)?;
        expect("the number of regions", [count, regions.list().len()], [self.outlines.len(); 2])?;
        for ((region, centroid), outline) in
            regions.list().iter().zip(regions.centroids()).zip(&self.outlines)
        {
            expect("a region", &Outline::of(region, centroid), outline)
                .map_err(|difference| difference.at(outline.first))?;
        }
        let mut largest: Vec<&Outline> = self.outlines.iter().collect();
        largest.sort_by_key(|outline| Reverse(outline.area));
        let expected: Vec<_> = largest
            .iter()
            .take(3)
            .map(|outline| (outline.first, outline.area, outline.bottom_right))
            .collect();
        let found = regions.largest(3).into_iter().map(|ranked| ranked.region);
        expect(
            "the largest regions",
            found.map(|region| (region.first(), region.area(), region.bottom_right())).collect(),
            expected,
        )?;
        let outcomes = regions.try_reach(self.starts, &self.size.cells().collect::<Vec<_>>());
        expect_each("whether a cell is reached, or why not", self.size, &outcomes, &self.outcomes)
    }
}

#[derive(Debug, PartialEq)]
struct Outline {
    area: u64,
    first: Cell,
    top_left: Cell,
    bottom_right: Cell,
    centroid: Centroid,
}

impl Outline {
    fn of(region: &Region, centroid: Centroid) -> Self {
        let (top_left, bottom_right) = (region.top_left(), region.bottom_right());
        Self { area: region.area(), first: region.first(), top_left, bottom_right, centroid }
    }
}

fn outlines(size: Size, labels: &[Option<usize>]) -> Vec<Outline> {
    let mut outlines = Vec::new();
    for (cell, label) in
        size.cells().zip(labels).filter_map(|(cell, label)| Some((cell, (*label)?)))
    {
        if label == outlines.len() {
            outlines.push(Outline {
                area: 0,
                first: cell,
                top_left: cell,
                bottom_right: cell,
                centroid: Centroid { row: 0.0, col: 0.0 },
            });
        }
        let outline = &mut outlines[label];
        outline.area += 1;
        outline.centroid.row += cell.row as f64;
        outline.centroid.col += cell.col as f64;
        outline.top_left.col = outline.top_left.col.min(cell.col);
        outline.bottom_right = Cell::new(cell.row, outline.bottom_right.col.max(cell.col));
    }
    for Outline { area, centroid, .. } in &mut outlines {
        *centroid = Centroid { row: centroid.row / *area as f64, col: centroid.col / *area as f64 };
    }
    outlines
}
