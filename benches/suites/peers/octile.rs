//! Octile routes for Moving AI's scenarios. Each side gets the map at one byte a cell and about 200
//! pairs, and hands back the cells of each route. Its set-up is timed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::{self, File};
use std::path::Path;
use std::time::Instant;

use gridreach_core::{Cell, Moves};
use gridreach_maps::{Map, MapOptions, Pair};

use crate::common::{Case, geometric_mean};

const PAIRS: usize = 200;
const ROUNDS: usize = 3;
const STRAIGHT: u64 = 470_832;
const DIAGONAL: u64 = 665_857;

type Routes = Vec<Vec<Cell>>;

fn ours(case: &Case, pairs: &[[Cell; 2]]) -> Routes {
    let mut router = case.terrain().with_moves(Moves::Octile).router();
    pairs
        .iter()
        .map(|&[from, to]| router.route(from, to).expect("a route").cells().collect())
        .collect()
}

/// A* on a bordered array, with whole-number lengths, a binary heap, and ties to the deeper cell.
fn flat(case: &Case, pairs: &[[Cell; 2]]) -> Routes {
    let width = case.size.cols() + 2;
    let index = |cell: Cell| (cell.row + 1) * width + cell.col + 1;
    let cell = |index: usize| Cell::new(index / width - 1, index % width - 1);
    let mut open = vec![false; (case.size.rows() + 2) * width];
    case.size.cells().zip(&case.bytes).for_each(|(cell, &byte)| open[index(cell)] = byte != 0);
    let (mut lengths, mut parents, mut stamps) =
        (vec![0; open.len()], vec![0_u32; open.len()], vec![0; open.len()]);
    let (mut queue, mut routes) = (BinaryHeap::new(), Routes::new());
    for (stamp, &[from, to]) in (1_u32..).zip(pairs) {
        queue.clear();
        (lengths[index(from)], stamps[index(from)]) = (0, stamp);
        queue.push((Reverse(0), 0, index(from)));
        while let Some((_, length, here)) = queue.pop().filter(|&(_, _, here)| here != index(to)) {
            if length > lengths[here] {
                continue;
            }
            let at = cell(here);
            for (down, right) in
                [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
            {
                let upright = here.wrapping_add_signed(down * width as isize);
                let (next, further) = (
                    upright.wrapping_add_signed(right),
                    length + if down * right == 0 { STRAIGHT } else { DIAGONAL },
                );
                if open[next]
                    && open[upright]
                    && open[here.wrapping_add_signed(right)]
                    && (stamps[next] != stamp || further < lengths[next])
                {
                    (lengths[next], parents[next], stamps[next]) = (further, here as u32, stamp);
                    let rows = at.row.wrapping_add_signed(down).abs_diff(to.row) as u64;
                    let cols = at.col.wrapping_add_signed(right).abs_diff(to.col) as u64;
                    queue.push((
                        Reverse(
                            further
                                + rows.max(cols) * STRAIGHT
                                + rows.min(cols) * (DIAGONAL - STRAIGHT),
                        ),
                        further,
                        next,
                    ));
                }
            }
        }
        let back = std::iter::successors(Some(index(to)), |&here| {
            (here != index(from)).then(|| parents[here] as usize)
        });
        let mut route: Vec<Cell> = back.map(cell).collect();
        route.reverse();
        routes.push(route);
    }
    routes
}

fn length(route: &[Cell]) -> f64 {
    route
        .array_windows()
        .map(|[a, b]| (a.row.abs_diff(b.row) as f64).hypot(a.col.abs_diff(b.col) as f64))
        .sum()
}

/// Runs each scenario in `folder`.
pub(crate) fn run(folder: &Path) {
    println!(
        "\n### Octile routes, µs a pair\n\n| Map | Flat A* | gridreach | Speed-up |\n|---|--:|--:|--:|"
    );
    let mut paths: Vec<_> = fs::read_dir(folder)
        .expect("a folder of maps")
        .map(|entry| entry.expect("a file").path())
        .collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "scen"));
    paths.sort();
    let mut speed_ups = Vec::new();
    for path in paths {
        let map = Map::load(path.with_extension(""), &MapOptions::default())
            .expect("the scenario's map")
            .value;
        let (case, terrain) = (
            Case::new(map.open(), Cell::default(), Cell::default()),
            map.clone().into_terrain(0.0),
        );
        let all = Pair::read_all(File::open(&path).expect("a scenario")).expect("a scenario").value;
        let ends = |pair: &Pair| {
            [&pair.from, &pair.to].map(|end| map.locate(end.point().clone()).expect("a cell")[0])
        };
        let regions = terrain.regions();
        let pairs: Vec<_> = all
            .iter()
            .step_by(all.len().div_ceil(PAIRS))
            .map(ends)
            .filter(|&[from, to]| regions.joined(from, to))
            .collect();
        for (found, expected) in ours(&case, &pairs).iter().zip(flat(&case, &pairs)) {
            assert!(
                (length(found) - length(&expected)).abs() < 1e-6,
                "the lengths differ on {}",
                path.display()
            );
        }
        let mut micros = [f64::INFINITY; 2];
        for _ in 0..ROUNDS {
            for (best, side) in micros.iter_mut().zip([flat, ours]) {
                let start = Instant::now();
                std::hint::black_box(side(&case, &pairs));
                *best = best.min(start.elapsed().as_secs_f64() * 1e6 / pairs.len() as f64);
            }
        }
        speed_ups.push(micros[0] / micros[1]);
        println!(
            "| {} | {:.1} | {:.1} | {:.1} |",
            path.file_stem().unwrap_or_default().display(),
            micros[0],
            micros[1],
            micros[0] / micros[1]
        );
    }
    println!("\nThe geometric mean is {:.1}.", geometric_mean(&speed_ups));
}
