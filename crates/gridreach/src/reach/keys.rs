//! Keys and doors in the map's own terms.

use std::borrow::Cow;
use std::collections::BTreeSet;

use gridreach_maps::Location;

use crate::maps::KeyRule;
use crate::{Cell, CellKind, Error, Key, PreparedMap, Terrain};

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
        self.refuse_hazards("keys")?;
        let (mut keys, moves) = (Vec::new(), self.terrain().moves());
        for rule in rules {
            let cells = self.locator.any_locations(&rule.key)?;
            let mut key = Key::new(cells.iter().flat_map(Location::cells).collect(), Vec::new());
            key.door_parts = self.locator.door_parts(&rule.door, moves)?;
            keys.push(key);
        }
        let doors: Vec<Cell> = keys.iter().flat_map(Key::parts).map(|part| part.cell).collect();
        let Some(seals) = self.locator.cuts.sealing(&self.terrain().floor(), &doors, moves) else {
            return Ok(Doors { keys, seals: Vec::new() });
        };
        // A cell that stands in for a thin wall stays closed, even under a door.
        keys.iter_mut().for_each(|key| key.door_parts.retain(|part| !seals.contains(part.cell)));
        Ok(Doors { keys, seals: seals.cells().collect() })
    }
}
