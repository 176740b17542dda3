//! Exit statuses.

/// How a command ends. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done,
    KattisValid,
    /// Solvers differ, a program fails, a file is invalid, or `--expect` is not met.
    CheckFailed,
    KattisInvalid,
    BadInput,
    Interrupted,
}

impl Status {
    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::CheckFailed => 1,
            Self::BadInput => 2,
            Self::KattisValid => 42,
            Self::KattisInvalid => 43,
            Self::Interrupted => 130,
        }
    }
}
