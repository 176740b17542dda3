//! Every solver and the reference, on the three problems at 350×350.

// The example is written for the public crate, which has these same types.
extern crate gridreach_core as gridreach;

mod common;
#[path = "../../crates/gridreach/examples/statements/solvers.rs"]
mod statements;

use criterion::{BenchmarkId, Criterion, Throughput};
use gridreach_check::compare::Oracle;
use gridreach_core::{Ask, Question, Solver};
use gridreach_generate::{Answer, BENCHMARKED, Input, Request, Shape};
use gridreach_parse::{Problem, RowStyle};

use crate::common::square;
use crate::common::timing::{Group, SEEDS, SIDE, rotate};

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
fn solve<C>(group: &mut Group, id: BenchmarkId, cases: &[C], answer: impl Fn(&C) -> bool) {
    assert!(cases.iter().enumerate().all(|(seed, case)| answer(case) == seed.is_multiple_of(2)));
    rotate(group, id, cases, answer);
}

fn problems(criterion: &mut Criterion) {
    for &problem in Problem::ALL {
        let group = &mut criterion.benchmark_group(problem.name());
        for &shape in BENCHMARKED {
            let id = |step: &str| BenchmarkId::new(step, shape.name());
            let texts: Vec<String> =
                inputs(problem, shape).iter().map(|input| input.text(RowStyle::Spaced)).collect();
            let questions: Vec<Question> = texts.iter().map(|text| read(problem, text)).collect();
            let naive: Vec<_> = texts
                .iter()
                .map(|text| Oracle::read_clean(problem, text.as_bytes()).expect("a clean input"))
                .collect();
            group.throughput(Throughput::BytesDecimal(texts[0].len() as u64));
            rotate(group, id("parse"), &texts, |text| read(problem, text));
            for &solver in Solver::ALL {
                solve(group, id(solver.name()), &questions, |question| question.answer(solver));
            }
            solve(group, id("statement"), &questions, textbook(problem));
            solve(group, id("reference"), &naive, |oracle| oracle.solve(Ask::Any).yes);
        }
    }
}

fn main() {
    let criterion = &mut common::timing::criterion();
    problems(criterion);
    criterion.final_summary();
}
