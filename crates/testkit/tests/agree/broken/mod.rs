//! A test of the cross-check itself: solvers that are broken on purpose, each of which it must catch.
//!
//! `cargo test --test agree -- --broken-solvers` tries them all. To see the report on one of them, run
//! `BROKEN_SOLVER=ring-queue cargo test --test agree`. It then takes the place of the solver `regions`.

mod search;

use std::env;
use std::process::{Command, ExitCode};

use gridreach_core::Cell;
use gridreach_core::backend::{Goal, PLANTED};

use search::{BreadthFirst, RIGHT, is_met};

/// The environment variable that names the solver to plant.
const VARIABLE: &str = "BROKEN_SOLVER";

struct Broken {
    name: &'static str,
    /// A word in a line of the cross-check that catches it. The long sweeps do not count.
    caught_by: &'static str,
    solver: BreadthFirst,
}

static BROKEN: &[Broken] = &[
    Broken {
        name: "ring-queue",
        caught_by: "H-trees",
        solver: BreadthFirst { queue_length: |size| 4 * (size.rows() + size.cols()), ..RIGHT },
    },
    Broken {
        name: "queue-of-65536",
        caught_by: "starts",
        solver: BreadthFirst { queue_length: |_| 1 << 16, ..RIGHT },
    },
    Broken {
        name: "repeated-starts-fill-the-queue",
        caught_by: "starts",
        solver: BreadthFirst { queues_repeated_starts: true, ..RIGHT },
    },
    Broken {
        name: "first-256-starts",
        caught_by: "starts",
        solver: BreadthFirst { most_starts: 256, ..RIGHT },
    },
    Broken {
        name: "first-65536-starts",
        caught_by: "starts",
        solver: BreadthFirst { most_starts: 1 << 16, ..RIGHT },
    },
    Broken {
        name: "no-diagonal-between-blocks-of-256",
        caught_by: "diagonals",
        solver: BreadthFirst {
            takes_step: |_, from, to| !changes_row_and_column_of_blocks(from, to, 256),
            ..RIGHT
        },
    },
    Broken {
        name: "no-step-up-and-right-between-blocks-of-512",
        caught_by: "diagonals",
        solver: BreadthFirst {
            takes_step: |_, from, to| {
                let is_up_and_right = to.row < from.row && to.col > from.col;
                !(is_up_and_right && changes_row_and_column_of_blocks(from, to, 512))
            },
            ..RIGHT
        },
    },
    Broken {
        name: "no-diagonal-between-two-walls",
        caught_by: "diagonals",
        solver: BreadthFirst {
            takes_step: |open, from, to| {
                open.contains(Cell::new(from.row, to.col))
                    || open.contains(Cell::new(to.row, from.col))
            },
            ..RIGHT
        },
    },
    Broken {
        name: "no-step-left-from-column-65536",
        caught_by: "thin maps",
        solver: BreadthFirst {
            takes_step: |_, from, to| !(to.col < from.col && from.col == 1 << 16),
            ..RIGHT
        },
    },
    Broken {
        name: "table-of-1024-by-1024",
        caught_by: "square maps",
        solver: BreadthFirst { takes_step: |_, _, to| to.row < 1024 && to.col < 1024, ..RIGHT },
    },
    Broken {
        name: "index-by-rows-not-columns",
        caught_by: "treasure inputs: all",
        solver: BreadthFirst {
            index: |cell, size| (cell.row * size.rows() + cell.col) % size.area() as usize,
            ..RIGHT
        },
    },
    Broken {
        name: "index-of-20-bits",
        caught_by: "square maps",
        solver: BreadthFirst { index: |cell, size| (RIGHT.index)(cell, size) % (1 << 20), ..RIGHT },
    },
    Broken {
        name: "distance-of-16-bits",
        caught_by: "thin maps",
        solver: BreadthFirst { most_steps: u16::MAX as usize, ..RIGHT },
    },
    Broken {
        name: "stops-after-2^20-cells",
        caught_by: "square maps",
        solver: BreadthFirst { most_visits: 1 << 20, ..RIGHT },
    },
    Broken {
        name: "stamp-of-8-bits",
        caught_by: "other calls",
        solver: BreadthFirst { stamp_bits: 8, ..RIGHT },
    },
    Broken {
        name: "stamp-of-16-bits",
        caught_by: "other calls",
        solver: BreadthFirst { stamp_bits: 16, ..RIGHT },
    },
    Broken {
        name: "first-4096-targets",
        caught_by: "H-trees",
        solver: BreadthFirst {
            is_met: |goal, open, reached| match goal {
                Goal::AnyOf(targets) => targets.cells().take(4096).any(|at| reached.contains(at)),
                _ => is_met(goal, open, reached),
            },
            ..RIGHT
        },
    },
    Broken {
        name: "targets-in-walls-count-as-reached",
        caught_by: "tiny random maps",
        solver: BreadthFirst {
            is_met: |goal, open, reached| match goal {
                Goal::AllOf(targets) => {
                    is_met(Goal::AllOf(&targets.clone().intersection(open)), open, reached)
                }
                _ => is_met(goal, open, reached),
            },
            ..RIGHT
        },
    },
    Broken {
        name: "all-of-no-targets-is-no",
        caught_by: "treasure inputs: all",
        solver: BreadthFirst {
            is_met: |goal, open, reached| match goal {
                Goal::AllOf(targets) if targets.is_empty() => false,
                _ => is_met(goal, open, reached),
            },
            ..RIGHT
        },
    },
];

/// The same search with no fault, which shows that each of the others fails by its own fault.
static CONTROL: Broken = Broken { name: "no-fault", caught_by: "", solver: RIGHT };

fn changes_row_and_column_of_blocks(from: Cell, to: Cell, side: usize) -> bool {
    from.row / side != to.row / side && from.col / side != to.col / side
}

/// Plants the solver that the environment names, if it names one.
pub(crate) fn plant() {
    let Ok(name) = env::var(VARIABLE) else { return };
    let broken = BROKEN.iter().chain([&CONTROL]).find(|broken| broken.name == name);
    let broken = broken.unwrap_or_else(|| panic!("no broken solver is called {name}"));
    PLANTED.get_or_init(|| &broken.solver);
}

/// Runs the cross-check on each broken solver, in a process of its own.
pub(crate) fn try_each() -> ExitCode {
    let (mut passed, mut failed) = (0, 0);
    let mut note = |is_right: bool, claim: String| {
        println!("{} {claim}", if is_right { "ok    " } else { "FAILED" });
        if is_right { passed += 1 } else { failed += 1 }
    };
    for broken in BROKEN {
        let report = cross_check(broken, &[broken.caught_by]);
        let blames_it = report.contains("regions (") && !report.contains("that it panics");
        // Only a table that is kept between calls makes a case fail that passes by itself.
        let blames_state = report.contains("state is probably kept between calls");
        let keeps_state = broken.solver.stamp_bits < RIGHT.stamp_bits;
        note(blames_it && blames_state == keeps_state, format!("{} is caught", broken.name));
    }
    let lines: Vec<&str> = BROKEN.iter().map(|broken| broken.caught_by).collect();
    let report = cross_check(&CONTROL, &lines);
    note(report.contains("All solvers agree"), "the same search with no fault passes".into());

    println!("\n{passed} passed, {failed} failed");
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// What the lines that hold one of `words` print, with `broken` planted.
fn cross_check(broken: &Broken, words: &[&str]) -> String {
    let this_test = env::current_exe().expect("a test knows its path");
    let ran = Command::new(this_test).env(VARIABLE, broken.name).args(words).output();
    String::from_utf8_lossy(&ran.expect("the test starts again").stdout).into_owned()
}
