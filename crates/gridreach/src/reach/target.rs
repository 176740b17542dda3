//! Targets, and the cell of each at which a walk aims.

use std::sync::Arc;

use gridreach_maps::{Fences, Location};

use crate::maps::PointError;
use crate::{Cell, Error, Grid, Moves, PreparedMap, Size, Waypoint};

/// One cell to reach, or a Tiled object, of which any cell will do.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    /// With an object's label as its name, unless the user gave one.
    pub point: Arc<Waypoint>,
    pub location: Location,
    size: Size,
    fences: Arc<Fences>,
    /// What is reported if it is not reached. None, if it is off the map.
    pub fallback: Option<Aim>,
}

/// A cell of a target, and where a walk must get to reach it: that same cell, or one beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub cell: Cell,
    pub stand: Cell,
}

/// All the targets of one point, of which a route takes the nearest.
#[derive(Clone, Debug)]
pub(crate) struct Ends {
    /// The cells at which it may end.
    pub cells: Grid,
    /// What is reported if there is no route.
    pub first: Aim,
}

impl Target {
    /// Whether a walk could end on one of several cells.
    pub(crate) fn has_a_choice(&self) -> bool {
        self.point.is_beside() || self.location.cells().nth(1).is_some()
    }

    /// The cells from which it counts as reached. One may come several times.
    pub(crate) fn stands(&self) -> impl Iterator<Item = Cell> {
        let sides = self.location.cells().take_while(|_| self.point.is_beside());
        self.location.cells().chain(sides.flat_map(|cell| self.sides(cell)))
    }

    /// The cells that share a side with `cell`, with no thin wall between.
    fn sides(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.fences.sides(&self.location, cell, self.size)
    }

    /// The aim nearest to its centre, of those whose stand `fits`.
    pub(crate) fn aim(&self, fits: impl Fn(Cell) -> bool) -> Option<Aim> {
        if let Some(cell) = self.location.nearest(&fits) {
            return Some(Aim { cell, stand: cell });
        }
        if !self.point.is_beside() {
            return None;
        }
        let side = |cell: Cell| self.sides(cell).find(|&side| fits(side));
        let cell = self.location.nearest(|cell| side(cell).is_some())?;
        Some(Aim { cell, stand: side(cell)? })
    }
}

impl PreparedMap {
    /// The targets that `point` names. There are none if only other maps of the run have them.
    pub(crate) fn targets_of(&self, point: &Waypoint) -> Result<Vec<Target>, Error> {
        let locations = self.locator.targets(point).map_err(|error| Error::at(point, error))?;
        let (shared, size) = (Arc::new(point.clone()), self.terrain().size());
        let target = |location| {
            let point = match &location {
                Location::Object(_) => Arc::new(labelled(point, &location)),
                Location::Cell(_) => Arc::clone(&shared),
            };
            let fences = Arc::clone(&self.locator.fences);
            let target = Target { point, location, size, fences, fallback: None };
            let fallback = target
                .aim(|cell| self.terrain().open().contains(cell))
                .or_else(|| target.aim(|_| true));
            Target { fallback, ..target }
        };
        Ok(locations.into_iter().map(target).collect())
    }

    /// What is reported if none of the `targets` of `point` is reached.
    pub(crate) fn first_aim(&self, point: &Waypoint, targets: &[Target]) -> Result<Aim, Error> {
        let off_the_map = || PointError::off_the_map(point.point().clone(), self.terrain().size());
        targets.iter().find_map(|it| it.fallback).ok_or_else(|| Error::at(point, off_the_map()))
    }

    pub(crate) fn ends_of(&self, point: &Waypoint) -> Result<Ends, Error> {
        let (targets, size) = (self.targets_of(point)?, self.terrain().size());
        let first = self.first_aim(point, &targets)?;
        Ok(Ends { cells: Grid::from_cells(size, targets.iter().flat_map(Target::stands)), first })
    }
}

impl Ends {
    /// Those that a walk from `starts` could come to first. A large object has far fewer of them.
    pub(crate) fn rim(&self, starts: &[Cell]) -> Vec<Cell> {
        let is_outer = |cell: &Cell| {
            cell.neighbours(Moves::Eight, self.cells.size()).any(|next| !self.cells.contains(next))
        };
        let inside = starts.iter().copied().filter(|&start| self.cells.contains(start));
        self.cells.cells().filter(is_outer).chain(inside).chain([self.first.stand]).collect()
    }
}

/// `point`, with the label of an object as its name if it has no other.
pub(crate) fn labelled(point: &Waypoint, location: &Location) -> Waypoint {
    match location {
        Location::Object(area) if point.name().is_none() => point.clone().named(&area.label),
        _ => point.clone(),
    }
}
