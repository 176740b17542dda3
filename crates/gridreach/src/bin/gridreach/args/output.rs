//! The options that choose the form of an answer: text or JSON, and a picture.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridreach::render::Picture;
use serde::Serialize;

use crate::driver::error::{CliError, Outcome};
use crate::files::endings::ending;
use crate::files::save::{Overwrite, is_one_destination};
use crate::terminal::console;

#[derive(Default, clap::Args)]
pub(crate) struct Output {
    /// Print the result as JSON
    #[arg(long, display_order = 700)]
    pub json: bool,
    /// Say why the answer is what it is, and draw the map in the terminal
    #[arg(long, display_order = 701)]
    pub explain: bool,
    /// Save a picture of the map and the answer, as .png or .svg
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

    /// Writes the text or the JSON, and under `--explain` the picture for the terminal.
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
