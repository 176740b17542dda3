//! What the trials of a stress test have covered, and so how much a pass is worth.

use std::collections::HashSet;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gridreach_core::Size;

use super::comparison::words;
use super::quote::{quoted, quoted_input};
use super::{CaseKind, RunError, Task, Trial, readable};

/// The advice for a program or a reference that prints nothing.
pub(super) const NEEDS_A_DRIVER: &str = "it prints nothing; a class or a function needs a driver that \
    reads the input and prints the answer, as under \"Drivers\" in docs/stress.md";

/// What the trials have covered.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// The size of the largest map.
    pub largest: Option<Size>,
    /// A hash of each different answer of the reference.
    pub answers: HashSet<u64>,
    /// Whether the solver has printed anything.
    pub(super) has_output: bool,
    /// A small input, with the reference's answer.
    pub example: Option<Example>,
}

/// An input, with the reference's answer.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Example {
    /// The text of the input.
    pub input: String,
    /// The reference's output.
    pub expected: String,
    /// Whether its map makes a good example: 3 to 8 cells a side, with at least one wall.
    #[cfg_attr(feature = "serde", serde(skip))]
    is_good_example: bool,
}

impl Coverage {
    pub(super) fn add(&mut self, task: &Task, trial: &Trial) {
        let size = task.size(&trial.cases);
        self.largest = self.largest.into_iter().chain([size]).max_by_key(|size| size.area());
        self.has_output |= !trial.run.stdout.trim_ascii().is_empty();
        // Only single cases count, since the output for a batch varies with its length even if
        // every case has the same answer.
        if trial.cases.len() == 1 {
            let hasher = BuildHasherDefault::<DefaultHasher>::new();
            self.answers.insert(hasher.hash_one(words(&trial.expected)));
        }

        let is_good_example = [size.rows(), size.cols()].iter().all(|side| (3..=8).contains(side))
            && trial.case().maze.count() < size.area();
        if self.example.as_ref().is_none_or(|example| is_good_example && !example.is_good_example) {
            let (input, expected) = (task.text(&trial.cases), readable(&trial.expected));
            self.example = Some(Example { input, expected, is_good_example });
        }
    }

    /// Whether the reference can be trusted: it is built in, or it has given two different answers.
    /// A user's reference that has no driver prints nothing, and one that expects other characters
    /// may always print 0. Against those, a wrong program may pass and a right one fail.
    pub(super) fn is_enough_for(&self, task: &Task) -> bool {
        matches!(task, Task::Preset(_)) || self.answers.len() > 1
    }

    /// The error for a test whose reference skipped every case, or gave the same answer to all.
    pub(super) fn refusal(self, task: &Task) -> RunError {
        let Some(example) = self.example else {
            let planned = task.plan(CaseKind::Random, task.source().max_side);
            let cases = planned.iter().find_map(|input| (input.make)());
            let input = cases.map(|cases| task.text(&cases)).unwrap_or_default();
            let report = format!(
                "the reference skipped every case that was tried, with exit status 43, so nothing can \
                 be judged\none of the inputs:\n{}",
                quoted_input(&input).trim_end()
            );
            return RunError::NoVerdict { report, input };
        };
        let advice = if example.expected.trim().is_empty() {
            NEEDS_A_DRIVER
        } else {
            "check that it expects the layout and the characters of this input; \
             a start or a goal has to be named, as in --once AB"
        };
        let report = format!(
            "the reference gave the same answer to every case that was tried, so nothing can be \
             judged\n{advice}\n{example}"
        );
        RunError::NoVerdict { report, input: example.input }
    }
}

impl fmt::Display for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (input, answer) = (quoted_input(&self.input), quoted(self.expected.as_bytes()));
        write!(f, "one of the inputs:\n{input}its answer:\n{}", answer.trim_end())
    }
}
