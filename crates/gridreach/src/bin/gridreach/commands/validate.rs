//! `validate`.

use std::path::PathBuf;

use gridreach::Problem;
use gridreach::report::{InFile, Validation};

use crate::args::values;
use crate::driver::error::{CliError, Outcome};
use crate::driver::output::write_json;
use crate::driver::status::Status;
use crate::files::input::{self, InputFile};
use crate::files::save::write_stdout;
use crate::terminal::console;
use crate::terminal::diagnostic::diagnostic;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem whose statement the inputs must follow
    #[arg(value_parser = values::problem())]
    problem: Problem,
    /// The inputs [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Exit with 42 if all are valid and 43 if not, as a Kattis input validator does
    #[arg(long)]
    kattis: bool,
    /// For rats: rows must be OOX, not O O X
    #[arg(long)]
    packed: bool,
    /// Print a line of JSON for each input
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let [valid, invalid] = if self.kattis {
            [Status::KattisValid, Status::KattisInvalid]
        } else {
            [Status::Done, Status::Finding]
        };
        let (inputs, style) = (InputFile::all(&self.files)?, values::row_style(self.packed));
        let statuses = input::for_each(&inputs, |input| {
            let report =
                input.read("an input", |file| Validation::read(self.problem, file, style))?;
            console::notices(&input.name(), report.notices());
            if let Some(violation) = report.violation() {
                console::error(diagnostic(&input.name(), violation));
            }
            let written = write_stdout(|out| {
                if self.json {
                    write_json(out, &InFile::new(input.path(), &report))
                } else {
                    write!(out, "{}{report}", input.prefix(&inputs))
                }
            });
            // The status is the verdict, so a closed pipe does not end the checking.
            match written {
                Ok(()) | Err(CliError::ClosedPipe) => {
                    Ok(if report.violation().is_some() { invalid } else { valid })
                }
                Err(error) => Err(error),
            }
        });
        Ok(Status::worst(statuses))
    }
}
