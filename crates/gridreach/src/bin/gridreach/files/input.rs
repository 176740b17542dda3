//! Where input comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use gridreach::problems::Parsed;
use gridreach::{Error, MapOptions, ReadError};

use crate::driver::error::{CliError, Outcome};
use crate::files::save;
use crate::terminal::console;
use crate::terminal::progress;

/// A file, or stdin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum InputFile {
    Stdin,
    File(PathBuf),
}

impl InputFile {
    /// The input that an argument names. `-` is stdin, and so is no argument.
    pub(crate) fn named(path: Option<&Path>) -> Self {
        path.filter(|&path| path != "-").map_or(Self::Stdin, |path| Self::File(path.to_owned()))
    }

    /// The inputs that a list of arguments names: at least one.
    pub(crate) fn all(paths: &[PathBuf]) -> Outcome<Vec<Self>> {
        let inputs: Vec<Self> = paths.iter().map(|path| Self::named(Some(path))).collect();
        match inputs.iter().filter(|&input| *input == Self::Stdin).count() {
            0 if inputs.is_empty() => Ok(vec![Self::Stdin]),
            0 | 1 => Ok(inputs),
            _ => Err(CliError::new("standard input can be read only once")),
        }
    }

    /// Its name in messages.
    pub(crate) fn name(&self) -> String {
        self.path().map_or_else(|| "<stdin>".into(), console::shown)
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::Stdin => None,
            Self::File(path) => Some(path),
        }
    }

    /// Reads it with `read`. `what` is what to ask for, if someone has to type it.
    pub(crate) fn read<T, E: Into<Error> + From<ReadError>>(
        &self,
        what: &str,
        read: impl FnOnce(&mut dyn Read) -> Result<T, E>,
    ) -> Outcome<T> {
        self.try_read(what, read).map_err(|error| CliError::about(self.name(), error))
    }

    /// Reads it with `read`, and gives that function's own error.
    pub(crate) fn try_read<T, E: From<ReadError>>(
        &self,
        what: &str,
        read: impl FnOnce(&mut dyn Read) -> Result<T, E>,
    ) -> Result<T, E> {
        save::protect(self.path());
        match self {
            Self::File(path) => read(&mut File::open(path).map_err(ReadError::from)?),
            Self::Stdin if io::stdin().is_terminal() => {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                console::note(format_args!(
                    "waiting for {what} on standard input; end it with {end}, or name a file"
                ));
                progress::pause(|| read(&mut io::stdin().lock()))
            }
            Self::Stdin => read(&mut io::stdin().lock()),
        }
    }

    /// Reads it as a list of points for `maps`.
    pub(crate) fn read_list<T>(
        &self,
        maps: &[Self],
        read: impl FnOnce(&mut dyn Read) -> Result<Parsed<Vec<T>>, ReadError>,
    ) -> Outcome<Vec<T>> {
        if *self == Self::Stdin && maps.contains(self) {
            return Err(CliError::new(
                "the map and the points cannot both come from standard input",
            ));
        }
        let parsed = self.read("a list of points", read)?;
        console::notices(&self.name(), &parsed.notices);
        Ok(parsed.value)
    }

    /// `options`, with the files that this map names looked for in its own folder.
    pub(crate) fn with_its_folder(&self, options: &MapOptions) -> MapOptions {
        options.clone().with_folder(self.path().and_then(Path::parent).unwrap_or(Path::new("")))
    }
}
