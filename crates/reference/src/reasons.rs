//! Why a target is not reached.

use crate::{Map, Pos};

/// Why a cell cannot be entered, or cannot be left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    /// It is a hazard.
    Hazard,
    /// A mask closes it.
    Mask,
    /// It is a wall.
    Wall,
    /// It is too near a wall for the walker.
    Margin,
    /// It is beside a hazard, so it can be entered but not left.
    BesideHazard,
}

/// Why a target is not reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The target cannot be entered.
    Target(Closed),
    /// There is one start, and it cannot be left.
    Start(Closed),
    /// No walk leads there.
    CutOff,
}

impl Map {
    /// For each of `targets`, why it is not reached from `starts`; or `None`, if it is.
    pub fn reasons(&self, starts: &[Pos], targets: &[Pos]) -> Vec<Option<Reason>> {
        let distance = self.distances(starts);
        let reason = |&target: &Pos| {
            if distance[target.row][target.col].is_some() {
                None
            } else if !self.can_enter(target) {
                Some(Reason::Target(self.closed_by(target)))
            } else if starts.len() == 1 && !self.can_leave(starts[0]) {
                Some(Reason::Start(self.closed_by(starts[0])))
            } else {
                Some(Reason::CutOff)
            }
        };
        targets.iter().map(reason).collect()
    }

    /// Why `at` is closed. It must be a cell that cannot be left.
    fn closed_by(&self, at: Pos) -> Closed {
        if self.hazard[at.row][at.col] {
            Closed::Hazard
        } else if self.mask[at.row][at.col] {
            Closed::Mask
        } else if self.wall[at.row][at.col] {
            Closed::Wall
        } else if self.margin[at.row][at.col] {
            Closed::Margin
        } else {
            Closed::BesideHazard
        }
    }
}
