//! `generate --suite`.

use std::path::Path;
use std::{fs, io};

use gridreach::check::{Check, Suite};

use crate::driver::error::{CliError, Outcome};
use crate::driver::status::Status;
use crate::files::save::{Overwrite, TEMPORARY_PREFIX, write_stdout};
use crate::process::interrupt;
use crate::terminal::console::{counted, shown};
use crate::terminal::progress::{self, Progress};

/// A judge's endings for file names.
#[derive(Clone, Copy)]
pub(super) struct FileNames {
    pub judge: &'static str,
    input: &'static str,
    answer: &'static str,
}

impl FileNames {
    pub(super) const ALL: [Self; 3] = [
        Self { judge: "kattis", input: "in", answer: "ans" },
        Self { judge: "oj", input: "in", answer: "out" },
        Self { judge: "jutge", input: "inp", answer: "cor" },
    ];
}

pub(super) fn export(
    check: Check,
    folder: &Path,
    names: FileNames,
    overwrite: Overwrite,
) -> Outcome {
    let is_temporary =
        |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX);
    if fs::read_dir(folder)
        .is_ok_and(|entries| entries.flatten().any(|entry| !is_temporary(&entry)))
        && !overwrite.allowed()
    {
        return Err(CliError::new(format!(
            "{} is not empty; --force writes into it all the same",
            shown(folder)
        )));
    }
    progress::set("making and cross-checking the cases");
    let suite = check
        .suite()
        .map_err(|error| CliError::about(shown(folder), gridreach::Error::Mismatch(error)))?;
    write(&suite, folder, names).map_err(|error| CliError::writing(shown(folder), &error))?;

    let (cases, yeses) = (suite.cases().len(), suite.yes_count());
    write_stdout(|out| {
        write!(out, "wrote {} to {}: ", counted(cases, "case"), shown(folder))?;
        write!(out, "{yeses} yes and {} no, all valid and cross-checked\n{suite}", cases - yeses)
    })?;
    Ok(Status::Done)
}

/// Writes all files to a temporary folder first, so that a full disk leaves no part of a set.
fn write(suite: &Suite, folder: &Path, names: FileNames) -> io::Result<()> {
    // The folder is made last, so that an interrupt leaves none.
    let beside = folder.ancestors().find(|ancestor| ancestor.is_dir()).unwrap_or(Path::new("."));
    let mut temporaries = interrupt::temporary_files();
    let temporary = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempdir_in(beside)?;
    temporaries.push(temporary.path().to_owned());
    drop(temporaries);
    let mut progress = Progress::of(suite.cases().len(), "cases written");
    for case in suite.cases() {
        progress.advance();
        let _uninterrupted = interrupt::temporary_files();
        let path = temporary.path().join(case.name);
        fs::write(path.with_extension(names.input), case.input)?;
        fs::write(path.with_extension(names.answer), case.output)?;
    }
    let _uninterrupted = interrupt::temporary_files();
    fs::create_dir_all(folder)?;
    let files = fs::read_dir(&temporary)?.collect::<io::Result<Vec<_>>>()?;
    files.iter().try_for_each(|file| fs::rename(file.path(), folder.join(file.file_name())))
}
