//! Running the library without the GIL.

use std::panic::{self, AssertUnwindSafe};
use std::process;
use std::sync::{Mutex, Once, PoisonError};

use gridreach::{OutOfMemory, Size};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Runs `work` on a map of `size`, with threads at hand if that is large or not known.
pub(crate) fn detached<T: Send>(
    py: Python,
    size: Option<Size>,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    match size.is_none_or(Size::takes_threads).then(pool).flatten() {
        Some(pool) => on_this_thread(py, || pool.install(work)),
        None => on_this_thread(py, work),
    }
}

/// Runs `work` without the GIL, and turns a panic into an exception.
pub(crate) fn on_this_thread<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    static QUIET: Once = Once::new();
    QUIET.call_once(|| panic::set_hook(Box::new(|_| ())));
    let result = py.detach(|| panic::catch_unwind(AssertUnwindSafe(work)));
    result.map_err(|payload| match payload.downcast::<OutOfMemory>() {
        Ok(error) => PyMemoryError::new_err(error.to_string()),
        Err(other) => {
            let message = other
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(other.downcast_ref::<&str>().copied());
            PyRuntimeError::new_err(format!(
                "a fault in gridreach: {}",
                message.unwrap_or_default()
            ))
        }
    })
}

/// This process's threads. A child of `fork` has none of its parent's, so it gets a pool of its own.
fn pool() -> Option<&'static ThreadPool> {
    static POOL: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let mut pool = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    if pool.is_none_or(|(owner, _)| owner != process::id()) {
        *pool = Some((process::id(), Box::leak(Box::new(ThreadPoolBuilder::new().build().ok()?))));
    }
    pool.map(|(_, pool)| pool)
}
