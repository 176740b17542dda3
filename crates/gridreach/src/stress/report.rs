//! What a stress test of a program found.

use std::path::PathBuf;

use gridreach_check::stress::{Findings, Task};
use gridreach_parse::printable;

use super::Verdict;
use crate::Cell;
use crate::problems::Notice;
use crate::render::{Ink, Picture};
use crate::report::{Explanation, Scale};

/// A map with more rows than this is not drawn in the text, since its picture would show nothing.
const ROWS_DRAWN: usize = 40;

/// What a stress test found.
#[derive(Clone, Debug)]
pub struct StressReport {
    task: Task,
    pub(super) findings: Findings,
    /// For one of the three problems, the truth about the failing case.
    pub(super) explanation: Option<Explanation>,
    pub(super) saved: Option<Saved>,
}

#[derive(Clone, Debug)]
pub(super) struct Saved {
    pub path: PathBuf,
    pub replay: String,
}

/// An input on which a program fails.
#[derive(Clone, Copy, Debug)]
pub struct FailingCase<'a> {
    /// Its text.
    pub input: &'a str,
    /// What the reference printed.
    pub answer: &'a [u8],
}

impl StressReport {
    pub(super) fn new(task: &Task, findings: Findings) -> Self {
        let explanation =
            task.problem().zip(findings.failure.as_ref()).map(|(problem, failure)| {
                let question = failure.trial.case().to_input(problem).question();
                let (evidence, wording) = (question.explain(), problem.statement().wording);
                Explanation::new(question, evidence, wording, Scale::default())
            });
        Self { task: task.clone(), findings, explanation, saved: None }
    }

    /// The verdict on the failing case, if there is one.
    pub fn verdict(&self) -> Verdict {
        self.findings.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.trial.verdict)
    }

    /// Whether every case was run and passed.
    pub fn is_complete(&self) -> bool {
        self.findings.is_complete()
    }

    /// For a pass that the budget cut short, a warning of what did not run.
    pub fn notices(&self) -> Vec<Notice> {
        if self.is_complete() || self.findings.failure.is_some() {
            return Vec::new();
        }
        let cut_short = self.findings.tallies.iter().filter(|tally| tally.left_out() > 0);
        let left_out: Vec<String> = cut_short
            .map(|tally| format!("{} of {} {}", tally.left_out(), tally.planned, tally.kind))
            .collect();
        vec![Notice::warning(format!(
            "the budget ran out, so a bug may be unseen; these cases did not run: {}",
            left_out.join(", ")
        ))]
    }

    /// The smallest failing case that was found.
    pub fn failing_case(&self) -> Option<FailingCase<'_>> {
        let failure = self.findings.failure.as_ref()?;
        Some(FailingCase { input: &failure.input, answer: &failure.trial.expected })
    }

    /// The names of the likely causes, as in `diagonal-moves`.
    pub fn causes(&self) -> impl Iterator<Item = &'static str> {
        self.findings.failure.iter().flat_map(|failure| &failure.diagnoses).map(|cause| cause.name)
    }

    /// The same report, saying where the failing input was saved and which command replays it.
    #[must_use]
    pub fn saved_as(self, path: PathBuf, replay: String) -> Self {
        Self { saved: Some(Saved { path, replay }), ..self }
    }

    /// The failing map, or the largest of a batch. For one of the three problems, it shows the true route or the sealed region.
    pub fn picture(&self) -> Option<Picture> {
        if let Some(explanation) = &self.explanation {
            return Some(explanation.picture());
        }
        let case = self.task.framed(self.findings.failure.as_ref()?.trial.case());
        let marks: Vec<Cell> = case.cells().collect();
        Some(Picture::new(&case.maze).with_cells(Ink::Target, "mark", &marks))
    }

    /// The report as text, with the map drawn in ANSI colours in at most `width` columns.
    pub fn terminal(&self, width: usize) -> String {
        let mut text = match &self.explanation {
            Some(explanation) if explanation.question().terrain().size().rows() <= ROWS_DRAWN => {
                self.findings
                    .text(&format!("{}{explanation}", explanation.picture().terminal(width)))
            }
            _ => self.findings.text(""),
        };
        if let Some(Saved { path, replay }) = &self.saved {
            text += &format!("saved: {}\nreplay: {replay}\n", printable(&path.to_string_lossy()));
        }
        text
    }
}
