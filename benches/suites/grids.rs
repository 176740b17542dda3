//! The 350×350 suite, and sweeps of size and density that run only when a filter names them.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, Throughput};
use gridreach::{Problem, Question, Solver};
use gridreach_benches::Case;
use gridreach_generate::{
    self as generate, Answer, Dice, Input, Maze, Request, Shape, Size, Spacing,
};
use gridreach_reference::{Gold, Rats, Treasure};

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
fn inputs(problem: generate::Problem, shape: Shape) -> Vec<Input> {
    let request = |seed: u64| {
        let answer = Some(if seed.is_multiple_of(2) { Answer::Yes } else { Answer::No });
        Request { problem, shape, size: Size::square(SIDE), seed, answer, count: None }
    };
    (0..SEEDS).map(|seed| request(seed).generate().expect("a possible request")).collect()
}

/// Reads a text with the reference's reader, and returns what solves it.
fn reference(problem: generate::Problem, text: &str) -> Box<dyn Fn() -> bool> {
    fn solver<P: std::str::FromStr + 'static>(
        text: &str,
        solve: fn(&P) -> bool,
    ) -> Box<dyn Fn() -> bool> {
        let input = text.parse().ok().expect("a clean input");
        Box::new(move || solve(&input))
    }
    match problem {
        generate::Problem::Treasure => solver(text, |input: &Treasure| !input.steps().is_empty()),
        generate::Problem::Rats => solver(text, Rats::together),
        generate::Problem::Gold => solver(text, Gold::taken),
    }
}

fn read(problem: Problem, text: &str) -> Question {
    problem.read(text.as_bytes()).expect("a valid input").value
}

fn problems(criterion: &mut Criterion) {
    for (&kind, &problem) in generate::Problem::ALL.iter().zip(Problem::ALL) {
        let group = &mut criterion.benchmark_group(problem.name());
        for &shape in Shape::BENCHMARKED {
            let id = |step: &str| BenchmarkId::new(step, shape.name());
            let texts: Vec<String> =
                inputs(kind, shape).iter().map(|input| input.text(Spacing::Spaced)).collect();
            let questions: Vec<Question> = texts.iter().map(|text| read(problem, text)).collect();
            let references: Vec<_> = texts.iter().map(|text| reference(kind, text)).collect();
            for (seed, (question, reference)) in questions.iter().zip(&references).enumerate() {
                assert_eq!(
                    [question.answer(Solver::Auto), reference()],
                    [seed.is_multiple_of(2); 2]
                );
            }
            group.throughput(Throughput::BytesDecimal(texts[0].len() as u64));
            rotate(group, id("parse"), &texts, |text| read(problem, text));
            rotate(group, id("solve"), &questions, |question| question.answer(Solver::Auto));
            rotate(group, id("both"), &texts, |text| read(problem, text).answer(Solver::Auto));
            rotate(group, id("reference-solve"), &references, |reference| reference());
            rotate(group, id("reference-both"), &texts, |text| reference(kind, text)());
        }
    }
}

fn text_forms(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("rats-text");
    let mut input = inputs(generate::Problem::Rats, Shape::ALL[1]).remove(0);
    let spaced = input.text(Spacing::Spaced);
    let mut forms = vec![
        ("packed", input.text(Spacing::Packed)),
        ("crlf", spaced.replace('\n', "\r\n")),
        ("trailing-spaces", spaced.replace('\n', " \n")),
        ("spaced", spaced),
    ];
    input.targets = input.size().cells().skip(1).collect();
    forms.push(("a-rat-on-every-cell", input.text(Spacing::Spaced)));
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
    for &shape in Shape::BENCHMARKED {
        for side in [64, 256, 1024, 4096] {
            solvers(group, &format!("{}/{side}", shape.name()), &Case::series(shape, side, 4));
        }
    }
}

fn sweep_density(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("sweep-density");
    for percent in (10..=100).step_by(10) {
        let noise = |seed| {
            Maze::noise(Size::square(SIDE), f64::from(percent) / 100.0, &mut Dice::new(seed))
        };
        solvers(
            group,
            &percent.to_string(),
            &(0..SEEDS).map(|seed| Case::of(&noise(seed))).collect::<Vec<_>>(),
        );
    }
}

fn main() {
    let criterion = &mut Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(600))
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
