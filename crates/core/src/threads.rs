//! Sharing work among threads, where there are any.

use std::error::Error;
use std::sync::LazyLock;

use rayon::prelude::*;

use crate::tuning::Tuning;

/// Applies `f` to each item, on rayon's threads if `parallel`. Otherwise it does not touch rayon,
/// so that a small map starts no threads.
pub(crate) fn map_each<T: Send, U: Send>(
    parallel: bool,
    items: Vec<T>,
    f: impl Fn(T) -> U + Sync + Send,
) -> Vec<U> {
    if parallel && has_a_pool() && rayon::current_num_threads() > 1 {
        items.into_par_iter().with_max_len(1).map(f).collect()
    } else {
        items.into_iter().map(f).collect()
    }
}

/// Runs `work` with no help from other threads.
pub(crate) fn on_this_thread<T>(work: impl FnOnce() -> T) -> T {
    Tuning { may_use_threads: false, ..Tuning::current() }.force(work)
}

/// Whether rayon has a thread pool to use. Rayon panics if it fails to start its global pool on
/// first use, so the pool is started here, where a failure is only an error.
fn has_a_pool() -> bool {
    // An error without a source says that the pool is there already.
    static GLOBAL: LazyLock<bool> = LazyLock::new(|| {
        rayon::ThreadPoolBuilder::new()
            .build_global()
            .err()
            .is_none_or(|error| error.source().is_none())
    });
    rayon::current_thread_index().is_some() || *GLOBAL
}
