//! Every solver and the reference, on the three problems at 350×350.

#![expect(clippy::print_stdout, reason = "the table is the output")]

// The example is written for the public crate, which has these same types.
extern crate gridreach_core as gridreach;

#[path = "../common/mod.rs"]
mod common;
#[path = "../../../crates/gridreach/examples/statements/solvers.rs"]
mod statements;
mod table;

use criterion::{BenchmarkId, Criterion};
use gridreach_check::compare::Oracle;
use gridreach_core::{Ask, Question};
use gridreach_generate::{Answer, BENCHMARKED, Input, Request, Shape};
use gridreach_parse::{Problem, RowStyle};

use crate::common::square;
use crate::common::timing::{Group, SEEDS, SIDE, group, rotate};
use crate::table::{Step, Timing};

/// Half of the inputs have each answer.
fn inputs(problem: Problem, shape: Shape) -> Vec<Input> {
    let request = |seed: u64| {
        let answer = if seed.is_multiple_of(2) { Answer::Yes } else { Answer::No };
        Request::new(problem, shape, square(SIDE)).seed(seed).answer(answer)
    };
    (0..SEEDS).map(|seed| request(seed).generate().expect("a possible request")).collect()
}

/// The statements' own algorithms.
fn textbook(problem: Problem) -> fn(&Question) -> bool {
    match problem {
        Problem::Treasure => statements::treasure,
        Problem::Rats => statements::rats,
        Problem::Gold => statements::gold,
    }
}

fn read(problem: Problem, text: &str) -> Question {
    problem.read(text.as_bytes()).expect("a valid input").value
}

/// Checks `answer` on each of `cases`, and then times it.
fn solve<C>(
    group: &mut Group,
    id: BenchmarkId,
    cases: &[C],
    answer: impl Fn(&C) -> bool,
) -> Option<f64> {
    assert!(cases.iter().enumerate().all(|(seed, case)| answer(case) == seed.is_multiple_of(2)));
    rotate(group, id, cases, answer)
}

/// Times each step of `problem` on `shape`.
fn time(criterion: &mut Criterion, problem: Problem, shape: Shape) -> Vec<Timing> {
    let texts: Vec<String> =
        inputs(problem, shape).iter().map(|input| input.text(RowStyle::Spaced)).collect();
    let questions: Vec<Question> = texts.iter().map(|text| read(problem, text)).collect();
    let naive: Vec<Oracle> = texts
        .iter()
        .map(|text| Oracle::read_clean(problem, text.as_bytes()).expect("a clean input"))
        .collect();

    let group = &mut group(criterion, format!("{problem}-{SIDE}x{SIDE}-{shape}"));
    let mut timings = Vec::new();
    for step in Step::all() {
        let id = BenchmarkId::from_parameter(step.name());
        let micros = match step {
            Step::Parse => rotate(group, id, &texts, |text| read(problem, text)),
            Step::Solve(solver) => solve(group, id, &questions, |question| question.answer(solver)),
            Step::Statement => solve(group, id, &questions, textbook(problem)),
            Step::Reference => solve(group, id, &naive, |oracle| oracle.solve(Ask::Any).yes),
        };
        timings.extend(micros.map(|micros| Timing { problem, shape, step, micros }));
    }
    timings
}

fn main() {
    let criterion = &mut common::timing::criterion();
    let mut timings = Vec::new();
    for &problem in Problem::ALL {
        for &shape in BENCHMARKED {
            timings.extend(time(criterion, problem, shape));
        }
    }
    criterion.final_summary();
    table::print(&timings);
}
