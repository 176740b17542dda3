//! Keys and doors in the map's own terms.

use std::cell::LazyCell;
use std::collections::HashMap;

use gridreach_maps::Location;

use crate::maps::{KeyRule, PointError};
use crate::{Cell, Error, Grid, Key, PreparedMap, Unlocked, Waypoint};

impl PreparedMap {
    /// The cells of each rule. One set of rules checks many levels, and not each has every key and door.
    pub(super) fn keys(&self, rules: &[KeyRule]) -> Result<Vec<Key>, Error> {
        let locations = |point: &Waypoint| match self.locations_of(point) {
            Err(Error::Point(PointError::NotFound(_) | PointError::NotPicked { .. })) => {
                Ok(Vec::new())
            }
            locations => locations,
        };
        let (mut keys, floor) = (Vec::new(), LazyCell::new(|| self.terrain().floor()));
        for rule in rules {
            let mut doors = Vec::new();
            for door in locations(&rule.door)? {
                doors.extend(door.cells());
                // A thin door covers no centre, and must not be walked through.
                let cut = self.locator.cut_by(&door, self.terrain().moves());
                doors.extend(cut.into_iter().filter(|&cell| floor.contains(cell)));
            }
            keys.push(Key::new(
                locations(&rule.key)?.iter().flat_map(Location::cells).collect(),
                doors,
            ));
        }
        Ok(keys)
    }

    /// The cells to close, so that no thin wall leaks, whichever doors of `keys` are open.
    pub(super) fn sealing(&self, keys: &[Key]) -> Vec<Cell> {
        let doors: Vec<Cell> = keys.iter().flat_map(|key| key.doors.iter().copied()).collect();
        if doors.is_empty() {
            return Vec::new();
        }
        let closed =
            self.locator.cuts.sealing(&self.terrain().floor(), &doors, self.terrain().moves());
        closed.iter().flat_map(Grid::cells).collect()
    }
}

/// For each door, the first of `keys` that opens it.
pub(super) fn locks(keys: &[Key]) -> HashMap<Cell, usize> {
    keys.iter()
        .enumerate()
        .rev()
        .flat_map(|(index, key)| key.doors.iter().map(move |&door| (door, index)))
        .collect()
}

/// Each key that is found, in order, with its cell.
pub(super) fn found<'k>(
    unlocked: &'k Unlocked,
    rules: &'k [KeyRule],
) -> impl Iterator<Item = (&'k KeyRule, Cell)> {
    unlocked.found.iter().map(|found| (&rules[found.index], found.cell))
}
