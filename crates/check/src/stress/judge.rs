//! From a run to a verdict.

use gridreach_generate::Input;

use super::{Comparison, Ending, Run, RunError, Subject, Task};

/// What a judge would say of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The output is wrong.
    WrongAnswer,
    /// The output is right but for white space.
    PresentationError,
    /// The program ran past the time limit.
    TimeLimitExceeded,
    /// The program crashed, or exited with a status other than zero.
    RuntimeError,
    /// The program wrote too much.
    OutputLimitExceeded,
    /// The program held more memory than the limit.
    MemoryLimitExceeded,
}

impl Comparison {
    fn verdict(self, output: &str, expected: &str) -> Verdict {
        let words =
            |text: &str| text.split_whitespace().map(str::to_ascii_lowercase).collect::<Vec<_>>();
        let numbers = |text: &str| {
            let pieces = text.split(|c: char| !c.is_ascii_digit() && c != '-');
            pieces
                .filter(|piece| piece.contains(|c: char| c.is_ascii_digit()))
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        match self {
            Self::Exact
                if output == expected
                    || cfg!(windows) && output.replace("\r\n", "\n") == expected =>
            {
                Verdict::Accepted
            }
            Self::Exact if squeezed(output) == squeezed(expected) => Verdict::PresentationError,
            Self::Tokens if words(output) == words(expected) => Verdict::Accepted,
            Self::Numbers if numbers(output) == numbers(expected) && !output.trim().is_empty() => {
                Verdict::Accepted
            }
            _ => Verdict::WrongAnswer,
        }
    }
}

impl Verdict {
    /// The usual abbreviation.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::TimeLimitExceeded => "TLE",
            Self::RuntimeError => "RE",
            Self::OutputLimitExceeded => "OLE",
            Self::MemoryLimitExceeded => "MLE",
        }
    }

    /// What it means.
    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::PresentationError => "right but for white space",
            Self::TimeLimitExceeded => "time limit exceeded",
            Self::RuntimeError => "runtime error",
            Self::OutputLimitExceeded => "output limit exceeded",
            Self::MemoryLimitExceeded => "memory limit exceeded",
        }
    }

    fn of(run: &Run, expected: &str, comparison: Comparison) -> Self {
        match run.ending {
            Ending::TimedOut => Self::TimeLimitExceeded,
            Ending::Flooded => Self::OutputLimitExceeded,
            Ending::Panicked => Self::RuntimeError,
            Ending::Exited(status) if !status.success() => Self::RuntimeError,
            Ending::OutOfMemory => Self::MemoryLimitExceeded,
            Ending::Exited(_) | Ending::Returned => comparison.verdict(&run.stdout, expected),
        }
    }
}

/// A judged run.
#[derive(Clone, Debug)]
pub struct Trial<I = Input> {
    /// What the program was given.
    pub input: I,
    /// What it should have printed.
    pub expected: String,
    /// What it did.
    pub run: Run,
    /// The verdict.
    pub verdict: Verdict,
}

impl Trial {
    /// Runs `subject` on `input`, and judges that.
    ///
    /// # Errors
    /// If it cannot be started, or the run is interrupted.
    pub fn run(task: &Task, subject: &dyn Subject, input: Input) -> Result<Self, RunError> {
        let run = subject.run(task, &input)?;
        let expected = task.expected(&input);
        Ok(Self::judged(input, run, expected, task.comparison))
    }
}

impl<I> Trial<I> {
    pub(super) fn judged(input: I, run: Run, expected: String, comparison: Comparison) -> Self {
        Self { verdict: Verdict::of(&run, &expected, comparison), input, expected, run }
    }
}
