//! `stress`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridreach::check::SuiteCase;
use gridreach::stress::{RunError, Stress, StressReport, Verdict};
use gridreach::{Problem, Size};
use signal_hook::consts::TERM_SIGNALS;

use crate::console::{self, shown};
use crate::error::{CliError, Outcome};
use crate::output::{PictureFile, write_json, write_stdout};
use crate::save::Overwrite;
use crate::shell::shell_words;
use crate::status::Status;
use crate::values::{self, Variant};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem that the program solves
    #[arg(value_parser = values::problem())]
    problem: Problem,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// The time that one run may take
    #[arg(long, default_value = "2s", value_parser = duration, value_name = "TIME")]
    time_limit: Duration,
    /// The time for the search; shrinking a failure may take half as long again
    #[arg(long, default_value = "20s", value_parser = duration, value_name = "TIME")]
    budget: Duration,
    /// The memory that one run may take, as in 256M or 1G (Linux only)
    #[arg(long, value_parser = bytes, value_name = "SIZE")]
    memory_limit: Option<u64>,
    /// The longest side of a map [default: the statement's limit, or 350]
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
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let check = self.variant.check(self.problem, self.size)?.seed(self.seed);
        self.picture.iter().try_for_each(|file| file.check(self.overwrite))?;
        let command = self.limited_command()?;
        let stress = Stress::new(check, &command[0])
            .arguments(&command[1..])
            .time_limit(self.time_limit)
            .budget(self.budget);
        let result = stress.interrupted_by(interrupt_flag()?).run(console::progress);
        console::progress("");
        let report = match result {
            Ok(report) => self.save(report),
            Err(RunError::Interrupted) => return Ok(Status::Interrupted),
            Err(error) => return Err(CliError::cannot_run(&self.command[0], error)),
        };

        let written = write_stdout(|out| {
            if self.json {
                write_json(out, &report)
            } else {
                write!(out, "{}", console::for_stdout(report.terminal(console::width())))
            }
        });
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

    fn limited_command(&self) -> Outcome<Vec<OsString>> {
        match self.memory_limit {
            None => Ok(self.command.clone()),
            #[cfg(target_os = "linux")]
            Some(bytes) => crate::limited::wrap(&self.command, bytes),
            #[cfg(not(target_os = "linux"))]
            Some(_) => Err(CliError::new("--memory-limit works only on Linux")),
        }
    }

    fn save(&self, report: StressReport) -> StressReport {
        let Some(case) = report.failing_case() else { return report };
        match save_case(&self.save, self.problem, &case) {
            Ok(path) => {
                let replay = format!("{} < {}", shell_words(&self.command), shell_words([&path]));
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

/// The program has its own process group, so these signals reach it only through us.
fn interrupt_flag() -> Outcome<Arc<AtomicBool>> {
    let interrupted = Arc::new(AtomicBool::new(false));
    let mut signals = TERM_SIGNALS.to_vec();
    #[cfg(unix)]
    signals.push(signal_hook::consts::SIGHUP);
    for signal in signals.drain(..) {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))
            .map_err(|error| CliError::new(format!("cannot watch for Ctrl-C: {error}")))?;
    }
    Ok(interrupted)
}

/// Saves the input and its answer under the first free number, and returns the input's path.
fn save_case(folder: &Path, problem: Problem, case: &SuiteCase) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let paths = |number: u64| {
        ["in", "ans"].map(|ending| folder.join(format!("{problem}-failure-{number}.{ending}")))
    };
    let is_free = |paths: &[PathBuf; 2]| paths.iter().all(|path| path.symlink_metadata().is_err());
    let [input, answer] = (1..).map(paths).find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    for (path, text) in [(&input, &case.input), (&answer, &case.output)] {
        File::create_new(path)?
            .write_all(text.as_bytes())
            .inspect_err(|_| _ = fs::remove_file(path))?;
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
