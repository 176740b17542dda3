//! Keys and doors, in one search: when it comes to a key, the doors open and it goes on.

use std::collections::HashMap;

use crate::paths::methods::breadth_first::search::{Bfs, TARGET, VISITED};
use crate::{Cell, Grid, Obstacle, Solver, Terrain};

/// A kind of key, with the doors that it opens. It is never used up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Key {
    /// Where one lies.
    pub cells: Vec<Cell>,
    /// The cells that are walls until one is reached, and floor from then on.
    pub doors: Vec<Cell>,
    /// More doors, which may overlap. A cell under several of them is open only when all are.
    #[doc(hidden)]
    pub door_parts: Vec<DoorPart>,
}

/// One cell of a door.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoorPart {
    /// The cell.
    pub cell: Cell,
    /// Tells the doors on one cell apart. Any key that has a door opens it.
    pub door: usize,
}

impl Key {
    /// A key on each of `cells`, for all of `doors`.
    pub const fn new(cells: Vec<Cell>, doors: Vec<Cell>) -> Self {
        Self { cells, doors, door_parts: Vec::new() }
    }

    /// All that it unlocks. Its plain `doors` count as door zero.
    #[doc(hidden)]
    pub fn parts(&self) -> impl Iterator<Item = DoorPart> {
        let plain = self.doors.iter().map(|&cell| DoorPart { cell, door: 0 });
        plain.chain(self.door_parts.iter().copied())
    }
}

/// A key that a walker comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FoundKey {
    /// Its place in the list of keys.
    pub index: usize,
    /// Where it is picked up.
    pub cell: Cell,
}

/// What a walker who picks up keys can reach.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Unlocked {
    /// The keys that are found, in an order in which they can be.
    pub found: Vec<FoundKey>,
    /// The map once they are: their doors are floor, and the other doors walls.
    pub terrain: Terrain,
    /// The cells that are reached.
    pub reached: Grid,
    /// The doors that stay locked.
    pub locked: Grid,
    locks: Locks,
    starts: Vec<Cell>,
    /// The map with every door open.
    all_open: Terrain,
}

/// For each cell that is locked, the doors on it that are still shut.
type Locks = HashMap<Cell, Vec<Lock>>;

#[derive(Clone, Copy, Debug)]
struct Lock {
    door: usize,
    /// The index of a key that opens it.
    key: usize,
}

impl Terrain {
    /// Walks from `starts`, picking up `keys`. A hazard is a plain wall here, and no key opens a
    /// masked door. Linear time in the area and the cells of the keys, however many kinds there
    /// are; but with a clearance, a pass over the map for each key that leads to another.
    ///
    /// # Panics
    /// If a key or a door is off the map.
    pub fn unlock(&self, starts: &[Cell], keys: &[Key]) -> Unlocked {
        let mut ring = KeyWalk::new(self, keys);
        let reached = if self.shape().is_some() {
            ring.walk_in_rounds(starts)
        } else {
            ring.walk_once(starts)
        };
        Unlocked {
            terrain: ring.terrain(),
            found: ring.found,
            reached,
            locked: ring.locked,
            locks: ring.locks,
            starts: starts.to_vec(),
            all_open: self.with_floor(ring.floor),
        }
    }

    /// The map of a walker who holds those of `keys` that have the indexes `held`.
    #[doc(hidden)]
    #[must_use]
    pub fn with_keys_held(&self, keys: &[Key], held: impl IntoIterator<Item = usize>) -> Self {
        let mut ring = KeyWalk::new(self, keys);
        for index in held {
            ring.open_doors(index);
        }
        ring.terrain()
    }
}

/// The keys that a walker has picked up so far.
struct KeyWalk<'a> {
    map: &'a Terrain,
    keys: &'a [Key],
    /// The floor with every door open.
    floor: Grid,
    found: Vec<FoundKey>,
    is_held: Vec<bool>,
    locks: Locks,
    /// The cells of `locks`.
    locked: Grid,
}

impl<'a> KeyWalk<'a> {
    fn new(map: &'a Terrain, keys: &'a [Key]) -> Self {
        let mut locks = Locks::new();
        for (key, parts) in keys.iter().map(Key::parts).enumerate() {
            for DoorPart { cell, door } in parts {
                locks.entry(cell).or_default().push(Lock { door, key });
            }
        }
        if let Some(masked) = map.masked() {
            locks.retain(|&cell, _| !masked.contains(cell));
        }
        let locked = Grid::from_cells(map.size(), locks.keys().copied());
        let mut floor = map.floor();
        if let Some(hazards) = map.hazards() {
            floor = floor.difference(hazards);
        }
        let (floor, is_held) = (floor.union(&locked), vec![false; keys.len()]);
        Self { map, keys, floor, found: Vec::new(), is_held, locks, locked }
    }

    /// The map as it is now.
    fn terrain(&self) -> Terrain {
        self.map.with_floor(self.floor.clone().difference(&self.locked))
    }

    /// Picks up a key, and gives the cells that it opens.
    fn pick_up(&mut self, index: usize, cell: Cell) -> Vec<Cell> {
        if self.is_held[index] {
            return Vec::new();
        }
        self.is_held[index] = true;
        self.found.push(FoundKey { index, cell });
        self.open_doors(index)
    }

    /// Opens the doors of a key, and gives the cells that no other door covers.
    fn open_doors(&mut self, index: usize) -> Vec<Cell> {
        let mut opened = Vec::new();
        for DoorPart { cell, door } in self.keys[index].parts() {
            let Some(locks) = self.locks.get_mut(&cell) else { continue };
            locks.retain(|lock| lock.door != door);
            if locks.is_empty() {
                self.locks.remove(&cell);
                self.locked.remove(cell);
                opened.push(cell);
            }
        }
        opened
    }

    /// One search, which goes on through each door as it opens. Gives the cells reached.
    fn walk_once(&mut self, starts: &[Cell]) -> Grid {
        let closed = &self.terrain();
        let (size, moves) = (closed.size(), closed.connectivity().moves());
        let start_cells =
            Grid::from_cells(size, starts.iter().copied().filter(|&start| size.contains(start)));
        let mut lying: HashMap<Cell, Vec<usize>> = HashMap::new();
        for (index, key) in self.keys.iter().enumerate() {
            key.cells.iter().for_each(|&cell| lying.entry(cell).or_default().push(index));
        }

        let mut bfs = Bfs::new(closed, starts);
        bfs.flag(&Grid::from_cells(size, lying.keys().copied()), TARGET);
        let is_visited = |bfs: &Bfs, cell| bfs.states[bfs.index(cell)] & VISITED != 0;
        while let Some(node) = bfs.find(|_, _, state| {
            *state |= VISITED;
            *state & TARGET != 0
        }) {
            let cell = bfs.cell(node);
            for door in lying[&cell].iter().flat_map(|&index| self.pick_up(index, cell)) {
                bfs.open(door);
                if start_cells.contains(door)
                    || door.neighbours(moves, size).any(|side| is_visited(&bfs, side))
                {
                    bfs.enqueue(door);
                }
            }
        }
        Grid::from_fn(size, |cell| is_visited(&bfs, cell))
    }

    /// A door that opens frees the cells round it too, so the map is made anew after each round of keys.
    fn walk_in_rounds(&mut self, starts: &[Cell]) -> Grid {
        loop {
            let reached = self.terrain().reached(starts, Solver::Auto);
            let held = self.found.len();
            for (index, key) in self.keys.iter().enumerate() {
                if let Some(&cell) = key.cells.iter().find(|&&cell| reached.contains(cell)) {
                    self.pick_up(index, cell);
                }
            }
            if self.found.len() == held {
                return reached;
            }
        }
    }
}

impl Unlocked {
    /// For each of `targets`, whether it is reached, or else why not. Linear time; but with a
    /// clearance, a pass over the locked doors for each place where the walker is stopped.
    pub fn try_reach(&self, targets: &[Cell]) -> Vec<Result<(), Obstacle>> {
        let moves = self.terrain.moves();
        let beyond = self.all_open.open().clone().difference(&self.reached);
        let regions = Terrain::new(beyond.clone()).with_moves(moves).regions();

        // For each region beyond the reached cells, the door that keeps the walker out of it.
        let mut doors = HashMap::new();
        let frontier =
            self.reached.clone().with_neighbours(moves.connectivity()).intersection(&beyond);
        for cell in frontier.cells() {
            doors.entry(regions.root_of(cell)).or_insert_with(|| self.nearest_locked_door(cell));
        }

        let outcome = |&target: &Cell| {
            if self.reached.contains(target) {
                Ok(())
            } else if let Some(&Some(door)) = doors.get(&regions.root_of(target)) {
                Err(Obstacle::Locked(door))
            } else {
                Err(self.terrain.obstacle(&self.starts, target))
            }
        };
        targets.iter().map(outcome).collect()
    }

    /// The index of a key that is not found, and that the `locked` cell needs.
    #[doc(hidden)]
    pub fn missing_key(&self, locked: Cell) -> Option<usize> {
        Some(self.locks.get(&locked)?[0].key)
    }

    fn nearest_locked_door(&self, cell: Cell) -> Option<Cell> {
        if self.locked.contains(cell) {
            return Some(cell);
        }
        let squared =
            |door: &Cell| door.row.abs_diff(cell.row).pow(2) + door.col.abs_diff(cell.col).pow(2);
        self.locked.cells().min_by_key(squared)
    }
}
