//! The `gridreach` command.

#![forbid(unsafe_code)]

mod cli;
mod commands;
mod console;
mod diagnostic;
mod error;
mod expect;
mod input;
#[cfg(target_os = "linux")]
mod limited;
mod map;
mod output;
mod save;
mod shell;
mod status;
mod values;

use std::process::ExitCode;

use cli::Cli;

fn main() -> ExitCode {
    status::exit_when_out_of_memory();
    let status = Cli::from_env().run().unwrap_or_else(|error| error.report());
    ExitCode::from(status.code())
}
