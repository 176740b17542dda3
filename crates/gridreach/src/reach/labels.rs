//! Many walks on one map. The map is labelled once for each set of keys that some walk holds, and a
//! walk is then a few lookups: its region, the keys there, its region with those doors open, and so on.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::Reached;
use super::keys::Doors;
use super::target::Target;
use crate::{Cell, Error, Label, Moves, PreparedMap, Regions, Terrain};

/// The labellings that are kept have at most so many cells between them.
const MAX_CELLS: u64 = 1 << 28;

pub(super) struct Labellings<'m> {
    map: &'m PreparedMap,
    doors: &'m Doors,
    /// The targets of all walks, if they share them.
    targets: &'m [Target],
    known: HashMap<Access, Labelling>,
}

/// All that decides which cells are open to a walk.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Access {
    is_afloat: bool,
    keys: BTreeSet<usize>,
}

pub(super) struct Labelling {
    pub regions: Regions,
    /// The indexes of the targets that a walk from each place might reach.
    targets: HashMap<Origin, Vec<usize>>,
    keys: HashMap<Origin, BTreeSet<usize>>,
    reached: HashMap<Origin, Arc<Reached>>,
}

/// All walks from one place reach the same cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Origin {
    Region(Label),
    /// A cell that cannot be left: it is closed, or beside a hazard.
    Cell(Cell),
}

impl<'m> Labellings<'m> {
    pub(super) fn new(map: &'m PreparedMap, doors: &'m Doors, targets: &'m [Target]) -> Self {
        Self { map, doors, targets, known: HashMap::new() }
    }

    /// The targets that a walk from `start` reaches.
    pub(super) fn reached_from(&mut self, start: Cell) -> Result<Arc<Reached>, Error> {
        let all_targets = self.targets;
        let Labelling { regions, targets, reached, .. } = self.after_all_keys(&[start])?;
        let origin = origin_of(regions, start);
        let find = || {
            let candidates = targets.get(&origin).into_iter().flatten().copied();
            Reached::among(all_targets, candidates, |cell| regions.reaches(start, cell)).into()
        };
        Ok(Arc::clone(reached.entry(origin).or_insert_with(find)))
    }

    /// The map of a walk from `starts`, once it has picked up every key that it can.
    pub(super) fn after_all_keys(&mut self, starts: &[Cell]) -> Result<&mut Labelling, Error> {
        let ground = self.map.ground(starts)?;
        let mut access =
            Access { is_afloat: self.map.grounds.is_afloat(starts), keys: BTreeSet::new() };
        loop {
            let (Labelling { regions, keys, .. }, held) =
                (self.labelling(ground, &access), access.keys.len());
            for &start in starts {
                access.keys.extend(keys.get(&origin_of(regions, start)).into_iter().flatten());
            }
            if access.keys.len() == held {
                return Ok(self.labelling(ground, &access));
            }
        }
    }

    fn labelling(&mut self, ground: &Terrain, access: &Access) -> &mut Labelling {
        let is_full = self.known.len() as u64 * ground.size().area() > MAX_CELLS;
        if is_full && !self.known.contains_key(access) {
            self.known.retain(|access, _| access.keys.is_empty());
        }
        self.known.entry(access.clone()).or_insert_with(|| {
            Labelling::new(&self.doors.holding(ground, &access.keys), self.doors, self.targets)
        })
    }
}

impl Labelling {
    fn new(terrain: &Terrain, doors: &Doors, all_targets: &[Target]) -> Self {
        let regions = terrain.regions();
        let is_open = |cell: &Cell| terrain.open().contains(*cell);
        let mut targets: HashMap<Origin, Vec<usize>> = HashMap::new();
        for (index, target) in all_targets.iter().enumerate() {
            // Most cells of a target are in the same region as the one before.
            let mut last = None;
            let mut add = |cell| {
                let origin = origin_of(&regions, cell);
                if last.replace(origin) != Some(origin) {
                    targets.entry(origin).or_default().push(index);
                }
            };
            for cell in target.stands().filter(is_open) {
                // A cell beside a hazard is in no region, but is entered from those round it.
                if regions.label(cell).is_none() {
                    cell.neighbours(Moves::Eight, terrain.size()).for_each(&mut add);
                }
                add(cell);
            }
        }
        targets.values_mut().for_each(Vec::dedup);

        let mut keys: HashMap<Origin, BTreeSet<usize>> = HashMap::new();
        for (index, key) in doors.keys.iter().enumerate() {
            for cell in key.cells.iter().copied().filter(is_open) {
                keys.entry(origin_of(&regions, cell)).or_default().insert(index);
            }
        }
        Self { regions, targets, keys, reached: HashMap::new() }
    }
}

fn origin_of(regions: &Regions, cell: Cell) -> Origin {
    regions.label(cell).map_or(Origin::Cell(cell), Origin::Region)
}
