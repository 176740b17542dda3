//! Where a target can be reached from beside. A *fence* is a thin wall or a thin door between two
//! neighbours, and nothing is reached across one.
//!
//! A target may itself be thin, as a lever on a wall is. It is no fence to itself, but it still is
//! to a chest behind it. So the fences that are targets are kept with their owners.

use std::collections::BTreeMap;

use gridreach_core::{Cell, Moves, Size};

use super::cuts::Step;
use crate::{Cuts, Location};

/// The thin walls and thin doors of a map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fences {
    /// The steps that are cut by anything but a target.
    pub(crate) cuts: Cuts,
    /// The steps that are cut by targets.
    pub(crate) of_targets: BTreeMap<Step, Vec<Owner>>,
}

/// The target that a fence is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    /// The tile of the cell in which the fence lies.
    Tile,
    /// The object with this number.
    Object(usize),
}

impl Fences {
    /// The neighbours of `cell`, on a map of `size`, from which that cell of `target` is reached.
    pub fn sides(&self, target: &Location, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        let is_cut = move |nearer, further| self.bars(target, Step { nearer, further });
        let sides = move || cell.neighbours(Moves::Four, size);
        // A small object that shares half a cell with a fence could be on either side of it.
        let may_be_hidden = sides().any(|side| target.leans(cell, side) && is_cut(cell, side));
        sides().filter(move |&side| !may_be_hidden && !is_cut(cell, side) && !is_cut(side, cell))
    }

    /// Whether `step` is cut by a fence that is not part of `target`.
    fn bars(&self, target: &Location, step: Step) -> bool {
        let is_own = |&owner: &Owner| match target {
            Location::Cell(cell) => owner == Owner::Tile && *cell == step.nearer,
            Location::Object(area) => owner == Owner::Object(area.object),
        };
        self.cuts.contains(step) || !self.of_targets.get(&step).into_iter().flatten().all(is_own)
    }
}
