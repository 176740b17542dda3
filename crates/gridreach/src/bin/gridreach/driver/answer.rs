//! Printing a command's answer about one input, and turning it into an exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use gridreach::render::Picture;
use gridreach::report::{Draw, InFile};
use serde::Serialize;

use super::error::{CliError, Outcome};
use super::status::Status;
use crate::args::output::Output;
use crate::files::input::InputFile;
use crate::files::save::{is_stdout, write_stdout};
use crate::terminal::console;

/// Whether an answer is the one that the user expects.
pub(crate) enum Conclusion {
    /// There is no failure to report, and the answer is always printed.
    Answered,
    /// It is the answer that `--expect` names, so `--quiet` leaves it out.
    Passed,
    /// With a message for stderr, unless the answer itself says it all.
    Failed(Option<String>),
}

impl Conclusion {
    /// Whether `--quiet` asks for only the lines that fail.
    pub(crate) fn is_brief(&self) -> bool {
        console::is_quiet() && !matches!(self, Self::Answered)
    }

    /// Prints the answer with `write`, unless it passes quietly, and gives the exit status. A
    /// failure stands even if the reader of the output has gone.
    pub(crate) fn print_and_finish(
        self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Outcome {
        match self {
            Self::Passed if self.is_brief() => Ok(Status::Done),
            Self::Passed | Self::Answered => write_stdout(write).map(|()| Status::Done),
            Self::Failed(message) => {
                let written = write_stdout(write);
                if let Some(message) = message {
                    console::error(message);
                }
                match written {
                    Ok(()) => Ok(Status::CheckFailed),
                    Err(error) => Ok(error.report().max(Status::CheckFailed)),
                }
            }
        }
    }
}

/// What a command has to say about one input.
pub(crate) struct Answer<'a, R> {
    pub report: &'a R,
    /// The report's own text, unless the command adds to it or leaves some out.
    pub text: &'a dyn Display,
    pub conclusion: Conclusion,
    /// Where the command has saved data, as for `-o`. If that is stdout, the report is only a note.
    pub data_file: Option<&'a Path>,
}

impl<'a, R: Display> Answer<'a, R> {
    pub(crate) fn of(report: &'a R) -> Self {
        Self { report, text: report, conclusion: Conclusion::Answered, data_file: None }
    }
}

/// Prints the answer about one input.
#[derive(Clone, Copy)]
pub(crate) struct Printer<'a> {
    pub output: &'a Output,
    pub input: &'a InputFile,
    /// If so, each answer names its input.
    pub is_one_of_several: bool,
}

impl Printer<'_> {
    /// Saves the picture, prints the text or the JSON, and gives the exit status.
    pub(crate) fn print(self, answer: Answer<impl Serialize + Draw>) -> Outcome {
        let Answer { report, text, conclusion, data_file } = answer;
        let picture = self.save_picture(report)?;
        if data_file.is_some_and(is_stdout) {
            console::note(text.to_string().trim_end());
            return Ok(Status::Done);
        }
        let picture = || picture.unwrap_or_else(|| report.picture());
        conclusion.print_and_finish(|out| {
            if !self.is_one_of_several {
                return self.output.write(out, text, report, picture);
            }
            let lines = std::fmt::from_fn(|f| {
                text.to_string().lines().try_for_each(|line| writeln!(f, "{}{line}", self.prefix()))
            });
            self.output.write(out, lines, InFile::new(self.input.path(), report), picture)
        })
    }

    /// Saves the picture if `--picture` asks for it, and then gives it, so that it is drawn only once.
    pub(crate) fn save_picture(self, report: &impl Draw) -> Result<Option<Picture>, CliError> {
        let Some(file) = &self.output.picture else { return Ok(None) };
        let picture = report.picture();
        file.save(&picture, self.output.overwrite)?;
        Ok(Some(picture))
    }

    /// What an answer starts with: the name of its input, if there are several.
    pub(crate) fn prefix(self) -> String {
        if self.is_one_of_several { self.input.name() + ": " } else { String::new() }
    }
}
