//! The command that runs a program of the user's, and the usual mistakes in giving it.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::driver::error::{CliError, Outcome};
use crate::files::save::{folder_of, protect};
use crate::terminal::console::{counted, shown};
use crate::terminal::shell::shell_words;

// The program under test. A doc comment would become each command's description.
#[derive(clap::Args)]
pub(super) struct ProgramArgs {
    /// A program that was given without `--` before it
    #[arg(hide = true)]
    misplaced: Vec<OsString>,
    /// The program and its arguments, which are passed as they are
    #[arg(last = true, required_unless_present = "misplaced")]
    command: Vec<OsString>,
}

impl ProgramArgs {
    /// The program and its arguments.
    pub(super) fn words(&self) -> Outcome<&[OsString]> {
        if !self.misplaced.is_empty() {
            let words = shell_words(self.misplaced.iter().chain(&self.command));
            let cause = format!("the program comes last, after `--`, as in: -- {words}");
            return Err(CliError::new(cause));
        }
        prepare(&self.command)?;
        refuse_other_programs(&self.command)?;
        Ok(&self.command)
    }
}

/// A reference or a checker: a program and its arguments, given as one value.
#[derive(Clone)]
pub(super) struct Words(pub Vec<OsString>);

impl Words {
    pub(super) fn split(command: &str) -> Result<Self, &'static str> {
        let words = shlex::split(command).ok_or("a quotation mark is not closed")?;
        if words.is_empty() {
            return Err("it names no program");
        }
        Ok(Self(words.into_iter().map(OsString::from).collect()))
    }
}

/// Checks that `command` can be run, and keeps the program and any script from being overwritten.
pub(super) fn prepare(command: &[OsString]) -> Outcome<()> {
    command.iter().for_each(|word| protect(Some(Path::new(word))));
    refuse_crlf_script(Path::new(&command[0]))
}

/// The error for a failure to start `executable`, with the likely cause.
pub(super) fn cannot_run(executable: &OsStr, error: impl Display) -> CliError {
    let path = Path::new(executable);
    let ending = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    let hint = if ["c", "cc", "cpp", "cxx", "cs", "go", "java", "kt", "rs"].contains(&ending) {
        "; that is source code, so compile it, and give the command that runs the result".into()
    } else if ending == "py" && path.is_file() {
        format!("; name its interpreter first, as in python3 {}", shown(path))
    } else if path.is_file() && path.components().count() == 1 {
        format!("; for a program in this folder, write ./{}", shown(path))
    } else if !path.exists() && shown(path).contains(' ') {
        "; no shell is used, so give the program and its arguments as separate words".into()
    } else {
        String::new()
    };
    CliError::new(format!("cannot run {}: {error}{hint}", shown(path)))
}

/// Refuses what `-- students/*` gives, since that would test only the first of them.
fn refuse_other_programs(command: &[OsString]) -> Outcome<()> {
    let program = Path::new(&command[0]);
    let outer = |path: &Path| folder_of(folder_of(path)).to_owned();
    let is_sibling = |path: &Path| {
        folder_of(path) == folder_of(program)
            || outer(path) == outer(program) && path.file_name() == program.file_name()
    };
    let arguments = command[1..].iter().map(Path::new);
    let others = arguments.filter(|path| is_sibling(path) && is_executable(path)).count();
    if others > 0 && program.is_file() {
        return Err(CliError::new(format!(
            "only {0} would be tested, with the {1} after it as its arguments; test one \
             program at a time, or put `env` before {0} if that is what you mean",
            shown(program),
            counted(others, "executable")
        )));
    }
    Ok(())
}

/// The system would take the carriage return for part of the interpreter's name, and say only that
/// it finds no such file.
fn refuse_crlf_script(program: &Path) -> Outcome<()> {
    let mut start = Vec::new();
    if cfg!(unix) && program.is_file() {
        _ = File::open(program).and_then(|file| file.take(256).read_to_end(&mut start));
    }
    let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    if first_line.starts_with(b"#!") && first_line.ends_with(b"\r") {
        return Err(CliError::new(format!(
            "cannot run {}: its first line ends in CRLF, as on Windows; save it with LF line \
             ends, or name its interpreter before it",
            shown(program)
        )));
    }
    Ok(())
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|found| found.is_file() && found.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.is_file()
        && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
