//! Keys and doors in the map's own terms.

use std::collections::HashMap;

use crate::{Cell, Engine, Error, Key, KeyRule, PointError, PreparedMap, Unlocked};

/// The keys of a walk.
#[derive(Clone, Debug)]
pub(super) struct Keyring {
    rules: Vec<KeyRule>,
    /// For each locked door, a rule that would open it.
    locks: HashMap<Cell, usize>,
    pub unlocked: Unlocked,
}

impl Keyring {
    pub(super) fn gather(
        map: &PreparedMap,
        starts: &[Cell],
        rules: &[KeyRule],
        engine: Engine,
    ) -> Result<Self, Error> {
        let terrain = &map.safe_ground(starts, "keys")?;
        // One set of rules checks many levels, and not each has every key and door.
        let found = |cells| match cells {
            Err(Error::Point(PointError::NotFound(_))) => Ok(Vec::new()),
            cells => cells,
        };
        let (floor, mut keys) = (terrain.floor(), Vec::new());
        for rule in rules {
            let mut doors = found(map.cells_of(&rule.door))?;
            // A thin door covers no centre, and must not be walked through.
            if !doors.is_empty() {
                let areas = map.areas_of(&rule.door)?.into_iter().flatten();
                doors.extend(areas.flat_map(|area| area.cut).filter(|&cell| floor.contains(cell)));
            }
            keys.push(Key::new(found(map.cells_of(&rule.key))?, doors));
        }
        let unlocked = engine.unlock(terrain, starts, &keys)?;
        let doors = keys
            .iter()
            .enumerate()
            .rev()
            .flat_map(|(index, key)| key.doors.iter().map(move |&door| (door, index)));
        let locks = doors.filter(|&(door, _)| unlocked.locked.contains(door)).collect();
        Ok(Self { rules: rules.to_vec(), locks, unlocked })
    }

    /// Each key that is found, in order, with its cell.
    pub(super) fn found(&self) -> impl Iterator<Item = (&KeyRule, Cell)> {
        self.unlocked.found.iter().map(|found| (&self.rules[found.index], found.cell))
    }

    /// What is missing for the locked `door`, in words.
    pub(super) fn missing(&self, door: Cell) -> String {
        format!("the key {} is not reached", self.rules[self.locks[&door]].key)
    }
}
