//! Writing files whole or not at all, and never over the user's own unasked.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::console::shown;
use crate::error::{CliError, Outcome};

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Overwrite {
    /// Replace files that are already there
    #[arg(long, display_order = 800)]
    force: bool,
}

impl Overwrite {
    pub(crate) const fn allowed(self) -> bool {
        self.force
    }

    /// Refuses a path that holds something, before any work is done for it.
    pub(crate) fn check(self, path: &Path) -> Outcome<()> {
        match fs::metadata(path) {
            Ok(found) if found.is_file() && found.len() > 0 && !self.force => {
                Err(CliError::new(format!("{} already exists; --force replaces it", shown(path))))
            }
            _ => Ok(()),
        }
    }

    /// Writes a file beside `path`, and moves it there once it is complete.
    pub(crate) fn save(
        self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Outcome<()> {
        self.check(path)?;
        let fill = |file: &File| {
            let mut out = BufWriter::new(file);
            write(&mut out).and_then(|()| out.flush())
        };
        let result = if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            // A device or a pipe is written to, not replaced.
            File::create(path).and_then(|file| fill(&file))
        } else {
            let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            let draft = tempfile::Builder::new()
                .prefix(".gridreach")
                .make_in(folder_of(&target), |at| File::create_new(at));
            draft.and_then(|draft| {
                fill(draft.as_file())?;
                draft.persist(target)?;
                Ok(())
            })
        };
        result.map_err(|error| CliError::writing(shown(path), &error))
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
