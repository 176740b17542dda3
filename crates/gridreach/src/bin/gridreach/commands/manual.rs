//! `completions` and `man`.

use clap_complete::{Generator, Shell};

use crate::driver::error::{CliError, Outcome};
use crate::driver::status::Status;
use crate::files::save::write_stdout;

#[derive(clap::Args)]
pub(crate) struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

#[derive(clap::Args)]
pub(crate) struct ManArgs {
    /// The command whose page to write, as in `reach` or `stress grid` [default: the page for gridreach itself]
    command: Vec<String>,
}

fn built(program: clap::Command) -> clap::Command {
    let mut command = program.bin_name("gridreach").disable_help_subcommand(true);
    command.build();
    command
}

impl CompletionsArgs {
    pub(crate) fn run(&self, program: clap::Command) -> Outcome {
        let mut script = Vec::new();
        self.shell.generate(&built(program), &mut script);
        write_stdout(|out| out.write_all(&script))?;
        Ok(Status::Done)
    }
}

impl ManArgs {
    pub(crate) fn run(&self, program: clap::Command) -> Outcome {
        let top = built(program);
        let mut page = &top;
        for name in &self.command {
            let unknown = || CliError::new(format!("there is no command {name:?}"));
            page = page.find_subcommand(name).ok_or_else(unknown)?;
        }
        write_stdout(|out| clap_mangen::Man::new(page.clone()).render(out))?;
        Ok(Status::Done)
    }
}
