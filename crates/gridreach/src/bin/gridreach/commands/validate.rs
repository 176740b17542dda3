//! `validate`.

use std::path::PathBuf;

use gridreach::Problem;
use gridreach::report::{InFile, Validation};

use crate::diagnostic::diagnostic;
use crate::error::{CliError, Outcome};
use crate::input::Input;
use crate::output::write_json;
use crate::progress::Progress;
use crate::save::write_stdout;
use crate::status::Status;
use crate::{console, values};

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
        let (inputs, style) = (Input::all(&self.files)?, values::row_style(self.packed));
        let mut status = valid;
        let progress = Progress::of(inputs.len(), "files");
        for input in &inputs {
            progress.advance();
            let report = match input
                .read("an input", |input| Validation::read(self.problem, input, style))
            {
                Ok(report) => report,
                Err(unreadable) => {
                    status = status.max(unreadable.report());
                    continue;
                }
            };
            console::notices(&input.name(), report.notices());
            if let Some(violation) = report.violation() {
                console::error(diagnostic(&input.name(), violation));
                status = status.max(invalid);
            }
            let written = write_stdout(|out| {
                if self.json {
                    write_json(out, &InFile::new(input.path(), &report))
                } else {
                    write!(out, "{}{report}", input.prefix(&inputs))
                }
            });
            // The status is the verdict, so a closed pipe does not end the checking.
            if let Err(error @ CliError::Other { .. }) = written {
                return Err(error);
            }
        }
        Ok(status)
    }
}
