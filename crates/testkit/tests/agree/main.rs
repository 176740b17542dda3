//! The cross-check: all solvers agree with the reference. It prints a table, so it has its own `main`.
//!
//! `cargo test --test agree` runs it, and `-- --ignored` runs the long sweeps. Any other word after
//! `--` chooses the lines that hold it, and `--skip WORD` leaves them out.

#![expect(clippy::print_stdout, reason = "the table is its output")]

mod broken;
mod exhaustive;
mod extremes;
mod large;
mod methods;
mod random;
mod replay;
mod table;

use std::process::ExitCode;

use clap::Parser;
use gridreach_check::compare::Checked;
use gridreach_core::Method;
use gridreach_parse::Problem::{Gold, Rats, Treasure};
use gridreach_testkit::Topic;
use libtest_mimic::Arguments;
use rayon::prelude::*;

use table::{Line, Section};

/// Its length makes the compiler notice a new method.
const METHODS: [Line; Method::ALL.len()] = [
    Line::quick("answers by direct", || methods::forced(Method::Direct)),
    Line::quick("answers by corridors", || methods::forced(Method::Corridors)),
    Line::quick("answers by fast-sweep", || methods::forced(Method::FastSweep)),
    Line::quick("answers by hadlock", || methods::forced(Method::Hadlock)),
    Line::quick("answers by jump-point", || methods::forced(Method::JumpPoint)),
    Line::quick("answers by canonical", || methods::forced(Method::Canonical)),
    Line::quick("answers by breadth-first", || methods::forced(Method::BreadthFirst)),
    Line::quick("answers by dial", || methods::forced(Method::Dial)),
    Line::quick("answers by best-first", || methods::forced(Method::BestFirst)),
];

const SECTIONS: &[Section] = &[
    Section {
        compared: "The three problems: the cells read, each solver's answer and reached set, and the evidence",
        lines: &[
            Line::quick("treasure inputs: all of up to 5 cells", || {
                exhaustive::inputs(Treasure, 5, 1_201)
            }),
            Line::quick(
                "rats inputs: all up to 2×2, and every 20th of 3×3",
                exhaustive::some_rats_inputs,
            ),
            Line::quick("gold inputs: all of up to 6 cells", || exhaustive::inputs(Gold, 6, 3_469)),
            Line::quick("random treasure inputs", || random::inputs(Treasure)),
            Line::quick("random rats inputs", || random::inputs(Rats)),
            Line::quick("random gold inputs", || random::inputs(Gold)),
            Line::quick("inputs from a fuzzer's bytes", random::fuzzers_inputs),
            Line::quick(
                "inputs of 350×350: each shape, problem and answer",
                large::every_shape_at_350,
            ),
            Line::quick(
                "rats inputs of 350×350 with a rat for each cell",
                large::a_rat_for_each_cell,
            ),
            Line::long("treasure inputs: all of up to 7 cells", || {
                exhaustive::inputs(Treasure, 7, 17_239)
            }),
            Line::long("rats inputs: all up to 3×3", || exhaustive::inputs(Rats, 9, 59_158)),
            Line::long("gold inputs: all of up to 8 cells", || exhaustive::inputs(Gold, 8, 25_485)),
        ],
    },
    Section {
        compared: "Any map: each solver's reached set, and every label, distance, route and reason",
        lines: &[
            Line::quick("wall patterns: all of up to 11 cells, with 4 and 8 moves", || {
                exhaustive::walls(11)
            }),
            Line::quick(
                "awkward patterns across the borders of tiles and words",
                exhaustive::awkward_at_borders,
            ),
            Line::quick(
                "random maps with any moves, costs, hazards, masks, and a clearance or a footprint",
                random::maps_with_any_rules,
            ),
            Line::quick(
                "larger random maps, for every search for routes and distances",
                random::routes,
            ),
            Line::quick(
                "images of several classes, labelled by value, with any edges joined",
                random::classes,
            ),
            Line::quick(
                "maps with a clearance or a footprint of up to 260 cells",
                random::wide_clearances,
            ),
            Line::quick(
                "scripts of up to 120 edits to a router, compared after each",
                random::edited_maps,
            ),
            Line::quick(
                "scripts of edits to a router, for wide walkers on roomy maps",
                extremes::edits_with_wide_effects,
            ),
            Line::quick("maps over 1,100 cells wide", large::wide_maps),
            Line::quick("thin maps, 66,000 cells long", extremes::thin_maps),
            Line::quick("H-trees, whose frontier is very wide", extremes::wide_frontiers),
            Line::quick(
                "walks that are repeated after 2^16 other calls",
                extremes::stamps_come_round,
            ),
            Line::quick("long diagonals, with 8 moves", extremes::long_diagonals),
            Line::quick("maps with up to 68,450 starts", extremes::many_starts),
            Line::quick("maps that are labelled on several threads", large::several_threads),
            Line::long("wall patterns: all of up to 16 cells, with 4 and 8 moves", || {
                exhaustive::walls(16)
            }),
            Line::long("row whose total of costs passes 32 bits", methods::totals_past_32_bits),
            Line::long("awkward patterns at every offset", exhaustive::awkward_everywhere),
            Line::long("maps with over 2^20 regions", || large::over_a_million_runs(Topic::Walks)),
            Line::on_request("wall patterns: all of 4×5, 5×4 and 5x5", exhaustive::walls_up_to_5x5),
        ],
    },
    Section {
        compared: "Each method for routes and distances, forced on small, border and large maps with any moves",
        lines: &METHODS,
    },
    Section {
        compared: "A* with landmarks, after `Router::precompute`",
        lines: &[Line::quick("border and large maps with landmarks", methods::with_landmarks)],
    },
    Section {
        compared: "Maps of a million cells: each solver's reached set and answers",
        lines: &[
            Line::quick("square maps of 900 to 1,100 cells a side", large::large_squares),
            Line::quick("maps with over 2^20 runs of open cells", || {
                large::over_a_million_runs(Topic::Solvers)
            }),
        ],
    },
    Section {
        compared: "Questions with one algorithm, against brute force: repairs, chokepoints, widths, cleaning, keys",
        lines: &[
            Line::quick("wall patterns: all of up to 9 cells, with 4 and 8 moves", || {
                exhaustive::questions(9)
            }),
            Line::quick("random maps", random::questions),
            Line::quick("tiny random maps, for the fewest walls to open", random::repairs),
            Line::quick("maps with few walls, for wide walkers", random::wide_walkers),
            Line::long("wall patterns: all of up to 12 cells, with 4 and 8 moves", || {
                exhaustive::questions(12)
            }),
        ],
    },
];

/// Checks each case below `count` on all threads. Of those that fail, the first is reported.
fn each_case(count: usize, check: impl Fn(usize) -> Checked + Sync) -> Checked<usize> {
    (0..count).into_par_iter().find_map_first(|case| check(case).err()).map_or(Ok(count), Err)
}

#[derive(Parser)]
struct Options {
    /// Run one comparison on the case that is on stdin, as a failure's report says
    #[arg(long, value_name = "NAME")]
    replay: Option<String>,
    /// Check that the cross-check catches each of some solvers that are broken on purpose
    #[arg(long)]
    broken_solvers: bool,
    #[command(flatten)]
    harness: Arguments,
    /// More words that choose lines
    words: Vec<String>,
}

fn main() -> ExitCode {
    let Options { replay, broken_solvers, harness, words } = Options::parse();
    broken::plant();
    match replay {
        Some(name) => replay::run(&name),
        None if broken_solvers => broken::try_each(),
        None => table::run(SECTIONS, &harness, &words),
    }
}
