//! One job on one kind of map: checks every answer, and then times all sides in turns.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::common::Case;
use crate::jobs::{Job, Work};
use crate::python::{Entry, Python};

const MIN_ROUNDS: usize = 3;
const MIN_TIME: Duration = Duration::from_millis(250);
/// A side goes through the cases for this long, so that its best pass has warm caches.
const TURN: Duration = Duration::from_millis(10);
/// A rival that is this many times slower than the fastest runs no further rounds.
const OUTCLASSED: f64 = 3.0;

/// Microseconds for one case, in the best round.
pub(crate) struct Outcome {
    pub ours: f64,
    pub floor: f64,
    pub fastest: Rival,
}

pub(crate) struct Rival {
    pub name: String,
    pub micros: f64,
    /// Its code, unless that is in Python.
    work: Option<Work>,
}

/// Against all rivals, or `only` the one of that name.
pub(crate) fn race(job: &Job, cases: &[Case], python: &mut Python, only: Option<&str>) -> Outcome {
    let digests = |work: Work| cases.iter().map(|case| work(case).digest(case)).collect::<Vec<_>>();
    let expected = digests(job.ours);
    let enter = |Entry { name, digests }, work| {
        assert_eq!(digests, expected, "{name} and gridreach disagree on {}", job.name);
        Rival { name, micros: f64::INFINITY, work }
    };
    let mut rivals: Vec<Rival> =
        python.load(job.name, cases).into_iter().map(|entry| enter(entry, None)).collect();
    rivals.extend(
        job.flat.map(|work| {
            enter(Entry { name: "flat array".into(), digests: digests(work) }, job.flat)
        }),
    );

    let from_python = rivals.extract_if(.., |rival| rival.name == "gridreach").next();
    rivals.retain(|rival| only.is_none_or(|name| rival.name == name));
    assert!(!rivals.is_empty(), "{} has no such rival", job.name);

    let (mut ours, mut floor) = (f64::INFINITY, f64::INFINITY);
    let (began, mut rounds) = (Instant::now(), 0);
    while rounds < MIN_ROUNDS || began.elapsed() < MIN_TIME {
        for rival in &mut rivals {
            let micros = match rival.work {
                Some(work) => time(cases, work),
                None => python.time(&rival.name, TURN),
            };
            rival.micros = rival.micros.min(micros);
        }
        ours = ours.min(
            from_python
                .as_ref()
                .map_or_else(|| time(cases, job.ours), |ours| python.time(&ours.name, TURN)),
        );
        floor = floor.min(time(cases, |case| read_and_write(case, job.output_bytes)));
        rivals.sort_by(|a, b| a.micros.total_cmp(&b.micros));
        let limit = rivals[0].micros * OUTCLASSED;
        rivals.retain(|rival| rival.micros <= limit);
        rounds += 1;
    }
    Outcome { ours, floor, fastest: rivals.remove(0) }
}

/// The floor: one pass over the input, and one over an output that has huge pages as ours does.
fn read_and_write(case: &Case, bytes_a_cell: usize) -> Vec<u8> {
    let mut output = gridreach_core::zeroed(case.bytes.len() * bytes_a_cell);
    output.fill(Case::one_pass(&case.bytes) | 1);
    output
}

/// Microseconds for one of `cases`, in the best pass of a turn.
fn time<R>(cases: &[Case], work: impl Fn(&Case) -> R) -> f64 {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    while began.elapsed() < TURN {
        let start = Instant::now();
        cases.iter().for_each(|case| _ = black_box(work(black_box(case))));
        best = best.min(start.elapsed());
    }
    best.as_secs_f64() * 1e6 / cases.len() as f64
}
