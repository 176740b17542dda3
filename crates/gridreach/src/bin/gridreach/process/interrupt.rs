//! Ctrl-C and its kin: stop at once, and leave no temporary file and no program behind.

use std::ffi::c_int;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, process, thread};

use signal_hook::consts::TERM_SIGNALS;

use crate::driver::status::Status;
use crate::terminal::progress;

const TICK: Duration = Duration::from_millis(20);
/// The time for a stress test to kill its programs.
const GRACE: Duration = Duration::from_millis(200);

/// From the first call on, the signals set this flag, and the process ends soon after.
pub(crate) fn flag() -> Arc<AtomicBool> {
    static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(watch);
    Arc::clone(&FLAG)
}

/// The files and folders to remove on an interrupt. None is removed while the guard is held.
pub(crate) fn temporary_files() -> MutexGuard<'static, Vec<PathBuf>> {
    static FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    flag();
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&flag);
    let watcher = thread::Builder::new().spawn(move || {
        while !seen.load(Ordering::Relaxed) {
            thread::sleep(TICK);
        }
        let temporaries = temporary_files();
        thread::sleep(GRACE);
        for temporary in temporaries.iter() {
            _ = fs::remove_file(temporary).or_else(|_| fs::remove_dir_all(temporary));
        }
        progress::end();
        process::exit(Status::Interrupted.code().into());
    });
    let signals = TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain([signal_hook::consts::SIGHUP]);
    // Without a watcher, each signal keeps its usual effect.
    for signal in signals.filter(|&signal| watcher.is_ok() && !is_ignored(signal)) {
        _ = signal_hook::flag::register(signal, Arc::clone(&flag));
    }
    flag
}

/// Whether the process was started with `signal` ignored, as by `nohup`. Only Linux tells.
fn is_ignored(signal: c_int) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|signals| signals >> (signal - 1) & 1 == 1)
}
