//! The report of a stress test as JSON.

use std::borrow::Cow;

use gridreach_check::stress::{Diagnosis, Example, Tally, readable};
use serde::{Serialize, Serializer};

use super::StressReport;
use crate::report::Explanation;

/// How many characters of a program's output are given.
const OUTPUT_LENGTH: usize = 1 << 16;

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'a str,
    input: Option<&'a str>,
    expected: Option<String>,
    output: Option<String>,
    stderr: Option<&'a str>,
    ended: Option<String>,
    runs: usize,
    seed: u64,
    cases: &'a [Tally],
    causes: &'a [Diagnosis],
    saved: Option<Cow<'a, str>>,
    replay: Option<&'a str>,
    evidence: Option<&'a Explanation>,
    complete: bool,
    repeats: Option<bool>,
    checker: Option<&'a str>,
    largest: Option<String>,
    answers: usize,
    example: Option<&'a Example>,
}

impl Serialize for StressReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (findings, failure) = (&self.findings, self.findings.failure.as_ref());
        let (run, coverage) = (failure.map(|failure| &failure.trial.run), &findings.coverage);
        let json = Json {
            verdict: self.verdict().code(),
            input: failure.map(|failure| &*failure.input),
            expected: failure.map(|failure| readable(&failure.trial.expected)),
            output: run.map(|run| readable(&run.stdout).chars().take(OUTPUT_LENGTH).collect()),
            stderr: run.map(|run| &*run.stderr),
            ended: run.map(|run| run.ending.to_string()),
            runs: findings.runs,
            seed: findings.seed,
            cases: &findings.tallies,
            causes: failure.map_or(&[], |failure| &failure.diagnoses),
            saved: self.saved.as_ref().map(|saved| saved.path.to_string_lossy()),
            replay: self.saved.as_ref().map(|saved| &*saved.replay),
            evidence: self.explanation.as_ref(),
            complete: self.is_complete(),
            repeats: failure.map(|failure| failure.repeats),
            checker: failure.and_then(|failure| failure.trial.remark.as_deref()),
            largest: coverage.largest.map(|size| size.to_string()),
            answers: coverage.answers.len(),
            example: coverage.example.as_ref(),
        };
        json.serialize(serializer)
    }
}
