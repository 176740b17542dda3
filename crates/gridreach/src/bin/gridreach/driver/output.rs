//! The one way out for results: text or JSON, a picture on the terminal or in a file.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridreach::render::Picture;
use gridreach::report::{Draw, InFile};
use serde::Serialize;

use crate::driver::error::{CliError, Outcome};
use crate::driver::expect::Shown;
use crate::files::endings::ending;
use crate::files::input::InputFile;
use crate::files::save::{Overwrite, is_one_destination, is_stdout, write_stdout};
use crate::terminal::console;

#[derive(clap::Args)]
pub(crate) struct Output {
    /// Print the result as JSON
    #[arg(long, display_order = 700)]
    pub json: bool,
    /// Give the evidence, and draw the map
    #[arg(long, display_order = 701)]
    pub explain: bool,
    /// Draw the map with the evidence, as .png or .svg
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parse, display_order = 702)]
    pub picture: Option<PictureFile>,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

#[derive(Clone)]
pub(crate) struct PictureFile {
    path: PathBuf,
    write: fn(&Picture, &mut dyn Write) -> io::Result<()>,
}

impl PictureFile {
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        Self::named(Path::new(text)).ok_or("the name must end in .png or .svg")
    }

    /// None, unless its ending is that of a picture.
    pub(crate) fn named(path: &Path) -> Option<Self> {
        let write = match ending(path).as_str() {
            "png" => Picture::write_png,
            "svg" => Picture::write_svg,
            _ => return None,
        };
        Some(Self { path: path.into(), write })
    }

    pub(crate) fn check(&self, overwrite: Overwrite) -> Outcome<()> {
        overwrite.check(&self.path)
    }

    pub(crate) fn save(&self, picture: &Picture, overwrite: Overwrite) -> Outcome<()> {
        overwrite.save(&self.path, |out| (self.write)(picture, out))
    }
}

impl Output {
    /// Prints `report`, and saves its picture.
    pub(crate) fn emit(&self, report: &(impl Display + Serialize + Draw)) -> Outcome<()> {
        self.emit_as(Shown::Yes, report, report, report)
    }

    /// [`Self::emit`], for the `text` and the `report` on one of `inputs`. Each line of several
    /// inputs starts with its name.
    pub(crate) fn emit_for(
        &self,
        shown: Shown,
        input: &InputFile,
        inputs: &[InputFile],
        text: impl Display,
        report: &(impl Serialize + Draw),
    ) -> Outcome<()> {
        let prefix = input.prefix(inputs);
        if prefix.is_empty() {
            return self.emit_as(shown, text, report, report);
        }
        let lines = std::fmt::from_fn(|f| {
            text.to_string().lines().try_for_each(|line| writeln!(f, "{prefix}{line}"))
        });
        self.emit_as(shown, lines, InFile::new(input.path(), report), report)
    }

    /// [`Self::emit`], with a command's own text or JSON.
    pub(crate) fn emit_as(
        &self,
        shown: Shown,
        text: impl Display,
        json: impl Serialize,
        report: &impl Draw,
    ) -> Outcome<()> {
        let mut picture = None;
        if let Some(file) = &self.picture {
            file.save(picture.insert(report.picture()), self.overwrite)?;
        }
        if shown == Shown::No {
            return Ok(());
        }
        write_stdout(|out| {
            self.write(out, text, json, || picture.unwrap_or_else(|| report.picture()))
        })
    }

    /// [`Self::emit`], after data has been saved as `path`. If that is stdout, the report is only a note.
    pub(crate) fn emit_beside(
        &self,
        path: &Path,
        report: &(impl Display + Serialize + Draw),
    ) -> Outcome<()> {
        if !is_stdout(path) {
            return self.emit(report);
        }
        console::note(report.to_string().trim_end());
        match &self.picture {
            Some(file) => file.save(&report.picture(), self.overwrite),
            None => Ok(()),
        }
    }

    /// Refuses a picture that could not be saved, before the `other` output is.
    pub(crate) fn check_picture(&self, other: &Path) -> Outcome<()> {
        match &self.picture {
            Some(file) if is_one_destination(&file.path, other) => {
                Err(CliError::new("-o and --picture name the same file"))
            }
            Some(file) => file.check(self.overwrite),
            None => Ok(()),
        }
    }

    pub(crate) fn expect_one_picture(&self, inputs: &[InputFile]) -> Outcome<()> {
        if self.picture.is_some() && inputs.len() > 1 {
            Err(CliError::new("--picture takes a single input"))
        } else {
            Ok(())
        }
    }

    /// What goes to stdout.
    pub(crate) fn write(
        &self,
        out: &mut dyn Write,
        text: impl Display,
        json: impl Serialize,
        picture: impl FnOnce() -> Picture,
    ) -> io::Result<()> {
        if self.json {
            return write_json(out, &json);
        }
        write!(out, "{text}")?;
        if self.explain {
            write!(out, "\n{}", console::for_stdout(picture().terminal(console::width())))?;
        }
        Ok(())
    }
}

pub(crate) fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
