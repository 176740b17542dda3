//! gridreach against its rivals, job by job, with the same input and the same output.

#![expect(clippy::print_stdout, reason = "the tables are the output")]

mod answer;
#[path = "../common/mod.rs"]
mod common;
mod flat;
mod jobs;
mod octile;
mod python;
mod race;

use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use gridreach_core::{Cell, Grid};
use gridreach_generate::{BENCHMARKED, Rng};

use crate::common::{SpeedUp, chart, geometric_mean, maps, on_threads, square};
use jobs::{JOBS, Job};
use python::{Caller, Python};
use race::{Outcome, race};

#[derive(Parser)]
struct Arguments {
    /// The jobs to run [default: all]
    #[arg(value_parser = JOBS.iter().map(|job| job.name).collect::<Vec<_>>())]
    jobs: Vec<String>,
    /// The side of the generated maps
    #[arg(long, default_value_t = 350)]
    side: usize,
    /// Also run on each Moving AI map and scenario in this folder, given by its full path
    #[arg(long, value_name = "FOLDER")]
    maps: Option<PathBuf>,
    /// The threads of each side
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// The language from which gridreach is called
    #[arg(long, value_enum, default_value = "rust")]
    from: Caller,
    /// Time only this rival, as in SciPy
    #[arg(long, value_name = "NAME")]
    rival: Option<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Maps of one kind and size. They are timed in turn, so that no branch predictor learns one.
struct Series {
    name: String,
    grids: Vec<Grid>,
}

/// How many times faster than the fastest rival on each map.
struct Summary {
    speed_up: SpeedUp,
    /// Our time over the floor's, as the geometric mean.
    over_floor: f64,
}

fn generated(side: usize) -> impl Iterator<Item = Series> {
    let seeds = if side <= 1024 { 16 } else { 2 };
    let dungeon = Series {
        name: "dungeon".into(),
        grids: (1..=4).map(|seed| maps::dungeon(side.max(1024), seed)).collect(),
    };
    let shapes = BENCHMARKED.iter().map(move |shape| Series {
        name: shape.name().into(),
        grids: (1..=seeds).map(|seed| shape.draw(square(side), seed)).collect(),
    });
    shapes.chain([dungeon])
}

/// Each map in its four mirror images, four times over.
fn moving_ai(folder: &Path) -> Vec<Series> {
    let series = |(name, open): (String, Grid)| {
        let size = open.size();
        let mirror = |image: usize| {
            Grid::from_fn(size, |cell| {
                let row = if image & 1 == 0 { cell.row } else { size.rows() - 1 - cell.row };
                let col = if image & 2 == 0 { cell.col } else { size.cols() - 1 - cell.col };
                open.contains(Cell::new(row, col))
            })
        };
        Series { name, grids: (0..16).map(mirror).collect() }
    };
    maps::moving_ai(folder).into_iter().map(series).collect()
}

fn run(job: &Job, all_series: &[Series], python: &mut Python, rival: Option<&str>) -> Summary {
    println!(
        "\n### {}, µs\n\n| Map | Fastest rival | Rival | gridreach | Floor | Speed-up |\n|---|---|--:|--:|--:|--:|",
        job.title
    );
    let (mut speed_ups, mut over_floor) = (Vec::new(), Vec::new());
    for Series { name, grids } in all_series {
        let rng = &mut Rng::new(1);
        let cases: Vec<_> = grids.iter().map(|grid| (job.prepare)(grid, rng)).collect();
        let Outcome { ours, floor, fastest } = race(job, &cases, python, rival);
        let speed_up = fastest.micros / ours;
        println!(
            "| {name} | {} | {:.1} | {ours:.1} | {floor:.1} | {speed_up:.2} |",
            fastest.name, fastest.micros
        );
        speed_ups.push(speed_up);
        over_floor.push(ours / floor);
    }
    let maps: Vec<&str> = all_series.iter().map(|series| series.name.as_str()).collect();
    Summary {
        speed_up: SpeedUp::new(job.title, &speed_ups, &maps),
        over_floor: geometric_mean(&over_floor),
    }
}

fn main() {
    let Arguments { jobs, side, maps, threads, from, rival, .. } = Arguments::parse();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let python = &mut Python::start(folder, threads, from);
    let series: Vec<Series> =
        generated(side).chain(maps.iter().flat_map(|maps| moving_ai(maps))).collect();
    let wanted =
        JOBS.iter().filter(|job| jobs.is_empty() || jobs.iter().any(|name| name == job.name));
    let summaries: Vec<Summary> = on_threads(threads, || {
        wanted.map(|job| run(job, &series, python, rival.as_deref())).collect()
    });

    println!(
        "\n### Times faster than the fastest rival\n\n| Job | Geometric mean | Worst | Worst \
         map | Time over the floor |\n|---|--:|--:|---|--:|"
    );
    for Summary { speed_up: SpeedUp { title, mean, worst, worst_map }, over_floor } in &summaries {
        println!("| {title} | {mean:.2} | {worst:.2} | {worst_map} | {over_floor:.2} |");
    }
    if let Some(maps) = maps.filter(|_| jobs.is_empty() || jobs.iter().any(|name| name == "route"))
    {
        on_threads(threads, || octile::run(&maps));
    }
    let chart = folder.join("speed-up.svg");
    let speed_ups: Vec<SpeedUp> = summaries.into_iter().map(|summary| summary.speed_up).collect();
    fs::write(&chart, chart::svg("Times faster than the fastest rival", &speed_ups))
        .expect("the chart can be written");
    println!("\nThe chart is in {}", chart.display());
}
