//! `stress`.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridreach_generate::{Problem, Size};
use gridreach_stress::{Program, Progress, RunError, Stress, Tally, Task, Trial};
use signal_hook::consts::TERM_SIGNALS;

use super::stress_report::Findings;
use crate::console::{self, shown};
use crate::failure::{Failure, Outcome, Status};
use crate::output::{PictureFile, write_json};
use crate::save::Overwrite;
use crate::values::{self, Variant, one_of};

/// The name of the hidden command in [`super::limited`].
#[cfg(target_os = "linux")]
pub(crate) const LIMITED: &str = "run-with-memory-limit";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem that the program solves
    #[arg(value_parser = one_of(values::problems()))]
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
    #[arg(long, value_parser = values::size, value_name = "N")]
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
        let task = self.variant.task(self.problem, self.size)?;
        self.picture.iter().try_for_each(|file| file.check(self.overwrite))?;
        let stress =
            Stress { task, program: self.program()?, seed: self.seed, budget: self.budget };
        let result = stress.run(&|progress| console::progress(&describe(progress)));
        console::progress("");
        let report = match result {
            Ok(report) => report,
            Err(RunError::Interrupted) => return Ok(Status::Interrupted),
            Err(RunError::Io(error)) => return Err(cannot_run(&self.command[0], error)),
        };

        let saved = report.failure.as_ref().and_then(|failure| {
            let saved = save_case(&self.save, &task, &failure.trial);
            saved
                .inspect_err(|error| {
                    console::warning(format_args!(
                        "cannot save the case in {}: {error}",
                        shown(&self.save)
                    ))
                })
                .ok()
        });
        let findings = Findings::new(&stress, &report, &self.command, saved);
        let written = console::write_stdout(|out| {
            if self.json { write_json(out, &findings.json()) } else { findings.write_text(out) }
        });
        if let Some((file, explanation)) = self.picture.as_ref().zip(findings.explanation.as_ref())
        {
            file.save(&explanation.picture(), self.overwrite)?;
        }
        let status = if report.failure.is_some() { Status::Finding } else { Status::Done };
        Ok(written.err().map_or(status, |failure| status.max(failure.report())))
    }

    fn program(&self) -> Outcome<Program> {
        // The program has its own process group, so these signals reach it only through us.
        let interrupted = Arc::new(AtomicBool::new(false));
        let mut signals = TERM_SIGNALS.to_vec();
        #[cfg(unix)]
        signals.push(signal_hook::consts::SIGHUP);
        for signal in signals.drain(..) {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))
                .map_err(|error| Failure::new(format!("cannot watch for Ctrl-C: {error}")))?;
        }
        let (executable, arguments) = (self.command[0].clone(), self.command[1..].to_vec());
        let program = Program { executable, arguments, time_limit: self.time_limit, interrupted };
        match self.memory_limit {
            None => Ok(program),
            #[cfg(target_os = "linux")]
            Some(bytes) => super::limited::wrap(program, bytes),
            #[cfg(not(target_os = "linux"))]
            Some(_) => Err(Failure::new("--memory-limit works only on Linux")),
        }
    }
}

pub(super) fn cannot_run(executable: &OsStr, error: impl Display) -> Failure {
    let path = Path::new(executable);
    let hint = if path.is_file() && path.components().count() == 1 {
        format!("; for a program in this folder, write ./{}", shown(path))
    } else if !path.exists() && shown(path).contains(' ') {
        "; no shell is used, so give the program and its arguments as separate words".into()
    } else {
        String::new()
    };
    Failure::new(format!("cannot run {}: {error}{hint}", shown(path)))
}

fn describe(progress: Progress) -> String {
    match progress {
        Progress::Searching(Tally { kind, passed, planned }) => {
            format!("{} cases: {passed} of {planned}", kind.name())
        }
        Progress::Shrinking(Size { rows, cols }) => {
            format!("shrinking a failure, now {rows}x{cols}")
        }
        Progress::Diagnosing => "comparing with known mistakes".into(),
    }
}

/// Saves the input and its answer under the first free number, and returns the input's path.
fn save_case(folder: &Path, task: &Task, trial: &Trial) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let paths = |number: u64| {
        ["in", "ans"]
            .map(|ending| folder.join(format!("{}-failure-{number}.{ending}", task.problem.name())))
    };
    let is_free = |paths: &[PathBuf; 2]| paths.iter().all(|path| path.symlink_metadata().is_err());
    let [input, answer] = (1..).map(paths).find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    for (path, text) in [(&input, &trial.input.text(task.spacing)), (&answer, &trial.expected)] {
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
