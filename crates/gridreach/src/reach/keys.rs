//! Keys and doors in the map's own terms.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::BTreeSet;

use gridreach_maps::Location;

use crate::maps::{KeyRule, PointError};
use crate::{Cell, CellKind, Error, Grid, Key, PreparedMap, Terrain, Waypoint};

/// The keys and doors of one map.
#[derive(Clone, Debug, Default)]
pub(crate) struct Doors {
    /// One for each rule.
    pub keys: Vec<Key>,
    /// The cells that are closed, so that no open door leads through a thin wall.
    seals: Vec<Cell>,
}

impl Doors {
    /// `ground`, with no way through a thin wall, whichever doors are open.
    pub(crate) fn sealed(&self, ground: &Terrain) -> Terrain {
        let mut sealed = ground.clone();
        self.seals.iter().for_each(|&cell| sealed.set(cell, CellKind::Wall));
        sealed
    }

    /// `ground`, for a walker who holds the keys with these indexes.
    pub(super) fn holding<'g>(
        &self,
        ground: &'g Terrain,
        held: &BTreeSet<usize>,
    ) -> Cow<'g, Terrain> {
        if self.keys.is_empty() {
            return Cow::Borrowed(ground);
        }
        Cow::Owned(self.sealed(ground).with_keys_held(&self.keys, held.iter().copied()))
    }
}

impl PreparedMap {
    /// The cells of each rule. One set of rules checks many levels, and not each has every key and door.
    pub(super) fn doors(&self, rules: &[KeyRule]) -> Result<Doors, Error> {
        if rules.is_empty() {
            return Ok(Doors::default());
        }
        self.safe_ground(&[], "keys")?;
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
        let doors: Vec<Cell> = keys.iter().flat_map(|key| key.doors.iter().copied()).collect();
        let seals = self.locator.cuts.sealing(&floor, &doors, self.terrain().moves());
        Ok(Doors { keys, seals: seals.iter().flat_map(Grid::cells).collect() })
    }
}
