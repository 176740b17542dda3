//! The one timing loop. The machine may be shared, so a figure is the best of several rounds.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A side goes through its cases for this long in each round, so that its best pass has warm caches.
pub(crate) const TURN: Duration = Duration::from_millis(10);
const MIN_ROUNDS: usize = 5;
const TIME_PER_FIGURE: Duration = Duration::from_millis(150);

/// Work that takes this long gets fewer rounds.
const TIME_FOR_A_SLOW_FIGURE: Duration = Duration::from_secs(4);

/// The time for `work` on all of `cases`, once each.
pub(crate) fn pass<C, R>(
    cases: impl IntoIterator<Item = C>,
    mut work: impl FnMut(C) -> R,
) -> Duration {
    let began = Instant::now();
    for case in cases {
        black_box(work(black_box(case)));
    }
    began.elapsed()
}

/// Microseconds for one of `cases`, in the best pass of one turn.
pub(crate) fn turn<C, R>(cases: &[C], work: impl Fn(&C) -> R) -> f64 {
    let (mut spent, mut best) = (Duration::ZERO, Duration::MAX);
    while spent < TURN {
        let time = pass(cases, &work);
        (spent, best) = (spent + time, best.min(time));
    }
    best.as_secs_f64() * 1e6 / cases.len() as f64
}

/// The best figure that `take_turn` gives for each of `sides`. They take turns, so that a slow spell
/// of the machine hits them alike.
pub(crate) fn best_turns<S>(sides: &[S], mut take_turn: impl FnMut(&S) -> f64) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; sides.len()];
    let began = Instant::now();
    for round in 0.. {
        let spent = began.elapsed() / sides.len() as u32;
        if spent > if round >= MIN_ROUNDS { TIME_PER_FIGURE } else { TIME_FOR_A_SLOW_FIGURE } {
            break;
        }
        // The order alternates, since each finds the caches as the one before left them.
        for place in 0..sides.len() {
            let index = if round % 2 == 0 { place } else { sides.len() - 1 - place };
            best[index] = best[index].min(take_turn(&sides[index]));
        }
    }
    best
}

/// Microseconds for one of `cases`, for each of `rivals`.
pub(crate) fn best_of_each<C>(cases: &[C], rivals: &[&dyn Fn(&C)]) -> Vec<f64> {
    best_turns(rivals, |rival| turn(cases, rival))
}

/// Microseconds for `work` on one of `cases`.
pub(crate) fn best_micros<C, R>(cases: &[C], work: impl Fn(&C) -> R) -> f64 {
    best_turns(&[work], |work| turn(cases, work))[0]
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
