//! Each form of a rats maze as text; and each solver over shapes, sizes and densities.

mod common;

use criterion::{BenchmarkId, Criterion, Throughput};
use gridreach_core::Solver;
use gridreach_generate::{Answer, BENCHMARKED, Request, Rng, Shape, noise};
use gridreach_parse::{Problem, RowStyle};

use crate::common::timing::{Group, SEEDS, SIDE, group, rotate};
use crate::common::{Case, square};

fn text_forms(criterion: &mut Criterion) {
    let request = Request::new(Problem::Rats, Shape::NOISE, square(SIDE));
    let input = request.answer(Answer::Yes).generate().expect("a possible request");
    let spaced = input.text(RowStyle::Spaced);
    let crowded = request.count(SIDE * SIDE);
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
        let group = &mut group(criterion, format!("rats-text-{name}"));
        group.throughput(Throughput::BytesDecimal(text.len() as u64));
        rotate(group, BenchmarkId::from_parameter("parse"), &[&text], |text| {
            Problem::Rats.read(text.as_bytes()).expect("a valid input")
        });
        rotate(group, BenchmarkId::from_parameter("one-pass"), &[&text], |text| {
            Case::one_pass(text.as_bytes())
        });
    }
}

fn solvers(group: &mut Group, name: &str, cases: &[Case]) {
    for &solver in Solver::ALL {
        assert!(cases.iter().all(|case| case.joined(solver)));
        rotate(group, BenchmarkId::new(solver.name(), name), cases, |case| case.joined(solver));
    }
}

fn joined(criterion: &mut Criterion) {
    let group = &mut group(criterion, "joined");
    for &shape in Shape::ALL {
        solvers(group, shape.name(), &Case::series(shape, SIDE, SEEDS));
    }
}

fn sweep_size(criterion: &mut Criterion) {
    for &shape in BENCHMARKED {
        let group = &mut group(criterion, format!("size-{shape}"));
        for side in [64, 256, 1024, 4096] {
            solvers(group, &side.to_string(), &Case::series(shape, side, 4));
        }
    }
}

fn sweep_density(criterion: &mut Criterion) {
    let group = &mut group(criterion, "density");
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
    let criterion = &mut common::timing::criterion();
    text_forms(criterion);
    joined(criterion);
    sweep_size(criterion);
    sweep_density(criterion);
    criterion.final_summary();
}
