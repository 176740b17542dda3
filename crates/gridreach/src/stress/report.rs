//! What a stress test found.

use std::fmt::{self, Write};
use std::path::PathBuf;

use gridreach_check::stress::quote::{COLUMNS_QUOTED, quoted, quoted_input, quoted_stderr};
use gridreach_check::stress::{
    Board, Counterexample, Findings, GridProblem, Program, Sample, Tally, Task, Trial,
};
use gridreach_parse::{counted, printable};

use super::Verdict;
use crate::check::SuiteCase;
use crate::generate::Input;
use crate::problems::Notice;
use crate::render::{Ink, Picture};
use crate::report::Explanation;
use crate::{Cell, Size};

/// A map with more rows than this is not drawn in the text, since its picture would show nothing.
const ROWS_DRAWN: usize = 40;

/// What a stress test found.
#[derive(Clone, Debug)]
pub struct StressReport {
    program: Program,
    seed: u64,
    report: Findings<Shown>,
    saved: Option<Saved>,
}

/// A failing input, as a report shows it.
#[derive(Clone, Debug)]
pub(super) struct Shown {
    text: String,
    size: Size,
    picture: Picture,
    /// The truth about it, for one of the three problems.
    explanation: Option<Explanation>,
}

impl Shown {
    pub(super) fn of_input(task: &Task, input: &Input) -> Self {
        let explanation = Explanation::new(input.question(), task.problem.statement().wording);
        Self {
            text: input.text(task.style),
            size: input.size(),
            picture: explanation.picture(),
            explanation: Some(explanation),
        }
    }

    pub(super) fn of_board(problem: &GridProblem, board: &Board) -> Self {
        let points: Vec<Cell> = board.points().collect();
        let picture = Picture::new(board.maze()).with_cells(Ink::Target, "mark", &points);
        Self { text: problem.text(board), size: board.maze().size(), picture, explanation: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Saved {
    pub path: PathBuf,
    pub replay: String,
}

impl StressReport {
    pub(super) fn new(program: &Program, seed: u64, report: Findings<Shown>) -> Self {
        Self { program: program.clone(), seed, report, saved: None }
    }

    /// The verdict on the failing case, if there is one.
    pub fn verdict(&self) -> Verdict {
        self.trial().map_or(Verdict::Accepted, |trial| trial.verdict)
    }

    /// Whether every case was run and passed.
    pub fn is_complete(&self) -> bool {
        self.report.failure.is_none() && self.report.cut_short().next().is_none()
    }

    /// Whether the failing case, if there is one, failed again when it was replayed.
    pub fn repeats(&self) -> Option<bool> {
        self.report.failure.as_ref().map(|failure| failure.repeats)
    }

    /// For a pass that the budget cut short, a warning of what did not run.
    pub fn notices(&self) -> Vec<Notice> {
        let left_out = self.report.cut_short().map(|Tally { kind, passed, planned }| {
            format!("{} of {planned} {}", planned - passed, kind.name())
        });
        let left_out: Vec<String> = left_out.filter(|_| self.report.failure.is_none()).collect();
        Vec::from_iter((!left_out.is_empty()).then(|| {
            Notice::warning(format!(
                "the budget ran out, so a bug may be unseen; these cases did not run: {}",
                left_out.join(", ")
            ))
        }))
    }

    /// The smallest failing case that was found.
    pub fn failing_case(&self) -> Option<SuiteCase> {
        let Counterexample { trial, found_on, .. } = self.report.failure.as_ref()?;
        Some(SuiteCase::new(found_on, trial.input.text.clone(), trial.expected.clone()))
    }

    /// The names of the likely causes, as in `diagonal-moves`.
    pub fn causes(&self) -> impl Iterator<Item = &'static str> {
        self.report.failure.iter().flat_map(|failure| &failure.diagnoses).map(|cause| cause.name())
    }

    /// The same report, saying where the failing input was saved and which command replays it.
    #[must_use]
    pub fn saved_as(self, path: PathBuf, replay: String) -> Self {
        Self { saved: Some(Saved { path, replay }), ..self }
    }

    /// The failing map, with the true route or the sealed region.
    pub fn picture(&self) -> Option<Picture> {
        self.trial().map(|trial| trial.input.picture.clone())
    }

    /// The report as text, with the map drawn in ANSI colours in at most `width` columns.
    pub fn terminal(&self, width: usize) -> String {
        let mut text = String::new();
        match &self.report.failure {
            Some(failure) => self.write_failure(&mut text, failure, width),
            None => self.write_pass(&mut text),
        }
        .expect("a string takes any write");
        text
    }

    fn trial(&self) -> Option<&Trial<Shown>> {
        self.report.failure.as_ref().map(|failure| &failure.trial)
    }

    fn write_failure(
        &self,
        out: &mut String,
        failure: &Counterexample<Shown>,
        width: usize,
    ) -> fmt::Result {
        let Counterexample { trial, found_on, found_size, fully_shrunk, repeats, diagnoses } =
            failure;
        let Trial { input, expected, run, verdict } = trial;
        writeln!(out, "{}: {} on a {} map", verdict.code(), verdict.meaning(), input.size)?;
        let shrunk = if *fully_shrunk { "" } else { "; shrinking ran out of time" };
        writeln!(
            out,
            "first failed on a {found_size} case ({found_on}), after {} had passed{shrunk}",
            self.passed()
        )?;
        if !repeats {
            writeln!(
                out,
                "it did not fail when it was replayed: look for uninitialised memory, \
                 randomness or state kept between runs"
            )?;
        }
        diagnoses.iter().try_for_each(|diagnosis| writeln!(out, "likely cause: {diagnosis}"))?;

        if let Some(explanation) =
            input.explanation.as_ref().filter(|_| input.size.rows() <= ROWS_DRAWN)
        {
            write!(out, "\n{}{explanation}", input.picture.terminal(width))?;
        }
        write!(out, "\ninput:\n{}", quoted_input(&input.text))?;
        if *verdict == Verdict::PresentationError {
            let output: String = run.stdout.chars().take(COLUMNS_QUOTED).collect();
            writeln!(out, "expected: {expected:?}\noutput:   {output:?}")?;
        } else {
            write!(out, "expected:\n{}output:\n{}", quoted(expected), quoted(&run.stdout))?;
        }
        out.push_str(&quoted_stderr(&run.stderr));
        writeln!(out, "ended: {}", self.program.describe(run.ending))?;
        self.saved.iter().try_for_each(|Saved { path, replay }| {
            writeln!(out, "saved: {}\nreplay: {replay}", printable(&path.to_string_lossy()))
        })
    }

    fn write_pass(&self, out: &mut String) -> fmt::Result {
        let seed = self.seed;
        if self.is_complete() {
            writeln!(out, "AC: passed {} with seed {seed}", counted(self.passed(), "case"))?;
        } else {
            let planned: usize = self.report.tallies.iter().map(|tally| tally.planned).sum();
            writeln!(
                out,
                "incomplete: the budget ran out after {} of {planned} cases with seed {seed}, none of which failed",
                self.passed()
            )?;
        }
        for Tally { kind, passed, planned } in &self.report.tallies {
            write!(out, "{passed:>6} {}", kind.name())?;
            if passed < planned {
                write!(out, " (of {planned})")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn passed(&self) -> usize {
        self.report.tallies.iter().map(|tally| tally.passed).sum()
    }
}

#[cfg(feature = "serde")]
mod json {
    use super::StressReport;
    use crate::report::Explanation;
    use serde::{Serialize, Serializer};
    use std::borrow::Cow;

    #[derive(Serialize)]
    struct Json<'a> {
        verdict: &'a str,
        input: Option<String>,
        expected: Option<&'a str>,
        output: Option<String>,
        stderr: Option<&'a str>,
        ended: Option<String>,
        runs: usize,
        seed: u64,
        cases: Vec<Cases>,
        causes: Vec<Cause>,
        saved: Option<Cow<'a, str>>,
        replay: Option<&'a str>,
        evidence: Option<&'a Explanation>,
        complete: bool,
        repeats: Option<bool>,
    }

    #[derive(Serialize)]
    struct Cases {
        kind: &'static str,
        passed: usize,
        planned: usize,
    }

    #[derive(Serialize)]
    struct Cause {
        name: &'static str,
        text: String,
    }

    impl Serialize for StressReport {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            /// Characters of a program's output that are given.
            const OUTPUT_LENGTH: usize = 1 << 16;

            let (trial, report) = (self.trial(), &self.report);
            let causes = report.failure.iter().flat_map(|failure| &failure.diagnoses);
            Json {
                verdict: self.verdict().code(),
                input: self.failing_case().map(|case| case.input),
                expected: trial.map(|trial| &*trial.expected),
                output: trial.map(|trial| trial.run.stdout.chars().take(OUTPUT_LENGTH).collect()),
                stderr: trial.map(|trial| &*trial.run.stderr),
                ended: trial.map(|trial| self.program.describe(trial.run.ending)),
                runs: report.runs,
                seed: self.seed,
                cases: report
                    .tallies
                    .iter()
                    .map(|tally| Cases {
                        kind: tally.kind.name(),
                        passed: tally.passed,
                        planned: tally.planned,
                    })
                    .collect(),
                causes: causes
                    .map(|cause| Cause { name: cause.name(), text: cause.to_string() })
                    .collect(),
                saved: self.saved.as_ref().map(|saved| saved.path.to_string_lossy()),
                replay: self.saved.as_ref().map(|saved| &*saved.replay),
                evidence: trial.and_then(|trial| trial.input.explanation.as_ref()),
                complete: self.is_complete(),
                repeats: self.repeats(),
            }
            .serialize(serializer)
        }
    }
}
