//! Octile routes for Moving AI's scenarios. Each side gets the map at one byte a cell and about 200
//! pairs, and hands back the cells of each route. Its set-up is timed.

use std::fs::{self, File};
use std::path::Path;

use gridreach_core::{Cell, Moves};
use gridreach_maps::{Map, MapOptions, Pair};

use crate::common::flat_search::FlatSearch;
use crate::common::{Case, best_turns, geometric_mean, turn};

const PAIRS: usize = 200;

type Routes = Vec<Vec<Cell>>;

fn ours(case: &Case, pairs: &[[Cell; 2]]) -> Routes {
    let mut router = case.terrain().with_moves(Moves::Octile).router();
    pairs
        .iter()
        .map(|&[from, to]| router.route(from, to).expect("a route").cells().collect())
        .collect()
}

fn flat(case: &Case, pairs: &[[Cell; 2]]) -> Routes {
    let mut search = FlatSearch::new(&case.terrain().with_moves(Moves::Octile));
    pairs.iter().map(|&[from, to]| search.route(from, to)).collect()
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
        let micros = best_turns(&[flat, ours], |side| {
            turn(&[&pairs], |pairs| side(&case, pairs)) / pairs.len() as f64
        });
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
