//! The one path of every command that answers: load each input, ask, print, and give the exit status.

pub(crate) mod answer;
pub(crate) mod error;
pub(crate) mod status;

use std::path::PathBuf;

use gridreach::maps::{Batch, PendingMap};
use gridreach::{MapOptions, PreparedMap};

use crate::args::map::MapArgs;
use crate::args::output::Output;
use crate::files::input::InputFile;
use crate::terminal::console;
use crate::terminal::progress::Progress;
use answer::Printer;
use error::{CliError, Outcome};
use status::Status;

/// One command, on all its inputs.
pub(crate) struct Run<'a> {
    pub inputs: Vec<InputFile>,
    output: &'a Output,
    /// Whether an answer is expected. A check of several files ends with a count of each outcome.
    pub is_a_check: bool,
}

impl<'a> Run<'a> {
    /// A run on the files at `paths`, or on stdin if there are none.
    pub(crate) fn new(paths: &[PathBuf], output: &'a Output) -> Outcome<Self> {
        let inputs = InputFile::all(paths)?;
        if output.picture.is_some() && inputs.len() > 1 {
            return Err(CliError::new("--picture takes a single input"));
        }
        Ok(Self { inputs, output, is_a_check: false })
    }

    pub(crate) fn printer<'p>(&'p self, input: &'p InputFile) -> Printer<'p> {
        Printer { output: self.output, input, is_one_of_several: self.inputs.len() > 1 }
    }

    /// Has `ask` answer for each input in turn, and gives the worst status. An input that is refused
    /// does not stop the others. Only a failed write does.
    pub(crate) fn each_input(&self, mut ask: impl FnMut(Printer) -> Outcome) -> Outcome {
        let (mut progress, mut statuses) = (Progress::of(self.inputs.len(), "files"), Vec::new());
        for input in &self.inputs {
            progress.advance();
            let outcome = ask(self.printer(input)).map_err(|error| error.in_file(&input.name()));
            let cannot_go_on = matches!(outcome, Err(CliError::WriteFailed(_)));
            statuses.push(outcome.unwrap_or_else(|error| error.report()));
            if cannot_go_on {
                break;
            }
        }
        if self.is_a_check && statuses.len() > 1 {
            let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
            let [passed, failed, unread] =
                [Status::Done, Status::CheckFailed, Status::BadInput].map(count);
            console::write_stderr(format!(
                "{passed} passed, {failed} failed, {unread} could not be read"
            ));
        }
        Ok(statuses.into_iter().max().unwrap_or(Status::Done))
    }

    /// Reads each input as a map, and has `ask` answer for it. A selector that one map lacks is no
    /// typo if another has it, so some maps may be read ahead.
    pub(crate) fn each_map(
        &self,
        args: &MapArgs,
        options: &MapOptions,
        mut ask: impl FnMut(&PreparedMap, Printer) -> Outcome,
    ) -> Outcome {
        let options = &options.for_a_batch();
        let read = |input: &InputFile| {
            input.try_read("a map", |file| PendingMap::read(file, &input.with_its_folder(options)))
        };
        let mut maps = Batch::new(self.inputs.iter().map(read));
        self.each_input(|printer| {
            let parsed = maps.next().expect("there is one for each input")?;
            ask(&args.prepare(printer.input, parsed, options)?, printer)
        })
    }
}
