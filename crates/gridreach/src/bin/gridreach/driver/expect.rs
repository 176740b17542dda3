//! `--expect`.

use std::fmt::Display;

use gridreach::generate::Answer;

use crate::args::values;
use crate::driver::error::{CliError, Outcome};
use crate::driver::status::Status;
use crate::terminal::console;

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Expect {
    /// Exit with status 1 unless every answer is this one
    #[arg(long, value_parser = values::answer(), display_order = 710)]
    expect: Option<Answer>,
}

impl Expect {
    /// Whether the answer should be yes, if one is expected.
    pub(crate) fn wanted(self) -> Option<bool> {
        self.expect.map(|answer| answer == Answer::Yes)
    }

    /// Prints one answer with `emit`, unless it passes quietly, and gives the status.
    pub(crate) fn judge(
        self,
        subject: impl Display,
        yes: bool,
        emit: impl FnOnce(Shown) -> Outcome<()>,
    ) -> Outcome {
        let emitted = emit(Shown::of(self.wanted().map(|wanted| wanted == yes)));
        self.judge_all(emitted, (self.wanted() == Some(!yes)).then_some(subject).into_iter())
    }

    /// The status after `emitted`, given what each answer that is not as expected is about.
    pub(crate) fn judge_all<S: Display>(
        self,
        emitted: Outcome<()>,
        mut unmet: impl Iterator<Item = S>,
    ) -> Outcome {
        let failure = unmet.next().map(|subject| {
            let [expected, found] =
                if self.wanted() == Some(true) { ["yes", "no"] } else { ["no", "yes"] };
            match unmet.count() {
                0 => format!("expected {expected}, but the answer is {found} for {subject}"),
                more => format!(
                    "expected {expected}, but the answer is {found} for {subject} and {more} more"
                ),
            }
        });
        verdict(emitted, failure)
    }
}

/// Whether a result is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    Yes,
    No,
}

impl Shown {
    /// `passes` is none where nothing is expected.
    pub(crate) fn of(passes: Option<bool>) -> Self {
        if passes == Some(true) && console::is_quiet() { Self::No } else { Self::Yes }
    }
}

/// Reports any `failure` of a check. It stands even if the reader of the output has gone.
pub(crate) fn verdict(emitted: Outcome<()>, failure: Option<String>) -> Outcome {
    let Some(failure) = failure else { return emitted.map(|()| Status::Done) };
    let status = CliError::finding(failure).report();
    Ok(emitted.err().map_or(status, |error| status.max(error.report())))
}

/// The status of a run. A check of several files ends with a count of each outcome.
pub(crate) fn conclude(statuses: Vec<Status>, is_a_check: bool) -> Status {
    if is_a_check && statuses.len() > 1 {
        let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
        let [passed, failed, unread] = [Status::Done, Status::Finding, Status::BadInput].map(count);
        console::write_stderr(format_args!(
            "{passed} passed, {failed} failed, {unread} could not be read"
        ));
    }
    Status::worst(statuses)
}
