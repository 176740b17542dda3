//! The hidden command through which `stress` starts a program under a memory limit. The limit
//! has to be set between the fork and the exec, which safe Rust can do only in a process of its own.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

use gridreach_stress::Program;
use rustix::process::{Resource, Rlimit, setrlimit};

use super::stress::{LIMITED, cannot_run};
use crate::failure::{Failure, Outcome};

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
            .map_err(|error| Failure::new(format!("cannot limit memory: {error}")))?;
        Err(cannot_run(&self.command[0], command.exec()))
    }
}

/// `program`, started through this command.
pub(super) fn wrap(program: Program, bytes: u64) -> Outcome<Program> {
    // Once wrapped, a program that is not there would look like one that crashes.
    which::which(&program.executable).map_err(|error| cannot_run(&program.executable, error))?;
    let executable =
        std::env::current_exe().map_err(|error| cannot_run("gridreach".as_ref(), error))?.into();
    let wrapper = [LIMITED.into(), bytes.to_string().into(), "--".into(), program.executable];
    Ok(Program {
        executable,
        arguments: wrapper.into_iter().chain(program.arguments).collect(),
        ..program
    })
}
