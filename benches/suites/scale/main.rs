//! Tables on how gridreach itself behaves: its solvers, threads, large maps and whole processes.
//! Name sections after `--` to run only those.

#![expect(clippy::print_stdout, reason = "the tables are the output")]

mod checks;
#[path = "../common/mod.rs"]
mod common;
mod levels;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use gridreach_core::{Cell, Moves, Size, Solver, Terrain};
use gridreach_generate::{BENCHMARKED, Shape};

use crate::common::{
    BenchEnv, Case, best_micros, best_of_each, best_turns, on_threads, run_quietly, square, turn,
    wanted,
};

fn table(title: &str, columns: &[&str]) {
    println!(
        "\n### {title}\n\n| {} |\n|---|{}",
        columns.join(" | "),
        "--:|".repeat(columns.len() - 1)
    );
}

fn shape(name: &str) -> Shape {
    name.parse().expect("a known shape")
}

fn bench_env() -> BenchEnv {
    BenchEnv::open(env!("CARGO_TARGET_TMPDIR"))
}

fn solvers() {
    let names = Solver::ALL.iter().map(|solver| solver.name());
    let columns: Vec<&str> = ["Shape", "Side"].into_iter().chain(names).collect();
    table("Solvers, µs", &[&columns[..], &["auto / best"]].concat());
    for (side, seeds) in [(350, 16), (4096, 4)] {
        for &shape in BENCHMARKED {
            let cases = Case::series(shape, side, seeds);
            let take_turn = |&solver: &Solver| turn(&cases, |case| assert!(case.joined(solver)));
            let times = on_threads(1, || best_turns(Solver::ALL, take_turn));
            let figures: String = times.iter().map(|micros| format!(" {micros:.1} |")).collect();
            // `auto` is the first.
            let best_other = times[1..].iter().copied().fold(f64::INFINITY, f64::min);
            println!("| {shape:?} | {side} |{figures} {:.2} |", times[0] / best_other);
        }
    }
}

fn threads() {
    table("Labelling, µs", &["Shape", "Side", "1 thread", "2 threads", "Speed-up"]);
    let pools = [1, 2].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads")
    });
    for (side, seeds) in [(350, 16), (4096, 2), (16384, 1)] {
        for shape in ["noise", "critical", "maze"].map(shape) {
            let terrains: Vec<_> =
                Case::series(shape, side, seeds).iter().map(Case::terrain).collect();
            let [one, two] = pools.each_ref().map(|pool| {
                |terrains: &&Vec<Terrain>| {
                    pool.install(|| terrains.iter().for_each(|t| _ = black_box(t.regions())))
                }
            });
            let times = best_of_each(&[&terrains], &[&one, &two]);
            let [one, two] = [0, 1].map(|index| times[index] / seeds as f64);
            println!("| {shape:?} | {side} | {one:.0} | {two:.0} | {:.2} |", one / two);
        }
    }
}

/// Both sizes rotate through the same number of bytes, so that neither sits in the cache.
fn growth() {
    table(
        "Time per cell, ps",
        &[
            "Shape",
            "auto 4096²",
            "auto 16384²",
            "Ratio",
            "regions 4096²",
            "regions 16384²",
            "Ratio",
        ],
    );
    for &shape in BENCHMARKED {
        let series = [Case::series(shape, 4096, 32), Case::series(shape, 16384, 2)];
        print!("| {shape:?} |");
        for solver in [Solver::Auto, Solver::Regions] {
            let [small, large] = series
                .each_ref()
                .map(|cases| move |_: &()| assert!(cases.iter().all(|case| case.joined(solver))));
            let times = on_threads(1, || best_of_each(&[(); 2], &[&small, &large]));
            let [small, large] = [0, 1].map(|index| times[index] * 1e6 / f64::from(1 << 29));
            print!(" {small:.0} | {large:.0} | {:.2} |", large / small);
        }
        println!();
    }
}

/// Each search covers the whole of the largest region, so that none can end early.
fn awkward() {
    table(
        "Awkward maps, ns a cell at 2^20 and 2^24 cells",
        &["Map", "flood", "regions", "distances"],
    );
    type Sizing = fn(usize) -> Size;
    let square: Sizing = |cells| square(cells.isqrt());
    let maps = [
        ("spiral", "spiral", square, Moves::Four),
        ("comb", "comb", square, Moves::Four),
        ("checkerboard", "checkerboard", square, Moves::Four),
        ("checkerboard, eight moves", "checkerboard", square, Moves::Eight),
        ("one row", "open", |cols| Size::new(1, cols).expect("a size"), Moves::Four),
        ("one column", "open", |rows| Size::new(rows, 1).expect("a size"), Moves::Four),
    ];
    let works: [fn(&Terrain, Cell); 3] = [
        |terrain, from| _ = black_box(terrain.reached(&[from], Solver::Flood)),
        |terrain, _| _ = black_box(terrain.regions()),
        |terrain, from| _ = black_box(terrain.distances(&[from])),
    ];
    for (title, name, size, moves) in maps {
        let cases = [1 << 20, 1 << 24].map(|cells| Case::across(&shape(name).draw(size(cells), 1)));
        let figures = works.map(|work| {
            let [small, large] = cases.each_ref().map(|case| {
                let terrain = [case.terrain().with_moves(moves)];
                let micros = on_threads(1, || best_micros(&terrain, |map| work(map, case.from)));
                micros * 1e3 / case.size.area() as f64
            });
            format!("{small:.2}, {large:.2}")
        });
        println!("| {title} | {} |", figures.join(" | "));
    }
}

fn clearance() {
    table("Clearance on 4096² rooms", &["Radius", "ms"]);
    let terrain = Case::series(shape("rooms"), 4096, 1)[0].terrain();
    for radius in [2.0, 8.0, 32.0, 128.0, 256.0, 1000.0, 4000.0] {
        let micros = best_micros(&[terrain.open()], |&open| open.clone().with_clearance(radius));
        println!("| {radius} | {:.1} |", micros / 1e3);
    }
}

/// Each command on maps of 1, 10 and 100 million cells, with a list that grows alike.
fn commands(bench_env: &BenchEnv) {
    table(
        "Commands on a cave: ns and bytes a cell at 10^6, 10^7 and 10^8 cells",
        &["Command", "ns", "Bytes"],
    );
    let commands = [
        "regions",
        "reach --from S --to G",
        "reach --pairs PAIRS",
        "reach --from S --to G --key k:D",
        "path --from S --to G",
        "distances --from S",
        "chokepoints",
        "widest --from S --to G",
        "clean --min-wall 4 --largest --force -o CLEAN",
        "regions --clearance 300",
    ];
    let files = [1000, 3162, 10_000].map(|side| {
        let case = Case::across(&shape("cave").draw(square(side), 1));
        let mut text = case.grid().to_string().into_bytes();
        let at = |cell: Cell| cell.row * (side + 1) + cell.col;
        (text[at(case.from)], text[at(case.to)]) = (b'S', b'G');
        for (mark, cell) in
            [b'k', b'D'].into_iter().cycle().zip(case.grid().cells().skip(500).step_by(997))
        {
            text[at(cell)] = mark;
        }
        let [map, pairs] =
            ["txt", "pairs"].map(|ending| bench_env.path(&format!("{side}.{ending}")));
        std::fs::write(&map, text)
            .and_then(|()| std::fs::write(&pairs, "S G\n".repeat(side * side / 1000)))
            .expect("the files can be written");
        (map, pairs, (side * side) as f64)
    });
    for command in commands {
        let figures = files.each_ref().map(|(map, pairs, cells)| {
            let arguments = command
                .replace("PAIRS", &pairs.to_string_lossy())
                .replace("CLEAN", &bench_env.path("clean.pbm").to_string_lossy());
            let start = Instant::now();
            let peak = peak_bytes(
                bench_env,
                &format!("{arguments} --threads 1"),
                std::fs::File::open(map).expect("the map"),
            );
            [start.elapsed().as_secs_f64() * 1e9, peak].map(|total| format!("{:.1}", total / cells))
        });
        let [nanos, bytes] =
            [0, 1].map(|which| figures.each_ref().map(|figure| figure[which].as_str()).join(", "));
        println!("| `{command}` | {nanos} | {bytes} |");
    }
}

fn process(bench_env: &BenchEnv) {
    table(
        "Whole process on a spaced 350×350 rats file, µs",
        &["Shape", "Rats", "gridreach", "wc -l", "Ratio"],
    );
    for (name, count) in [("noise", 350), ("maze", 350), ("open", 122_500), ("comb", 122_500)] {
        let file = bench_env.generate(
            &format!("rats --shape {name} --size 350 --answer yes --count {count}"),
            "rats.in",
        );
        let ours = |_: &()| run_quietly(bench_env.gridreach("rats").arg(&file));
        let wc = |_: &()| run_quietly(Command::new("wc").arg("-l").arg(&file));
        let times = best_of_each(&[(); 20], &[&ours, &wc]);
        println!(
            "| {name} | {count} | {:.0} | {:.0} | {:.2} |",
            times[0],
            times[1],
            times[0] / times[1]
        );
    }
}

/// The peak resident bytes of `gridreach` with `arguments` and `input`, from GNU time.
fn peak_bytes(bench_env: &BenchEnv, arguments: &str, input: impl Into<Stdio>) -> f64 {
    let report = bench_env.path("peak");
    let mut timed = Command::new("/usr/bin/time");
    run_quietly(
        timed
            .args(["-f", "%M", "-o"])
            .arg(&report)
            .arg(bench_env.binary())
            .args(arguments.split(' '))
            .stdin(input),
    );
    1024.0
        * std::fs::read_to_string(report)
            .ok()
            .and_then(|text| text.trim().parse::<f64>().ok())
            .expect("kilobytes")
}

fn memory(bench_env: &BenchEnv) {
    table("Peak memory at 16384², bytes a cell", &["Shape", "treasure", "rats", "regions"]);
    for &shape in BENCHMARKED {
        let runs = [("treasure", "treasure"), ("rats", "rats"), ("map --format pbm", "regions -")];
        let figures = runs.map(|(kind, command)| {
            let file =
                bench_env.generate(&format!("{kind} --shape {shape:?} --size 16384"), "large");
            let peak = peak_bytes(bench_env, command, std::fs::File::open(&file).expect("the map"));
            std::fs::remove_file(file).expect("the map can be removed");
            format!("{:.2}", peak / f64::from(1 << 28))
        });
        println!("| {shape:?} | {} |", figures.join(" | "));
    }
}

fn limit(bench_env: &BenchEnv) {
    table("65536² of noise through a pipe", &["Command", "Seconds", "Peak MiB"]);
    let file = bench_env.generate("treasure --shape noise --size 65536", "limit");
    for command in ["treasure", "treasure --solver regions"] {
        let mut cat =
            Command::new("cat").arg(&file).stdout(Stdio::piped()).spawn().expect("cat runs");
        let start = Instant::now();
        let peak = peak_bytes(bench_env, command, cat.stdout.take().expect("a pipe"));
        println!(
            "| `{command}` | {:.1} | {:.0} |",
            start.elapsed().as_secs_f64(),
            peak / f64::from(1 << 20)
        );
        cat.wait().expect("cat ends");
    }
    std::fs::remove_file(file).expect("the map can be removed");
}

fn main() {
    let run = |name, section: fn()| wanted(name).then(section);
    run("solvers", solvers);
    run("threads", threads);
    run("growth", growth);
    run("awkward", awkward);
    run("clearance", clearance);
    run("commands", || commands(&bench_env()));
    run("process", || process(&bench_env()));
    run("levels", || levels::run(&bench_env()));
    run("checks", || checks::run(&bench_env()));
    run("memory", || memory(&bench_env()));
    run("limit", || limit(&bench_env()));
}
