//! What the criterion benchmarks share.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion};

pub(crate) const SIDE: usize = 350;
/// So many inputs take turns, so that no branch predictor can learn one.
pub(crate) const SEEDS: u64 = 8;

pub(crate) type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// Short runs, since there are many. The command line can lengthen them.
pub(crate) fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .sample_size(10)
        .nresamples(2000)
        .configure_from_args()
}

/// Times `work` on each of `cases` in turn.
pub(crate) fn rotate<C, R>(
    group: &mut Group,
    id: BenchmarkId,
    cases: &[C],
    work: impl Fn(&C) -> R,
) {
    let mut cases = cases.iter().cycle();
    group.bench_function(id, |bencher| {
        bencher.iter(|| cases.next().map(|case| work(black_box(case))))
    });
}
