//! The `gridreach` command.

#![forbid(unsafe_code)]

mod cli;
mod commands;
mod console;
mod diagnostic;
mod explain;
mod failure;
mod input;
mod map;
mod output;
mod save;
mod values;

use std::process::ExitCode;

use cli::Cli;

fn main() -> ExitCode {
    failure::exit_when_out_of_memory();
    let status = Cli::from_env().run().unwrap_or_else(|failure| failure.report());
    ExitCode::from(status.code())
}
