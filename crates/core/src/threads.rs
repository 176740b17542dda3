//! Sharing work among threads, where there are any.

use std::error::Error;
use std::sync::LazyLock;

use rayon::prelude::*;

/// Leaves rayon alone unless `parallel`, so that a small map starts no threads.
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

/// Rayon panics if it cannot start its global pool by itself, so that is tried here first.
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
