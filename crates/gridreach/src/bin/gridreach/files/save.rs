//! Writing files whole or not at all, and never over the user's own unasked.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::driver::error::{CliError, Outcome};
use crate::process::interrupt;
use crate::terminal::console::shown;
use crate::terminal::progress;

/// How the name of an unfinished file or folder starts.
pub(crate) const TEMPORARY_PREFIX: &str = ".gridreach";

/// The files that have been read; none stands for stdin.
static INPUTS: Mutex<Vec<Option<PathBuf>>> = Mutex::new(Vec::new());

/// Makes sure that the file at `input`, or stdin, is never taken as an output.
pub(crate) fn protect(input: Option<&Path>) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).push(input.map(Path::to_owned));
}

/// Makes a write past `ulimit -f` an error like any other. The signal would end the process, and leave the temporary file.
pub(crate) fn ignore_sigxfsz() {
    #[cfg(unix)]
    {
        use std::sync::{Arc, atomic::AtomicBool};
        let _ = signal_hook::flag::register(
            signal_hook::consts::SIGXFSZ,
            Arc::new(AtomicBool::new(false)),
        );
    }
}

#[derive(Clone, Copy, Default, clap::Args)]
pub(crate) struct Overwrite {
    /// Replace files that are already there, but never an input
    #[arg(long, display_order = 800)]
    force: bool,
}

/// Where a path leads.
enum Destination {
    Stdout,
    /// A device, a pipe or an open descriptor, which is written through.
    Stream,
    /// A plain file or a free name, at the end of any links.
    File(PathBuf),
}

impl Destination {
    fn of(path: &Path) -> Self {
        const MAX_LINKS: usize = 40;
        let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
        let hops: Vec<PathBuf> =
            std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).collect();
        let is_descriptor = hops.iter().any(|hop| {
            ["/dev/fd", "/dev/stdout", "/dev/stderr", "/proc"]
                .iter()
                .any(|root| hop.starts_with(root))
        });
        if path == "-" || is_descriptor && is_the_file(path, Handle::stdout()) {
            Self::Stdout
        } else if is_descriptor
            || hops.len() == MAX_LINKS
            || fs::metadata(path).is_ok_and(|found| !found.is_file())
        {
            Self::Stream
        } else {
            Self::File(hops[hops.len() - 1].clone())
        }
    }
}

pub(crate) fn is_stdout(path: &Path) -> bool {
    matches!(Destination::of(path), Destination::Stdout)
}

/// Whether saving at `a` and at `b` would write one file, which need not be there yet.
pub(crate) fn is_one_destination(a: &Path, b: &Path) -> bool {
    let place = |path| match Destination::of(path) {
        Destination::File(file) => {
            Some(folder_of(&file).canonicalize().ok()?.join(file.file_name()?))
        }
        Destination::Stdout | Destination::Stream => None,
    };
    place(a).is_some_and(|a| Some(a) == place(b))
}

/// Whether `path` is the plain file `other`. Opening anything else could wait for ever.
fn is_the_file(path: &Path, other: io::Result<Handle>) -> bool {
    path.is_file() && other.is_ok_and(|other| Handle::from_path(path).is_ok_and(|own| own == other))
}

impl Overwrite {
    pub(crate) const fn allowed(self) -> bool {
        self.force
    }

    /// Refuses a path that holds something, before any work is done for it.
    pub(crate) fn check(self, path: &Path) -> Outcome<()> {
        let is_read = |input: &Option<PathBuf>| match input {
            Some(input) => input.is_file() && is_the_file(path, Handle::from_path(input)),
            None => is_the_file(path, Handle::stdin()),
        };
        if INPUTS.lock().unwrap_or_else(PoisonError::into_inner).iter().any(is_read) {
            return Err(CliError::new(format!(
                "{} is an input of this command; write to another file",
                shown(path)
            )));
        }
        match Destination::of(path) {
            Destination::File(file)
                if !self.force && fs::metadata(&file).is_ok_and(|found| found.len() > 0) =>
            {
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
        let result = match Destination::of(path) {
            Destination::Stdout => return write_stdout(write),
            Destination::Stream => {
                File::options().append(true).open(path).and_then(|file| fill(&file, write))
            }
            Destination::File(target) => write_temporary(&target, write).and_then(|temporary| {
                let _uninterrupted = interrupt::temporary_files();
                Ok(temporary.persist(target).map(drop)?)
            }),
        };
        result.map_err(|error| CliError::writing(shown(path), &error))
    }

    /// Writes the contents of several plain files, and moves them into place once all are complete.
    pub(crate) fn save_together(self, files: &[(&Path, &[u8])]) -> Outcome<()> {
        let mut temporaries = Vec::new();
        for &(path, contents) in files {
            self.check(path)?;
            let Destination::File(target) = Destination::of(path) else {
                return Err(CliError::new(format!(
                    "cannot write {}: it is not a plain file",
                    shown(path)
                )));
            };
            let temporary = write_temporary(&target, |out| out.write_all(contents));
            temporaries
                .push((temporary.map_err(|error| CliError::writing(shown(path), &error))?, target));
        }
        let _uninterrupted = interrupt::temporary_files();
        for (temporary, target) in temporaries {
            temporary
                .persist(&target)
                .map_err(|error| CliError::writing(shown(&target), &error.error))?;
        }
        Ok(())
    }
}

/// Writes the result of a command.
pub(crate) fn write_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    progress::pause(|| write(&mut out).and_then(|()| out.flush()))
        .map_err(|error| CliError::writing("the output", &error))
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    write(&mut out).and_then(|()| out.flush())
}

/// A complete file beside `target`, which is removed unless it is moved there.
fn write_temporary(
    target: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let mut temporaries = interrupt::temporary_files();
    let temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder_of(target), |at| File::create_new(at))?;
    temporaries.push(temporary.path().to_owned());
    drop(temporaries);
    if let Ok(old) = fs::metadata(target) {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    fill(temporary.as_file(), write)?;
    Ok(temporary)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
