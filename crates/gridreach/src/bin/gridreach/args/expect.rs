//! `--expect yes` and `--expect no`.

use std::fmt::Display;

use gridreach::generate::Answer;

use super::values;
use crate::driver::answer::Conclusion;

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

    /// The verdict on one answer, which is about `subject`.
    pub(crate) fn check(self, subject: impl Display, is_yes: bool) -> Conclusion {
        self.check_all((self.wanted() == Some(!is_yes)).then_some(subject))
    }

    /// The verdict on several answers, given the subjects of those that are not as expected.
    pub(crate) fn check_all(self, unmet: impl IntoIterator<Item: Display>) -> Conclusion {
        let Some(wanted) = self.wanted() else { return Conclusion::Answered };
        let mut unmet = unmet.into_iter();
        let Some(first) = unmet.next() else { return Conclusion::Passed };
        let [expected, found] = if wanted { ["yes", "no"] } else { ["no", "yes"] };
        let message = format!("expected {expected}, but the answer is {found} for {first}");
        Conclusion::Failed(Some(match unmet.count() {
            0 => message,
            more => format!("{message} and {more} more"),
        }))
    }
}
