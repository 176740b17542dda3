//! Catching the panics of a solver in this process. They are verdicts, and are kept off stderr.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    /// `Some` while [`caught`] runs on this thread. The hook stores a panic's message here.
    static CAUGHT: Cell<Option<String>> = const { Cell::new(None) };
}

/// What `work` returns, or else the message of its panic.
pub(super) fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    install_hook();
    let outer = CAUGHT.replace(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = CAUGHT.replace(outer).unwrap_or_default();
    result.map_err(|_| message)
}

/// Installs a hook that records a panic inside [`caught`] without printing it, since shrinking
/// repeats a panic hundreds of times. Every other panic goes to the previous hook.
fn install_hook() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match CAUGHT.try_with(Cell::take) {
            Ok(Some(_)) => CAUGHT.set(Some(panic.to_string().replace('\n', " "))),
            _ => earlier(panic),
        }));
    });
}
