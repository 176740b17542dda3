//! Running out of memory.

use std::panic;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridreach::OutOfMemory;

use crate::driver::status::Status;
use crate::process::interrupt;
use crate::terminal::console;

/// Too little memory gets one line, and the status of an input that cannot be handled: a judge's
/// script would read a signal as a crash. A large buffer panics; for a small one, Rust says so and aborts.
pub(crate) fn exit_when_out_of_memory() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match panic.payload().downcast_ref::<OutOfMemory>() {
        Some(error) => {
            console::error(error);
            interrupt::temporary_files()
                .iter()
                .for_each(|temporary| _ = std::fs::remove_file(temporary));
            std::process::exit(Status::BadInput.code().into());
        }
        None => usual(panic),
    }));
    let always = Arc::new(AtomicBool::new(true));
    _ = signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGABRT,
        Status::BadInput.code().into(),
        always,
    );
}
