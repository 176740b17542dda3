//! The 350×350 suite, and sweeps of size and density that run only when a filter names them.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, Throughput};
use gridreach::generate::{Answer, Input, Request, Shape};
use gridreach::{Ask, Problem, Question, RowStyle, Solver};
use gridreach_benches::{Case, square};
use gridreach_check::compare::Oracle;
use gridreach_generate::{BENCHMARKED, Rng, noise};

#[path = "../../crates/gridreach/examples/statements/solvers.rs"]
mod statements;

const SIDE: usize = 350;
const SEEDS: u64 = 8;

type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// Times `work` on each of `cases` in turn.
fn rotate<C, R>(group: &mut Group, id: BenchmarkId, cases: &[C], work: impl Fn(&C) -> R) {
    let mut cases = cases.iter().cycle();
    group.bench_function(id, |bencher| {
        bencher.iter(|| cases.next().map(|case| work(black_box(case))))
    });
}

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
                .map(|text| Oracle::read(problem, text.as_bytes()).expect("a clean input"))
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

fn text_forms(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("rats-text");
    let input = inputs(Problem::Rats, Shape::ALL[1]).remove(0);
    let spaced = input.text(RowStyle::Spaced);
    let crowded = Request::new(Problem::Rats, Shape::ALL[1], square(SIDE)).count(SIDE * SIDE);
    let forms = [
        ("packed", input.text(RowStyle::Packed)),
        ("crlf", spaced.replace('\n', "\r\n")),
        ("trailing-spaces", spaced.replace('\n', " \n")),
        ("spaced", spaced),
        (
            "a-rat-for-each-cell",
            crowded.generate().expect("a possible request").text(RowStyle::Spaced),
        ),
    ];
    for (name, text) in forms {
        group.throughput(Throughput::BytesDecimal(text.len() as u64));
        rotate(group, BenchmarkId::new("parse", name), &[&text], |text| read(Problem::Rats, text));
        rotate(group, BenchmarkId::new("one-pass", name), &[&text], |text| {
            Case::one_pass(text.as_bytes())
        });
    }
}

fn solvers(group: &mut Group, name: &str, cases: &[Case]) {
    group.throughput(Throughput::Elements(cases[0].size.area()));
    for &solver in Solver::ALL {
        assert!(cases.iter().all(|case| case.joined(solver)));
        rotate(group, BenchmarkId::new(solver.name(), name), cases, |case| case.joined(solver));
    }
}

fn joined(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("joined");
    for &shape in Shape::ALL {
        solvers(group, shape.name(), &Case::series(shape, SIDE, SEEDS));
    }
}

fn sweep_size(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("sweep-size");
    for &shape in BENCHMARKED {
        for side in [64, 256, 1024, 4096] {
            solvers(group, &format!("{}/{side}", shape.name()), &Case::series(shape, side, 4));
        }
    }
}

fn sweep_density(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("sweep-density");
    for percent in (10..=100).step_by(10) {
        let map = |seed| noise(square(SIDE), f64::from(percent) / 100.0, &mut Rng::new(seed));
        solvers(
            group,
            &percent.to_string(),
            &(0..SEEDS).map(|seed| Case::across(&map(seed))).collect::<Vec<_>>(),
        );
    }
}

fn main() {
    let criterion = &mut Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .sample_size(10)
        .nresamples(2000)
        .configure_from_args();
    let named = |sweep: &str| std::env::args().any(|argument| argument.starts_with(sweep));
    if named("sweep-size") {
        sweep_size(criterion);
    } else if named("sweep-density") {
        sweep_density(criterion);
    } else {
        problems(criterion);
        text_forms(criterion);
        joined(criterion);
    }
    criterion.final_summary();
}
