//! The hidden command through which `stress` starts a program under a memory limit. The limit
//! has to be set between the fork and the exec, which safe Rust can do only in a process of its own.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, setrlimit};

use crate::error::{CliError, Outcome};

pub(crate) const NAME: &str = "run-with-memory-limit";

#[derive(clap::Args)]
pub(crate) struct Args {
    bytes: u64,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        // Unlike the address space, this leaves out what a runtime such as Java's only reserves.
        let limit = Rlimit { current: Some(self.bytes), maximum: Some(self.bytes) };
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        setrlimit(Resource::Data, limit)
            .map_err(|error| CliError::new(format!("cannot limit memory: {error}")))?;
        Err(CliError::cannot_run(&self.command[0], command.exec()))
    }
}

/// The words that start `command` through this one.
pub(crate) fn wrap(command: &[OsString], bytes: u64) -> Outcome<Vec<OsString>> {
    // Once wrapped, a program that is not there would look like one that crashes.
    which::which(&command[0]).map_err(|error| CliError::cannot_run(&command[0], error))?;
    let own = std::env::current_exe()
        .map_err(|error| CliError::cannot_run("gridreach".as_ref(), error))?;
    Ok([&[own.into(), NAME.into(), bytes.to_string().into(), "--".into()], command].concat())
}
