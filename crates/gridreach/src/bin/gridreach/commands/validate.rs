//! `validate`: whether an input follows its statement's exact layout.

use std::path::PathBuf;

use gridreach::Problem;
use gridreach::report::{InFile, Validation};

use crate::args::output::{Output, write_json};
use crate::args::values;
use crate::driver::Run;
use crate::driver::answer::Conclusion;
use crate::driver::error::Outcome;
use crate::driver::status::Status;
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
        let style = values::row_style(self.packed);
        let status = Run::new(&self.files, &Output::default())?.each_input(|printer| {
            let input = printer.input;
            let report =
                input.read("an input", |file| Validation::read(self.problem, file, style))?;
            console::notices(&input.name(), report.notices());
            let mut conclusion = Conclusion::Answered;
            if let Some(violation) = report.violation() {
                console::error(diagnostic(&input.name(), violation));
                conclusion = Conclusion::Failed(None);
            }
            conclusion.print_and_finish(|out| {
                if self.json {
                    write_json(out, &InFile::new(input.path(), &report))
                } else {
                    write!(out, "{}{report}", printer.prefix())
                }
            })
        })?;
        Ok(match status {
            Status::Done if self.kattis => Status::KattisValid,
            Status::CheckFailed if self.kattis => Status::KattisInvalid,
            status => status,
        })
    }
}
