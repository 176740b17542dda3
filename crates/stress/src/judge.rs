//! From a run to a verdict.

use gridreach_generate::Input;

use crate::{Ending, Run, RunError, Subject, Task};

/// What a judge would say of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The output is exactly right.
    Accepted,
    /// The output is wrong. Letter case matters.
    WrongAnswer,
    /// The output is right but for white space.
    PresentationError,
    /// The program ran past the time limit.
    TimeLimitExceeded,
    /// The program crashed, or exited with a status other than zero.
    RuntimeError,
    /// The program wrote too much.
    OutputLimitExceeded,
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
        }
    }

    fn of(run: &Run, expected: &str) -> Self {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        match run.ending {
            Ending::TimedOut => Self::TimeLimitExceeded,
            Ending::Flooded => Self::OutputLimitExceeded,
            Ending::Panicked => Self::RuntimeError,
            Ending::Exited(status) if !status.success() => Self::RuntimeError,
            _ if run.stdout == expected => Self::Accepted,
            _ if cfg!(windows) && run.stdout.replace("\r\n", "\n") == expected => Self::Accepted,
            _ if squeezed(&run.stdout) == squeezed(expected) => Self::PresentationError,
            _ => Self::WrongAnswer,
        }
    }
}

/// A judged run.
#[derive(Clone, Debug)]
pub struct Trial {
    /// What the program was given.
    pub input: Input,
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
        Ok(Self { verdict: Verdict::of(&run, &expected), input, expected, run })
    }
}
