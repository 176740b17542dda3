//! Where input comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use gridreach::ReadError;

use crate::console;
use crate::failure::{Failure, Outcome};

/// A file, or stdin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Stdin,
    File(PathBuf),
}

impl Input {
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
            _ => Err(Failure::new("standard input can be read only once")),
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
    pub(crate) fn read<T>(
        &self,
        what: &str,
        read: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
    ) -> Outcome<T> {
        let result = match self {
            Self::File(path) => {
                File::open(path).map_err(ReadError::from).and_then(|mut file| read(&mut file))
            }
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    console::note(format_args!(
                        "waiting for {what} on standard input; end it with {end}, or name a file"
                    ));
                }
                read(&mut io::stdin().lock())
            }
        };
        result.map_err(|error| Failure::Refused { file: self.name(), error })
    }
}

/// Keeps a copy of what is read, so that a fault is still found as soon as it is read.
pub(crate) struct Recorder<'a> {
    pub input: &'a mut dyn Read,
    pub bytes: &'a mut Vec<u8>,
}

impl Read for Recorder<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(out)?;
        self.bytes.try_reserve(count)?;
        self.bytes.extend(&out[..count]);
        Ok(count)
    }
}
