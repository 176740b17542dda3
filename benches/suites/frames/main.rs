//! What a game asks each frame: routes, ranges, distance fields, and regions through edits.

#![expect(clippy::print_stdout, reason = "the tables are the output")]

#[path = "../common/mod.rs"]
mod common;
mod edits;
mod growth;
mod routes;

use std::path::PathBuf;

use clap::Parser;
use gridreach_core::Grid;
use gridreach_generate::Shape;

use crate::common::{SpeedUp, best_micros, maps, on_threads, square};
use routes::{JOBS, Kind, Setup};

const SIDE: usize = 1024;

#[derive(Parser)]
struct Arguments {
    /// Run only the jobs whose titles hold one of these, such as Near, Far, Field, Growth or Edits
    words: Vec<String>,
    /// Also run on each Moving AI map in this folder, given by its full path
    #[arg(long, value_name = "FOLDER")]
    maps: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Prints the microseconds of each side on each map.
fn race(title: &str, maps: &[(String, Grid)], sides: impl Fn(&Grid) -> Vec<f64>) -> SpeedUp {
    println!("\n### {title}, µs\n\n| Map | Rival | gridreach | Speed-up |\n|---|--:|--:|--:|");
    let mut speed_ups = Vec::new();
    for (name, open) in maps {
        let micros = sides(open);
        speed_ups.push(micros[0] / micros[1]);
        println!("| {name} | {:.2} | {:.2} | {:.2} |", micros[0], micros[1], micros[0] / micros[1]);
    }
    SpeedUp::new(title, &speed_ups, &maps.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>())
}

/// What `Router::precompute` takes, for each cell of the map.
fn precomputing(maps: &[(String, Grid)]) {
    println!("\n### Precomputing: nanoseconds a cell\n\n| Job | Least | Most |\n|---|--:|--:|");
    for job in JOBS.iter().filter(|job| job.kind == Kind::Precomputed) {
        let (mut least, mut most) = (f64::INFINITY, 0.0_f64);
        for (_, open) in maps {
            let nanos =
                1e3 * best_micros(&[job.on(open)], Setup::router) / open.size().area() as f64;
            (least, most) = (least.min(nanos), most.max(nanos));
        }
        println!("| {} | {least:.0} | {most:.0} |", job.title);
    }
}

fn main() {
    let Arguments { words, maps: folder, .. } = Arguments::parse();
    let is_wanted = |title: &str| words.is_empty() || words.iter().any(|word| title.contains(word));
    let shapes = [Shape::OPEN, Shape::NOISE, Shape::CAVE, Shape::MAZE, Shape::ROOMS];
    let mut maps =
        Vec::from(shapes.map(|shape| (shape.name().to_owned(), shape.draw(square(SIDE), 1))));
    maps.push(("dungeon".into(), maps::dungeon(SIDE, 1)));
    maps.extend(folder.iter().flat_map(|folder| maps::moving_ai(folder)));

    on_threads(1, || {
        let mut speed_ups = Vec::new();
        for job in JOBS.iter().filter(|job| is_wanted(job.title)) {
            speed_ups.push(race(job.title, &maps, |open| job.on(open).race()));
        }
        if is_wanted("Edits") {
            speed_ups.push(race("An edit and ten questions", &maps, edits::race));
            speed_ups.push(race("The slowest edit", &maps, edits::slowest));
        }
        if is_wanted("Growth") {
            growth::with_the_map();
            growth::along_a_corridor();
            growth::round_a_long_wall();
        }
        if is_wanted("Precomputing") {
            precomputing(&maps);
        }
        println!(
            "\n### Times faster than the rival\n\n| Job | Geometric mean | Worst | Worst map |\n|---|--:|--:|---|"
        );
        for SpeedUp { title, mean, worst, worst_map } in speed_ups {
            println!("| {title} | {mean:.2} | {worst:.2} | {worst_map} |");
        }
    });
}
