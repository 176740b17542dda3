//! The JSON of `stress`.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use crate::report::Explanation;

impl Serialize for crate::stress::StressReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        /// Characters of a program's output that are given.
        const OUTPUT_LENGTH: usize = 1 << 16;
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

        let (trial, report) = (self.trial(), &self.report);
        let causes = report.failure.iter().flat_map(|failure| &failure.diagnoses);
        Json {
            verdict: self.verdict().code(),
            input: self.failing_case().map(|case| case.input),
            expected: trial.map(|trial| &*trial.expected),
            output: trial.map(|trial| trial.run.stdout.chars().take(OUTPUT_LENGTH).collect()),
            stderr: trial.map(|trial| &*trial.run.stderr),
            ended: trial.map(|trial| self.ending(trial.run.ending)),
            runs: report.runs,
            seed: self.stress.check.seed,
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
            evidence: self.explanation.as_ref(),
            complete: self.is_complete(),
            repeats: self.repeats(),
        }
        .serialize(serializer)
    }
}
