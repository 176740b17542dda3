//! One job on one kind of map: checks every answer, and then times all sides in turns.

use crate::common::{Case, TURN, best_turns, turn};
use crate::jobs::{Job, Work};
use crate::python::{Entry, Python};

/// A rival whose first turn is this many times slower than the fastest gets no more turns.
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
}

enum Side {
    Rust(&'static str, Work),
    Python(String),
    Floor,
}

impl Side {
    fn name(&self) -> &str {
        match self {
            Self::Rust(name, _) => name,
            Self::Python(name) => name,
            Self::Floor => "floor",
        }
    }
}

/// Against all rivals, or `only` the one of that name.
pub(crate) fn race(job: &Job, cases: &[Case], python: &mut Python, only: Option<&str>) -> Outcome {
    let digests = |work: Work| cases.iter().map(|case| work(case).digest(case)).collect::<Vec<_>>();
    let expected = digests(job.ours);
    let (mut ours, mut rivals) = (Side::Rust("gridreach", job.ours), Vec::new());
    for Entry { name, digests } in python.load(job.name, cases) {
        assert_eq!(digests, expected, "{name} and gridreach disagree on {}", job.name);
        if name == "gridreach" {
            ours = Side::Python(name)
        } else {
            rivals.push(Side::Python(name))
        }
    }
    if let Some(flat) = job.flat {
        assert_eq!(
            digests(flat),
            expected,
            "the flat array and gridreach disagree on {}",
            job.name
        );
        rivals.push(Side::Rust("flat array", flat));
    }
    rivals.retain(|rival| only.is_none_or(|name| rival.name() == name));
    assert!(!rivals.is_empty(), "{} has no such rival", job.name);

    let mut take_turn = |side: &Side| match side {
        Side::Rust(_, work) => turn(cases, work),
        Side::Python(name) => python.time(name, TURN),
        Side::Floor => turn(cases, |case| read_and_write(case, job.output_bytes)),
    };
    let first_turns: Vec<f64> = rivals.iter().map(&mut take_turn).collect();
    let limit = OUTCLASSED * first_turns.iter().copied().fold(f64::INFINITY, f64::min);
    let mut sides = vec![ours, Side::Floor];
    for (rival, micros) in rivals.into_iter().zip(first_turns) {
        if micros <= limit {
            sides.push(rival);
        }
    }

    let micros = best_turns(&sides, take_turn);
    let fastest =
        (2..sides.len()).min_by(|&a, &b| micros[a].total_cmp(&micros[b])).expect("a rival");
    let fastest = Rival { name: sides[fastest].name().into(), micros: micros[fastest] };
    Outcome { ours: micros[0], floor: micros[1], fastest }
}

/// The floor: one pass over the input, and one over an output that has huge pages as ours does.
fn read_and_write(case: &Case, bytes_a_cell: usize) -> Vec<u8> {
    let mut output = gridreach_core::zeroed(case.bytes.len() * bytes_a_cell);
    output.fill(Case::one_pass(&case.bytes) | 1);
    output
}
