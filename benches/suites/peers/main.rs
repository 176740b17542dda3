//! gridreach against its peers, on the same maps in the same run, as Markdown tables.

#![expect(clippy::print_stdout, reason = "the tables are the output")]

mod chart;
mod rivals;

use gridreach::Solver;
use gridreach_benches::{
    BenchEnv, Case, best_micros, geometric_mean, on_threads, run_quietly, wanted,
};
use gridreach_generate::Shape;

use chart::Series;
use rivals::{Rivals, Timing, pathfinding_steps, time_rust};

/// The size at which the whole process is timed too.
const LARGE: usize = 4096;

fn joined(bench_env: &BenchEnv, rivals: &Rivals, side: usize, seeds: u64) -> Series {
    println!("\n### Are two cells joined? {side}×{side}, µs\n");
    let (mut ratios, mut process_ratios) = (Vec::new(), Vec::new());
    for &shape in Shape::BENCHMARKED {
        let cases = Case::series(shape, side, seeds);
        let mut timings = rivals.time(&cases);
        let fastest = timings.iter().map(|timing| timing.micros).fold(f64::INFINITY, f64::min);
        timings.push(time_rust("flat fill", &cases, Case::flat_fill));
        timings.push(Timing {
            name: "one pass".into(),
            micros: best_micros(&cases, |case| Case::one_pass(&case.bytes)),
        });
        timings
            .push(time_rust("our labelling", &cases, |case, to| case.reaches(to, Solver::Regions)));
        let ours = time_rust("**gridreach**", &cases, |case, to| case.reaches(to, Solver::Auto));
        let ratio = fastest / ours.micros;
        timings.push(ours);

        if ratios.is_empty() {
            let names: Vec<&str> = timings.iter().map(|timing| timing.name.as_str()).collect();
            let process = if side == LARGE { " `reach` process | Speed-up |" } else { "" };
            let columns = names.len() + if side == LARGE { 3 } else { 1 };
            println!(
                "| Shape | {} | Speed-up |{process}\n|---|{}",
                names.join(" | "),
                "--:|".repeat(columns)
            );
        }
        let figures: Vec<String> = timings
            .iter()
            .map(|t| format!("{:.*}", usize::from(t.micros < 100.0), t.micros))
            .collect();
        print!("| {shape:?} | {} | **{ratio:.1}×** |", figures.join(" | "));
        ratios.push(ratio);
        if side == LARGE {
            let micros = whole_process(bench_env, shape, &cases);
            print!(" {micros:.0} | {:.1}× |", fastest / micros);
            process_ratios.push(fastest / micros);
        }
        println!();
    }
    println!("\nGeometric mean: **{:.1}×**.", geometric_mean(&ratios));
    if side == LARGE {
        println!("As a whole process on a PBM file: {:.1}×.", geometric_mean(&process_ratios));
    }
    Series { side, ratios }
}

fn whole_process(bench_env: &BenchEnv, shape: Shape, cases: &[Case]) -> f64 {
    let file = |seed| {
        bench_env.generate(
            &format!("map --shape {shape:?} --size {LARGE} --seed {seed}"),
            &format!("{seed}.pbm"),
        )
    };
    let runs: Vec<_> = (1..).map(file).zip(cases).take(cases.len()).collect();
    best_micros(&runs, |(file, Case { from, to, .. })| {
        let points = format!("--from x={},y={} --to x={},y={}", from.col, from.row, to.col, to.row);
        run_quietly(
            bench_env.gridreach(&format!("reach {points} --threads 1 --expect yes")).arg(file),
        );
    })
}

fn route() {
    let cases = Case::series(Shape::named("maze").expect("a known shape"), 2000, 4);
    let steps =
        |case: &Case| case.terrain().route(case.from, case.to).map(|route| route.steps().len());
    assert!(
        cases.iter().all(|case| steps(case) == pathfinding_steps(case, case.to)),
        "the routes differ in length"
    );
    let (theirs, ours) =
        (best_micros(&cases, |case| pathfinding_steps(case, case.to)), best_micros(&cases, steps));
    println!("\n### A shortest route in a 2000×2000 maze, µs\n");
    println!(
        "| pathfinding | gridreach | Speed-up |\n|--:|--:|--:|\n| {theirs:.0} | {ours:.0} | {:.1}× |",
        theirs / ours
    );
}

fn main() {
    on_threads(1, || {
        if wanted("joined") {
            let bench_env = BenchEnv::open(env!("CARGO_TARGET_TMPDIR"));
            let rivals = Rivals::install(&bench_env);
            print!("Python peers: {}", rivals.versions());
            let series =
                [joined(&bench_env, &rivals, 350, 16), joined(&bench_env, &rivals, LARGE, 4)];
            let shapes: Vec<&str> = Shape::BENCHMARKED.iter().map(|shape| shape.name()).collect();
            let path = bench_env.path("speed-up.svg");
            std::fs::write(&path, chart::svg(&shapes, &series)).expect("the chart can be written");
            println!("\nThe chart is in {}", path.display());
        }
        if wanted("route") {
            route();
        }
    });
}
