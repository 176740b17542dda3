//! The list of problems. `problems` has the reader of each.

/// One of the judge problems, and so the format of its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// `rows cols`, rows of `. X t`, and the start. Read as `Question::treasure`.
    Treasure,
    /// `N`, rows of `O X`, a count and that many positions. Read as `Question::rats`.
    Rats,
    /// A row count, which may be left out, and rows of `. S P T`. Read as `Question::gold`.
    Gold,
}

gridreach_core::known_by_name!(Problem);

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Treasure, Self::Rats, Self::Gold];

    /// Its name, which `Display` and `FromStr` use too.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Treasure => "treasure",
            Self::Rats => "rats",
            Self::Gold => "gold",
        }
    }
}
