//! `validate`.

use std::path::PathBuf;

use gridreach::{ErrorKind, Problem, RowStyle};
use serde_json::json;

use crate::console;
use crate::failure::{Failure, Outcome, Status};
use crate::input::Input;
use crate::output::write_json;
use crate::values::one_of;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem whose statement the inputs must follow
    #[arg(value_parser = one_of(Problem::ALL.iter().map(|&problem| (problem.name(), problem))))]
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
        let style = if self.packed { RowStyle::Packed } else { RowStyle::Spaced };
        let inputs = Input::all(&self.files)?;
        let mut status = valid;
        for input in &inputs {
            let result = input.read("an input", |input| self.problem.validate(input, style));
            let violation = match &result {
                Ok(parsed) => {
                    console::notices(&input.name(), &parsed.notices);
                    None
                }
                Err(failure @ Failure::Refused { error, .. })
                    if !matches!(error.kind(), ErrorKind::Io | ErrorKind::OutOfMemory) =>
                {
                    failure.report();
                    status = status.max(invalid);
                    Some(error)
                }
                Err(unreadable) => {
                    status = status.max(unreadable.report());
                    continue;
                }
            };
            let written = console::write_stdout(|out| {
                if self.json {
                    let error = violation.map(|error| {
                        let (line, column) = error.place().map(|place| (place.line, place.column)).unzip();
                        json!({ "line": line, "column": column, "cause": error.cause(), "found": error.found(), "expected": error.expected() })
                    });
                    let file = input.path().map(|path| path.to_string_lossy());
                    return write_json(
                        out,
                        &json!({ "file": file, "valid": violation.is_none(), "error": error }),
                    );
                }
                let prefix = if inputs.len() > 1 { input.name() + ": " } else { String::new() };
                writeln!(out, "{prefix}{}", if violation.is_none() { "valid" } else { "invalid" })
            });
            // The status is the verdict, so a closed pipe does not end the checking.
            if let Err(failure @ Failure::Other { .. }) = written {
                return Err(failure);
            }
        }
        Ok(status)
    }
}
