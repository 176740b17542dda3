//! The list of problems. The reader of each is in the `problems` module.

gridreach_core::named_enum! {
    /// One of the judge problems, and so the format of its input.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Problem {
        /// `rows cols`, rows of `. X t`, and the start. Read as `Question::treasure`.
        Treasure = "treasure",
        /// `N`, rows of `O X`, a count and that many positions. Read as `Question::rats`.
        Rats = "rats",
        /// A row count, which may be left out, and rows of `. S P T`. Read as `Question::gold`.
        Gold = "gold",
    }
}
