//! The pool of threads.

use rayon::ThreadPoolBuilder;

use crate::terminal::console;

/// Runs `work` on so many threads, or one for each core; or on this one alone, if none can start.
pub(crate) fn install<T: Send>(threads: Option<u16>, work: impl FnOnce() -> T + Send) -> T {
    let alone = || ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
    let pool = match threads {
        Some(1) => alone(),
        _ => ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build().or_else(
            |error| {
                console::note(format_args!(
                    "going on with one thread, since no more can start: {error}"
                ));
                alone()
            },
        ),
    };
    pool.expect("this thread is there already").install(work)
}
