//! `stress`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridreach::stress::{Comparison, FailingCase, RunError, Stress, StressReport, Verdict};
use gridreach::{Ask, Problem, Size};

use super::stress_grid::{GridArgs, Words};
use crate::console::{self, shown};
use crate::error::{CliError, Outcome};
use crate::output::{PictureFile, write_json};
use crate::save::{Overwrite, folder_of, protect, write_stdout};
use crate::shell::shell_words;
use crate::status::Status;
use crate::values::{self, Variant};
use crate::{interrupt, progress};

#[derive(Clone, Copy)]
enum Exercise {
    Judge(Problem),
    Grid,
}

impl Exercise {
    fn all() -> Vec<Self> {
        Problem::ALL.iter().copied().map(Self::Judge).chain([Self::Grid]).collect()
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Judge(problem) => problem.name(),
            Self::Grid => "grid",
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem that the program solves; grid is any other, and needs --against
    #[arg(value_parser = values::named(&Exercise::all(), Exercise::name))]
    problem: Exercise,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// The time that one run may take
    #[arg(long, default_value = "2s", value_parser = duration, value_name = "TIME")]
    time_limit: Duration,
    /// Stop the search after this long, with cases left out; shrinking a failure may take half as long
    /// again [default: run every case]
    #[arg(long, value_parser = duration, value_name = "TIME")]
    budget: Option<Duration>,
    /// How outputs are compared: byte by byte, as words in any case, or only their numbers
    /// [default: exact; for grid, tokens]
    #[arg(long, value_parser = values::one_of([
        ("exact", Comparison::Exact),
        ("tokens", Comparison::Tokens),
        ("numbers", Comparison::Numbers),
    ]))]
    compare: Option<Comparison>,
    /// The resident memory that one run may take, as in 256M or 1G (Linux only)
    #[arg(long, value_parser = bytes, value_name = "SIZE")]
    memory_limit: Option<u64>,
    /// The longest side of a map [default: the statement's limit, or 350; for grid, 50]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    #[command(flatten)]
    variant: Variant,
    /// The folder in which to save a failing case
    #[arg(long, default_value = ".", value_name = "DIR")]
    save: PathBuf,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Draw the failing map, as .png or .svg
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parse)]
    picture: Option<PictureFile>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// The program and its arguments, which are passed as they are
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    grid: GridArgs,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        // The program, and any script that an interpreter is given.
        for word in &self.command {
            protect(Some(Path::new(word)));
        }
        refuse_crlf_script(Path::new(&self.command[0]))?;
        if let Some(Words(words)) = &self.grid.against {
            words.iter().for_each(|word| protect(Some(Path::new(word))));
            refuse_crlf_script(Path::new(&words[0]))?;
        }
        self.picture.iter().try_for_each(|file| file.check(self.overwrite))?;
        let stress = self.stress()?;
        self.refuse_other_programs()?;
        progress::also_in_logs();
        let result = stress.interrupted_by(interrupt::flag()).run(|step| progress::set(step));
        let report = match result {
            Ok(report) => self.save(report),
            Err(RunError::Interrupted) => return Ok(Status::Interrupted),
            Err(RunError::Io(executable, error)) => {
                return Err(CliError::cannot_run(&executable, error));
            }
            Err(error) => return Err(CliError::new(error)),
        };

        let written = write_stdout(|out| {
            if self.json {
                write_json(out, &report)
            } else {
                write!(out, "{}", console::for_stdout(report.terminal(console::width())))
            }
        });
        console::notices(&shown(&self.command[0]), &report.notices());
        if report.causes().any(|cause| cause == "spaced-cells") {
            console::note("--packed tests it without the spaces");
        }
        if let Some(file) = &self.picture
            && let Some(picture) = report.picture()
        {
            file.save(&picture, self.overwrite)?;
        }
        let status =
            if report.verdict() == Verdict::Accepted { Status::Done } else { Status::Finding };
        Ok(written.err().map_or(status, |error| status.max(error.report())))
    }

    fn stress(&self) -> Outcome<Stress> {
        let mut stress = self.cases()?.arguments(&self.command[1..]).time_limit(self.time_limit);
        if let Some(comparison) = self.compare {
            stress = stress.compare(comparison);
        }
        if let Some(budget) = self.budget {
            stress = stress.budget(budget);
        }
        match self.memory_limit {
            None => Ok(stress),
            #[cfg(target_os = "linux")]
            Some(bytes) => Ok(stress.memory_limit(bytes)),
            #[cfg(not(target_os = "linux"))]
            Some(_) => Err(CliError::new("--memory-limit works only on Linux")),
        }
    }

    fn cases(&self) -> Outcome<Stress> {
        let executable = &self.command[0];
        match (self.problem, &self.grid.against) {
            (Exercise::Grid, Some(against))
                if self.variant.ask.is_none() && !self.variant.packed =>
            {
                let problem = self.grid.problem(self.size, self.seed)?;
                Stress::against(problem, &against.0, executable).map_err(CliError::new)
            }
            (Exercise::Grid, _) => {
                Err(CliError::new("grid takes no --ask or --packed; give --input"))
            }
            (Exercise::Judge(problem), _) if self.grid != GridArgs::default() => {
                Err(CliError::new(format!(
                    "{problem} has its own input and reference; --against and its options are for `stress grid`"
                )))
            }
            (Exercise::Judge(problem), _) => {
                let check = self.variant.check(problem, self.size)?.seed(self.seed);
                if self.compare == Some(Comparison::Numbers)
                    && self.variant.ask.unwrap_or_default() == Ask::Any
                {
                    return Err(CliError::new(
                        "--compare numbers cannot tell yes from no; it needs an --ask that is answered by a number",
                    ));
                }
                Ok(Stress::new(check, executable))
            }
        }
    }

    /// As after `-- students/*`, which would test only the first.
    fn refuse_other_programs(&self) -> Outcome<()> {
        let program = Path::new(&self.command[0]);
        let outer = |path: &Path| folder_of(folder_of(path)).to_owned();
        let is_sibling = |path: &&Path| {
            folder_of(path) == folder_of(program)
                || outer(path) == outer(program) && path.file_name() == program.file_name()
        };
        let others = self.command[1..]
            .iter()
            .map(Path::new)
            .filter(is_sibling)
            .filter(|path| is_executable(path))
            .count();
        if others > 0 && program.is_file() {
            return Err(CliError::new(format!(
                "only {0} would be tested, with the {1} after it as its arguments; test one \
                 program at a time, or put `env` before {0} if that is what you mean",
                shown(program),
                console::counted(others, "executable")
            )));
        }
        Ok(())
    }

    fn save(&self, report: StressReport) -> StressReport {
        let Some(case) = report.failing_case() else { return report };
        match save_case(&self.save, self.problem.name(), case) {
            Ok(path) => {
                let mut replay =
                    format!("{} < {}", shell_words(&self.command), shell_words([&path]));
                if report.verdict() == Verdict::TimeLimitExceeded && cfg!(target_os = "linux") {
                    replay = format!("timeout {} {replay}", self.time_limit.as_secs_f64());
                }
                report.saved_as(path, replay)
            }
            Err(error) => {
                console::warning(format_args!(
                    "cannot save the case in {}: {error}",
                    shown(&self.save)
                ));
                report
            }
        }
    }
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

/// Saves the input and its answer under the first free number, and returns the input's path.
fn save_case(folder: &Path, problem: &str, case: FailingCase) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let paths = |number: u64| {
        ["in", "ans"].map(|ending| folder.join(format!("{problem}-failure-{number}.{ending}")))
    };
    let is_free = |paths: &[PathBuf; 2]| paths.iter().all(|path| path.symlink_metadata().is_err());
    let [input, answer] = (1..).map(paths).find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    for (path, text) in [(&input, case.input.as_bytes()), (&answer, case.answer)] {
        File::create_new(path)?.write_all(text).inspect_err(|_| _ = fs::remove_file(path))?;
    }
    Ok(input)
}

/// As in `2s`, `500ms` or `1m`. A bare number is seconds.
fn duration(text: &str) -> Result<Duration, &'static str> {
    const LONGEST: Duration = Duration::from_secs(366 * 24 * 3600);
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let parsed = seconds.or_else(|| humantime::parse_duration(text).ok());
    parsed
        .filter(|time| !time.is_zero() && *time <= LONGEST)
        .ok_or("a time is above zero and within a year, as in 2s, 500ms or 1m")
}

/// As in `256M` or `1GiB`, in powers of 1024. A bare number is mebibytes.
fn bytes(text: &str) -> Result<u64, &'static str> {
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let scale = match unit.to_lowercase().as_str() {
        "k" | "kb" | "kib" => Some(1 << 10),
        "" | "m" | "mb" | "mib" => Some(1 << 20),
        "g" | "gb" | "gib" => Some(1 << 30),
        _ => None,
    };
    let total =
        number.parse::<u64>().ok().zip(scale).and_then(|(number, scale)| number.checked_mul(scale));
    total.filter(|&bytes| bytes > 0).ok_or("a size is as in 256M or 1G")
}
