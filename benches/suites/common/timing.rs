//! What the criterion benchmarks share.

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{AxisScale, BenchmarkGroup, BenchmarkId, Criterion, PlotConfiguration};

use super::pass;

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

/// A group whose plots have a logarithmic axis, since its times differ a hundredfold.
pub(crate) fn group(criterion: &mut Criterion, name: impl Into<String>) -> Group<'_> {
    let mut group = criterion.benchmark_group(name);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group
}

/// Times `work` on each of `cases` in turn. Returns the microseconds for one, unless the command
/// line left this benchmark out, or only had it tried once.
pub(crate) fn rotate<C, R>(
    group: &mut Group,
    id: BenchmarkId,
    cases: &[C],
    work: impl Fn(&C) -> R,
) -> Option<f64> {
    let mut cases = cases.iter().cycle();
    // Criterion keeps its estimate to itself. It is the slope of a line through the batches' times.
    let (mut products, mut squares) = (0.0, 0.0);
    group.bench_function(id, |bencher| {
        bencher.iter_custom(|runs| {
            let time = pass(cases.by_ref().take(runs as usize), &work);
            products += runs as f64 * time.as_secs_f64() * 1e6;
            squares += (runs as f64).powi(2);
            time
        })
    });
    (squares > 1.0).then(|| products / squares)
}
