//! The words of a problem's statement, and the line that its judge expects.

use gridreach_core::{Ask, Reply};

/// What a problem calls things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    /// The judge's line for yes.
    pub yes: &'static str,
    /// The judge's line for no.
    pub no: &'static str,
    /// A target.
    pub target: &'static str,
    /// A hazard.
    pub hazard: &'static str,
}

impl Wording {
    /// For a map that comes with no statement.
    pub const PLAIN: Self = Self { yes: "yes", no: "no", target: "target", hazard: "hazard" };

    /// The line that the judge expects, without its line break. Only the sequels of the treasure
    /// problem ask for a number.
    pub(super) fn line(self, reply: Reply) -> String {
        match (reply.ask, reply.value) {
            (Ask::Count, count) => count.unwrap_or(0).to_string(),
            (Ask::Nearest, Some(steps)) => format!("minimum distance: {steps}"),
            (Ask::Furthest, Some(steps)) => format!("maximum distance: {steps}"),
            (Ask::SecondFurthest, Some(steps)) => format!("second maximum distance: {steps}"),
            (Ask::Nearest | Ask::Furthest, None) => "no treasure can be reached".into(),
            (Ask::SecondFurthest, None) => "we cannot reach two or more treasures".into(),
            _ if reply.reachable => self.yes.into(),
            _ => self.no.into(),
        }
    }
}
