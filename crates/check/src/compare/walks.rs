//! Compares everything that follows from a map and some starts: reached sets, regions, the reasons
//! why cells are out of reach, distances and routes.

use std::cmp::Reverse;

use gridreach_core::{Cell, Centroid, Grid, Label, Region, Size, Solver, Terrain};
use gridreach_reference::Map;

use super::wrong_step::expect_labels;
use super::{
    Checked, Setting, compare_routes, compare_solvers, expect, expect_each, expect_grid, in_each,
    position, reference_open, reference_outcomes,
};

/// Compares `terrain` with `map`: its open cells, all of [`compare_solvers`], every region, the
/// reason why each cell is out of reach, and the distances and some routes from `starts`. Linear
/// time in the area and the number of starts.
///
/// # Errors
/// At the first difference.
pub fn compare_walks(
    terrain: &Terrain,
    map: &Map,
    starts: &[Cell],
    targets: &Grid,
    settings: &[Setting],
) -> Checked {
    let compare = || {
        compare_cells(terrain, map, settings)?;
        let reached = compare_solvers(terrain, map, starts, targets, settings)?;
        let (regions, size) = (Partition::of(map, terrain.size()), terrain.size());
        let cells: Vec<Cell> = size.cells().collect();
        let outcomes = reference_outcomes(map, starts, &cells);
        let as_bytes: Vec<u8> = outcomes.iter().map(|outcome| outcome.is_ok().into()).collect();
        in_each(settings, || {
            // Neither 0 nor 1, so that a byte that is left unwritten shows.
            let mut bytes = vec![7; cells.len()];
            reached.cells.write_bytes(&mut bytes);
            expect_each("the reached set as bytes", size, &bytes, &as_bytes)?;
            regions.compare(terrain)?;
            let found = terrain.try_reach(starts, &cells, Solver::default());
            expect_each("whether a cell is reached, or why not", size, &found, &outcomes)
        })?;
        compare_routes(terrain, map, starts, &reached.probes, settings)
    };
    compare().map_err(|difference| difference.on(terrain, starts, targets))
}

fn compare_cells(terrain: &Terrain, map: &Map, settings: &[Setting]) -> Checked {
    let open = reference_open(map);
    let safe = Grid::from_fn(terrain.size(), |cell| map.can_leave(position(cell)));
    expect_grid("the open cells", terrain.open(), &open)?;
    expect_grid("the safe cells", terrain.safe(), &safe)?;
    if terrain.clearance() == 0.0 {
        return Ok(());
    }
    in_each(settings, || {
        let narrowed = terrain.clone().with_clearance(terrain.clearance());
        expect_grid("the cells within the clearance", narrowed.open(), &open)
    })
}

/// The reference's regions.
struct Partition {
    /// The region of each cell, in reading order.
    labels: Vec<Option<usize>>,
    stats_of_regions: Vec<RegionStats>,
}

impl Partition {
    fn of(map: &Map, size: Size) -> Self {
        let labels = map.regions().concat();
        Self { stats_of_regions: stats_of_regions(size, &labels), labels }
    }

    fn compare(&self, terrain: &Terrain) -> Checked {
        let regions = terrain.regions();
        let labels: Vec<_> = regions.labels().map(|label| label.map(Label::index)).collect();
        expect_labels("the labels", terrain, &labels, &self.labels)?;
        let mut image = vec![u32::MAX; labels.len()];
        let count = regions.write_labels(&mut image);
        let painted: Vec<_> = image.iter().map(|&label| (label as usize).checked_sub(1)).collect();
        expect_each("the label image", terrain.size(), &painted, &self.labels)?;
        expect(
            "the number of regions",
            [count, regions.list().len()],
            [self.stats_of_regions.len(); 2],
        )?;
        for ((region, centroid), stats) in
            regions.list().iter().zip(regions.centroids()).zip(&self.stats_of_regions)
        {
            expect("a region", &RegionStats::of(region, centroid), stats)
                .map_err(|difference| difference.at(stats.first))?;
        }
        let mut largest: Vec<&RegionStats> = self.stats_of_regions.iter().collect();
        largest.sort_by_key(|stats| Reverse(stats.area));
        let expected: Vec<_> = largest
            .iter()
            .take(3)
            .map(|stats| (stats.first, stats.area, stats.bottom_right))
            .collect();
        let found = regions.largest(3).into_iter().map(|ranked| ranked.region);
        expect(
            "the largest regions",
            found.map(|region| (region.first(), region.area(), region.bottom_right())).collect(),
            expected,
        )
    }
}

/// What is compared of a region: its area, first cell, bounding box and centroid.
#[derive(Debug, PartialEq)]
struct RegionStats {
    area: u64,
    first: Cell,
    top_left: Cell,
    bottom_right: Cell,
    centroid: Centroid,
}

impl RegionStats {
    fn of(region: &Region, centroid: Centroid) -> Self {
        let (top_left, bottom_right) = (region.top_left(), region.bottom_right());
        Self { area: region.area(), first: region.first(), top_left, bottom_right, centroid }
    }
}

/// The outline of each region. `labels` must number the regions from zero, in reading order.
fn stats_of_regions(size: Size, labels: &[Option<usize>]) -> Vec<RegionStats> {
    let mut stats_of_regions = Vec::new();
    for (cell, label) in
        size.cells().zip(labels).filter_map(|(cell, label)| Some((cell, (*label)?)))
    {
        if label == stats_of_regions.len() {
            stats_of_regions.push(RegionStats {
                area: 0,
                first: cell,
                top_left: cell,
                bottom_right: cell,
                centroid: Centroid { row: 0.0, col: 0.0 },
            });
        }
        let stats = &mut stats_of_regions[label];
        stats.area += 1;
        stats.centroid.row += cell.row as f64;
        stats.centroid.col += cell.col as f64;
        stats.top_left.col = stats.top_left.col.min(cell.col);
        stats.bottom_right = Cell::new(cell.row, stats.bottom_right.col.max(cell.col));
    }
    for RegionStats { area, centroid, .. } in &mut stats_of_regions {
        *centroid = Centroid { row: centroid.row / *area as f64, col: centroid.col / *area as f64 };
    }
    stats_of_regions
}
