//! The `gridreach` command.

#![forbid(unsafe_code)]

mod args;
mod cli;
mod commands;
mod driver;
mod files;
mod process;
mod terminal;

use std::process::ExitCode;

use cli::Cli;
use files::save;
use process::memory;
use terminal::progress;

fn main() -> ExitCode {
    memory::exit_when_out_of_memory();
    save::ignore_sigxfsz();
    let cli = Cli::from_env();
    progress::start();
    let status = cli.run().unwrap_or_else(|error| error.report());
    progress::end();
    ExitCode::from(status.code())
}
