//! `--expect`.

use std::fmt::Display;

use gridreach::generate::Answer;

use crate::error::{CliError, Outcome};
use crate::status::Status;
use crate::values;

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Expect {
    /// Exit with status 1 unless every answer is this one
    #[arg(long, value_parser = values::answer(), display_order = 710)]
    expect: Option<Answer>,
}

impl Expect {
    /// The status after `emitted`, given each answer and what it is about. The verdict stands even
    /// if the reader of the output has gone.
    pub(crate) fn judge<S: Display>(
        self,
        emitted: Outcome<()>,
        answers: impl Iterator<Item = (S, bool)>,
    ) -> Outcome {
        let wanted = self.expect.map(|answer| answer == Answer::Yes);
        let mut unmet = answers.filter(|&(_, yes)| wanted == Some(!yes));
        let Some((subject, yes)) = unmet.next() else { return emitted.map(|()| Status::Done) };
        let [found, expected] = if yes { ["yes", "no"] } else { ["no", "yes"] };
        let others = Some(unmet.count())
            .filter(|&count| count > 0)
            .map(|count| format!(" and {count} more"))
            .unwrap_or_default();
        let status = CliError::finding(format!(
            "expected {expected}, but the answer is {found} for {subject}{others}"
        ))
        .report();
        Ok(emitted.err().map_or(status, |error| status.max(error.report())))
    }
}
