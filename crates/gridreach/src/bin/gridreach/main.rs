//! The `gridreach` command.

#![forbid(unsafe_code)]

mod beside;
mod cli;
mod commands;
mod console;
mod diagnostic;
mod endings;
mod error;
mod expect;
mod input;
mod interrupt;
mod map;
mod memory;
mod output;
mod progress;
mod save;
mod shell;
mod status;
mod threads;
mod values;

use std::process::ExitCode;

use cli::Cli;

fn main() -> ExitCode {
    memory::exit_when_out_of_memory();
    save::outlive_the_limit_on_file_size();
    let cli = Cli::from_env();
    progress::start();
    let status = cli.run().unwrap_or_else(|error| error.report());
    progress::end();
    ExitCode::from(status.code())
}
