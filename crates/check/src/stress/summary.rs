//! How a check ended.

use std::fmt;

use gridreach_parse::counted;

use super::regression::Callee;
use super::{Ending, Findings, Output, Tally, Task, Trial};
use crate::compare::{Difference, Mismatch, expect_reached};

/// The cases that a solver passed. `Display` counts them by kind.
#[derive(Clone, Debug)]
pub struct Summary {
    seed: u64,
    tallies: Vec<Tally>,
}

impl Summary {
    /// How many cases it passed.
    pub fn cases(&self) -> usize {
        self.tallies.iter().map(|tally| tally.passed).sum()
    }

    /// `describe` says what is wrong in a failing trial.
    pub(super) fn of<I>(
        seed: u64,
        findings: Findings<I>,
        describe: impl FnOnce(&Trial<I>) -> Box<Difference>,
    ) -> Result<Self, Mismatch> {
        let passed = Self { seed, tallies: findings.tallies };
        let Some(failure) = findings.failure else { return Ok(passed) };
        let mut notes = vec![format!(
            "first failed on a {} case ({}) with seed {}, after {} had passed",
            failure.found_size,
            failure.found_on,
            passed.seed,
            passed.cases()
        )];
        notes.extend((!failure.repeats).then(|| {
            "it did not fail when it was replayed, so the solver is not deterministic".into()
        }));
        notes
            .extend(failure.diagnoses.iter().map(|diagnosis| format!("likely cause: {diagnosis}")));
        Err(Box::new(Difference { notes, ..*describe(&failure.trial) }).into())
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds: Vec<String> = self
            .tallies
            .iter()
            .map(|tally| format!("{} {}", tally.passed, tally.kind.name()))
            .collect();
        write!(
            f,
            "passed {} with seed {}: {}",
            counted(self.cases(), "case"),
            self.seed,
            kinds.join(", ")
        )
    }
}

pub(super) fn mismatch(task: &Task, trial: &Trial, callee: Callee) -> Box<Difference> {
    let Trial { input, expected, run, .. } = trial;
    let question = input.question();
    let quoted = |line: &str| format!("{:?}", line.strip_suffix('\n').unwrap_or(line));
    let mut difference = match task.output {
        _ if run.ending == Ending::Panicked => {
            Difference::new("that it panics", &run.stderr, "an answer")
        }
        Output::Line(_) => Difference::new("its answer", quoted(&run.stdout), quoted(expected)),
        Output::ReachedSet => {
            let found = run.reached.as_ref().expect("a set was asked for");
            expect_reached("the reached set", question.terrain(), found, &task.reached(input))
                .expect_err("the sets differ")
        }
    };
    difference.input = input.text(task.style);
    difference.case = Some(input.clone());
    difference.test = Some(format!("a test for it:\n\n{}", callee.test_on(task, input)));
    difference.by("your solver").on(question.terrain(), question.starts(), question.targets())
}
