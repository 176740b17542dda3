//! What `stress` tells the user.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use gridreach_parse::printable;
use gridreach_stress::{Ending, Failure, Report, Stress, Tally, Trial, Verdict};
use serde_json::{Value, json};

use crate::console::{counted, shown};
use crate::explain::{Explanation, Words};
use crate::output::drawing;
use crate::values::reader_of;

/// Text is quoted up to this many lines and columns. The saved case has all of the input.
const LINES_QUOTED: usize = 24;
const COLUMNS_QUOTED: usize = 120;
/// Characters of a program's output that go into JSON.
const OUTPUT_IN_JSON: usize = 1 << 16;

pub(super) struct Findings<'a> {
    stress: &'a Stress,
    report: &'a Report,
    command: Vec<String>,
    saved: Option<PathBuf>,
    /// The truth about the failing input.
    pub explanation: Option<Explanation>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(
        stress: &'a Stress,
        report: &'a Report,
        command: &[OsString],
        saved: Option<PathBuf>,
    ) -> Self {
        let problem = reader_of(stress.task.problem);
        let explanation = report.failure.as_ref().and_then(|failure| {
            let parsed =
                problem.read(failure.trial.input.text(stress.task.spacing).as_bytes()).ok()?;
            Some(Explanation::new(parsed.value, Words::of(problem)))
        });
        let command = command.iter().map(|word| word.to_string_lossy().into_owned()).collect();
        Self { stress, report, command, saved, explanation }
    }

    pub(super) fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(Failure { trial, found_on, found_size, fully_shrunk, diagnoses }) =
            &self.report.failure
        else {
            return self.write_pass(out);
        };
        let Trial { input, expected, run, verdict } = trial;
        let [size, first_size] =
            [input.size(), *found_size].map(|size| format!("{}x{}", size.rows, size.cols));
        writeln!(out, "{}: {} on a {size} map", verdict.code(), verdict.meaning())?;
        let shrunk = if *fully_shrunk { "" } else { "; a larger --budget may shrink it further" };
        writeln!(
            out,
            "first failed on a {first_size} case ({found_on}), after {} had passed{shrunk}",
            self.passed()
        )?;
        diagnoses.iter().try_for_each(|diagnosis| writeln!(out, "likely cause: {diagnosis}"))?;

        if let Some(explanation) = &self.explanation {
            write!(out, "\n{}{}", drawing(&explanation.picture()), explanation.text())?;
        }
        write!(out, "\ninput:\n{}", quoted(input.text(self.stress.task.spacing).lines()))?;
        if *verdict == Verdict::PresentationError {
            writeln!(
                out,
                "expected: {expected:?}\noutput:   {:?}",
                run.stdout.chars().take(COLUMNS_QUOTED).collect::<String>()
            )?;
        } else {
            write!(
                out,
                "expected:\n{}output:\n{}",
                quoted(expected.lines()),
                quoted(run.stdout.lines())
            )?;
        }
        if !run.stderr.is_empty() {
            let earlier = run.stderr.lines().count().saturating_sub(LINES_QUOTED / 2);
            write!(out, "end of stderr:\n{}", quoted(run.stderr.lines().skip(earlier)))?;
        }
        writeln!(out, "ended: {}", self.ending(run.ending))?;
        if let Some((saved, replay)) = self.saved.as_ref().zip(self.replay()) {
            writeln!(out, "saved: {}\nreplay: {replay}", shown(saved))?;
        }
        Ok(())
    }

    pub(super) fn json(&self) -> Value {
        let failure = self.report.failure.as_ref();
        let trial = failure.map(|failure| &failure.trial);
        let tally = |tally: &Tally| json!({ "kind": tally.kind.name(), "passed": tally.passed, "planned": tally.planned });
        let diagnoses = failure.iter().flat_map(|failure| &failure.diagnoses);
        json!({
            "verdict": trial.map_or(Verdict::Accepted, |trial| trial.verdict).code(),
            "input": trial.map(|trial| trial.input.text(self.stress.task.spacing)),
            "expected": trial.map(|trial| &trial.expected),
            "output": trial.map(|trial| trial.run.stdout.chars().take(OUTPUT_IN_JSON).collect::<String>()),
            "stderr": trial.map(|trial| &trial.run.stderr),
            "ended": trial.map(|trial| self.ending(trial.run.ending)),
            "runs": self.report.runs,
            "seed": self.stress.seed,
            "cases": self.report.tallies.iter().map(tally).collect::<Vec<_>>(),
            "causes": diagnoses.map(|cause| json!({ "name": cause.name(), "text": cause.to_string() })).collect::<Vec<_>>(),
            "saved": self.saved.as_ref().map(|path| path.to_string_lossy()),
            "replay": self.replay(),
            "evidence": self.explanation.as_ref().map(Explanation::json),
        })
    }

    fn write_pass(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            "AC: passed {} with seed {}",
            counted(self.passed(), "case"),
            self.stress.seed
        )?;
        self.report.tallies.iter().try_for_each(|Tally { kind, passed, planned }| {
            let cut = if passed < planned {
                format!(" (of {planned}; a larger --budget runs more)")
            } else {
                String::new()
            };
            writeln!(out, "{passed:>6} {}{cut}", kind.name())
        })
    }

    fn passed(&self) -> usize {
        self.report.tallies.iter().map(|tally| tally.passed).sum()
    }

    fn ending(&self, ending: Ending) -> String {
        match ending {
            Ending::Exited(status) => status.to_string(),
            Ending::TimedOut => format!(
                "killed after {}",
                humantime::format_duration(self.stress.program.time_limit)
            ),
            Ending::Flooded => "killed for writing too much".into(),
        }
    }

    fn replay(&self) -> Option<String> {
        let saved = self.saved.as_ref()?.to_string_lossy().into_owned();
        Some(format!("{} < {}", shell_words(&self.command), shell_words(&[saved])))
    }
}

/// A command line that a shell reads back as `words`, with no control character in it.
pub(super) fn shell_words(words: &[String]) -> String {
    let quote = |word: &String| match shlex::try_quote(word) {
        Ok(quoted) if !word.contains(char::is_control) => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

fn quoted<'t>(mut lines: impl Iterator<Item = &'t str>) -> String {
    let quote = |line: &str| {
        let cut = if line.chars().nth(COLUMNS_QUOTED).is_some() { "…" } else { "" };
        format!(
            "  {}{cut}\n",
            printable(&line.chars().take(COLUMNS_QUOTED).collect::<String>().replace('\t', "    "))
        )
    };
    let text: String = lines.by_ref().take(LINES_QUOTED).map(quote).collect();
    match lines.count() {
        0 if text.is_empty() => "  (nothing)\n".into(),
        0 => text,
        more => format!("{text}  (and {})\n", counted(more, "more line")),
    }
}
