//! `stress`: testing a user's program against a reference.

mod grid;
mod program;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridreach::stress::{Comparison, FailingCase, RunError, Stress, StressReport, Verdict};
use gridreach::{Ask, Problem, Size};

use crate::args::output::{PictureFile, write_json};
use crate::args::values::{self, ProblemVariant};
use crate::driver::answer;
use crate::driver::error::{CliError, Outcome};
use crate::driver::status::Status;
use crate::files::save::Overwrite;
use crate::process::interrupt;
use crate::terminal::console::{self, shown};
use crate::terminal::progress;
use crate::terminal::shell::shell_words;
use grid::GridArgs;
use program::ProgramArgs;

#[derive(clap::Subcommand)]
#[command(subcommand_value_name = "PROBLEM", subcommand_help_heading = "Problems")]
enum ProblemCommand {
    #[command(about = Problem::Treasure.summary())]
    Treasure(PresetArgs),
    #[command(about = Problem::Rats.summary())]
    Rats(PresetArgs),
    #[command(about = Problem::Gold.summary())]
    Gold(PresetArgs),
    /// Any other problem on a grid, tested against your own slow solution
    #[command(after_help = grid::AFTER_HELP)]
    Grid(GridArgs),
}

#[derive(clap::Args)]
struct PresetArgs {
    #[command(flatten)]
    variant: ProblemVariant,
    #[command(flatten)]
    program: ProgramArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every problem", disable_help_subcommand = true)]
#[command(mut_args = |option| option.global(true))]
pub(crate) struct Args {
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// The time that one run may take
    #[arg(long, default_value = "2s", value_parser = duration, value_name = "TIME")]
    time_limit: Duration,
    /// Stop looking for a failure after this long, even if some cases have not run. Shrinking and
    /// diagnosing a failure take further time [default: run every case]
    #[arg(long, value_parser = duration, value_name = "TIME")]
    budget: Option<Duration>,
    /// How outputs are compared: byte by byte, word by word ignoring letter case, or only their numbers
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
    /// The longest side of a map [default: the problem's own limit, or 350 if it has none; for grid, 50]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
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
    #[command(subcommand)]
    problem: ProblemCommand,
}

/// A test, with what its report needs to save a failure and to replay it.
struct Setup<'a> {
    stress: Stress,
    problem: &'static str,
    command: &'a [OsString],
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let Setup { stress, problem, command } = match &self.problem {
            ProblemCommand::Treasure(args) => self.preset(Problem::Treasure, args),
            ProblemCommand::Rats(args) => self.preset(Problem::Rats, args),
            ProblemCommand::Gold(args) => self.preset(Problem::Gold, args),
            ProblemCommand::Grid(args) => args.setup(self),
        }?;
        let stress = self.with_limits(stress.arguments(&command[1..]))?;
        self.picture.iter().try_for_each(|file| file.check(self.overwrite))?;
        progress::show_even_without_a_terminal();
        let result = stress.interrupted_by(interrupt::flag()).run(|step| progress::set(step));
        let report = match result {
            Ok(report) => self.save(report, problem, command),
            Err(RunError::Interrupted) => return Ok(Status::Interrupted),
            Err(RunError::Io(executable, error)) => {
                return Err(program::cannot_run(&executable, error));
            }
            Err(error) => return Err(CliError::new(error)),
        };

        // The report is printed even under `--quiet`, and says by itself what went wrong.
        let is_accepted = report.verdict() == Verdict::Accepted;
        let conclusion = if is_accepted {
            answer::Conclusion::Answered
        } else {
            answer::Conclusion::Failed(None)
        };
        let status = conclusion.print_and_finish(|out| {
            if self.json {
                write_json(out, &report)
            } else {
                write!(out, "{}", console::for_stdout(report.terminal(console::width())))
            }
        });
        console::notices(&shown(&command[0]), &report.notices());
        if report.causes().any(|cause| cause == "spaced-cells") {
            console::note("--packed tests it without the spaces between cells");
        }
        if let Some(file) = &self.picture
            && let Some(picture) = report.picture()
        {
            file.save(&picture, self.overwrite)?;
        }
        status
    }

    fn with_limits(&self, mut stress: Stress) -> Outcome<Stress> {
        stress = stress.time_limit(self.time_limit);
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

    fn preset<'a>(&self, problem: Problem, args: &'a PresetArgs) -> Outcome<Setup<'a>> {
        let command = args.program.words()?;
        let check = args.variant.cases(problem, self.size)?.seed(self.seed);
        if self.compare == Some(Comparison::Numbers) && check.asked() == Ask::Any {
            return Err(CliError::new(
                "--compare numbers cannot tell yes from no; it needs an --ask that is answered by a number",
            ));
        }
        Ok(Setup { stress: Stress::new(check, &command[0]), problem: problem.name(), command })
    }

    fn save(&self, report: StressReport, problem: &str, command: &[OsString]) -> StressReport {
        let Some(case) = report.failing_case() else { return report };
        match save_case(&self.save, problem, case) {
            Ok(path) => {
                let mut replay = format!("{} < {}", shell_words(command), shell_words([&path]));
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
