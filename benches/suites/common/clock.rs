//! Timing for the tables. The machine may be shared, so a figure is the best of several rounds.

use std::hint::black_box;
use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 5;
const TIME_PER_FIGURE: Duration = Duration::from_millis(300);

/// Work that takes this long gets fewer rounds.
const TIME_FOR_A_SLOW_FIGURE: Duration = Duration::from_secs(4);

/// Microseconds for one of `cases`: the mean over them all, in the best round.
pub(crate) fn best_micros<C, R>(cases: &[C], work: impl Fn(&C) -> R) -> f64 {
    best_of_each(cases, &[&|case| _ = black_box(work(case))])[0]
}

/// [`best_micros`] for each of `rivals`. They take turns, so that a slow spell hits them alike.
pub(crate) fn best_of_each<C>(cases: &[C], rivals: &[&dyn Fn(&C)]) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; rivals.len()];
    let began = Instant::now();
    for round in 0.. {
        let spent = began.elapsed() / rivals.len() as u32;
        if spent > if round >= MIN_ROUNDS { TIME_PER_FIGURE } else { TIME_FOR_A_SLOW_FIGURE } {
            break;
        }
        // The order alternates, since each finds the caches as the one before left them.
        for turn in 0..rivals.len() {
            let index = if round % 2 == 0 { turn } else { rivals.len() - 1 - turn };
            let (rival, best) = (rivals[index], &mut best[index]);
            let start = Instant::now();
            cases.iter().for_each(|case| rival(black_box(case)));
            *best = best.min(start.elapsed().as_secs_f64() * 1e6 / cases.len() as f64);
        }
    }
    best
}

/// The geometric mean.
pub(crate) fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// Runs `work` in a pool of `threads`.
pub(crate) fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads can start")
        .install(work)
}
