//! Which of some targets are reached, and why the others are not.

use std::fmt;

use crate::grid::window::Window;
use crate::{Cell, Solver, Terrain};

/// What keeps a walk from entering a cell, or from leaving it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Closure {
    /// It is a wall, or off the map.
    Wall,
    /// A mask closes it.
    Mask,
    /// It is water, and the walk is on land.
    Water,
    /// It is land, and the walk is on water.
    Land,
    /// It is a hazard.
    Hazard,
    /// It is within the clearance of a wall, or has no room for the walker's footprint.
    Clearance,
    /// It shares a side with a hazard, so it can be entered but not left.
    BesideHazard,
}

/// Why a target is not reached. `Display` gives cells as `row,col`, counted from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// The target cannot be entered.
    Target(Closure),
    /// The only start cannot be left.
    Start(Cell, Closure),
    /// No walk leads there from this, the only start.
    CutOffFrom(Cell),
    /// No walk leads there from any of the starts.
    CutOff,
    /// The way leads through this door, whose key is not reached.
    Locked(Cell),
    /// The target lies outside the map.
    OffTheMap,
    /// The start has to reach a target other than itself, and there is none.
    NoOtherTarget,
}

impl Terrain {
    /// For each of `targets`, whether a walk from one of `starts` leads there, or else why not.
    /// Linear time in the area and the number of points.
    pub fn try_reach(
        &self,
        starts: &[Cell],
        targets: &[Cell],
        solver: Solver,
    ) -> Vec<Result<(), Obstacle>> {
        match (starts, targets, solver) {
            (&[from], [_], _) => {
                outcomes(self, starts, targets, |to| self.reaches(from, to, solver))
            }
            (_, _, Solver::Auto) => self.regions().try_reach(starts, targets),
            _ => {
                let reached = self.reached(starts, solver);
                outcomes(self, starts, targets, |to| reached.contains(to))
            }
        }
    }

    /// Why `target`, which is known not to be reached from `starts`, is not. Constant time.
    #[doc(hidden)]
    pub fn obstacle(&self, starts: &[Cell], target: Cell) -> Obstacle {
        match (self.closure(target), starts) {
            (Some(closure), _) if closure != Closure::BesideHazard => Obstacle::Target(closure),
            (_, &[start]) => match self.closure(start) {
                Some(closure) => Obstacle::Start(start, closure),
                None => Obstacle::CutOffFrom(start),
            },
            _ => Obstacle::CutOff,
        }
    }

    fn covers_a_hazard(&self, cell: Cell) -> bool {
        let Some(hazards) = self.hazards().filter(|_| self.size().contains(cell)) else {
            return false;
        };
        let Some(size) = self.footprint() else { return hazards.contains(cell) };
        Window { top_left: cell, size }
            .widened(0, self.size())
            .cells()
            .any(|under| hazards.contains(under))
    }

    fn closure(&self, cell: Cell) -> Option<Closure> {
        if self.safe().contains(cell) {
            None
        } else if self.open().contains(cell) {
            Some(Closure::BesideHazard)
        } else if self.covers_a_hazard(cell) {
            Some(Closure::Hazard)
        } else if self.masked().is_some_and(|masked| masked.contains(cell)) {
            Some(Closure::Mask)
        } else if self.erosion.as_ref().is_some_and(|erosion| erosion.floor.contains(cell)) {
            Some(Closure::Clearance)
        } else {
            Some(Closure::Wall)
        }
    }
}

/// For each of `targets`, what `is_reached` says, with the reason for a no.
pub(crate) fn outcomes(
    terrain: &Terrain,
    starts: &[Cell],
    targets: &[Cell],
    is_reached: impl Fn(Cell) -> bool,
) -> Vec<Result<(), Obstacle>> {
    let outcome =
        |&target| if is_reached(target) { Ok(()) } else { Err(terrain.obstacle(starts, target)) };
    targets.iter().map(outcome).collect()
}

impl fmt::Display for Closure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wall => "in a wall",
            Self::Mask => "in a masked area",
            Self::Water => "on water",
            Self::Land => "on land",
            Self::Hazard => "on a hazard",
            Self::Clearance => "too near a wall for the clearance",
            Self::BesideHazard => "beside a hazard",
        })
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Target(closure) => closure.fmt(f),
            Self::Start(start, closure) => write!(f, "the start {start} is {closure}"),
            Self::CutOffFrom(start) => write!(f, "cut off from {start}"),
            Self::Locked(door) => write!(f, "behind the locked door at {door}"),
            Self::OffTheMap => f.write_str("off the map"),
            Self::NoOtherTarget => f.write_str("there is no other target"),
            Self::CutOff => f.write_str("cut off from every start"),
        }
    }
}

impl std::error::Error for Obstacle {}
