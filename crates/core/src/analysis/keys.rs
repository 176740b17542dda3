//! Keys and doors, in one search: when it comes to a key, the doors open and it goes on.

use std::collections::HashMap;

use crate::paths::bfs::{Bfs, TARGET};
use crate::{Cell, Grid, Obstacle, Solver, Terrain};

/// A kind of key, with the doors that it opens. It is never used up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Key {
    /// Where one lies.
    pub cells: Vec<Cell>,
    /// The cells that are walls until one is reached, and floor from then on.
    pub doors: Vec<Cell>,
}

impl Key {
    /// A key on each of `cells`, for all of `doors`.
    pub const fn new(cells: Vec<Cell>, doors: Vec<Cell>) -> Self {
        Self { cells, doors }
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
    starts: Vec<Cell>,
    /// The map with every door open.
    all_open: Terrain,
}

const VISITED: u8 = 1 << 7;

impl Terrain {
    /// Walks from `starts`, picking up `keys`. A hazard is a plain wall here, and no key opens a
    /// masked door. Linear time in the area and the cells of the keys, however many kinds there
    /// are; but with a clearance, a pass over the map for each key that leads to another.
    ///
    /// # Panics
    /// If a key or a door is off the map.
    pub fn unlock(&self, starts: &[Cell], keys: &[Key]) -> Unlocked {
        let mut doors =
            Grid::from_cells(self.size(), keys.iter().flat_map(|key| key.doors.iter().copied()));
        if let Some(masked) = self.masked() {
            doors = doors.difference(masked);
        }
        let mut floor = self.floor();
        if let Some(hazards) = self.hazards() {
            floor = floor.difference(hazards);
        }
        let floor = floor.union(&doors);
        let with_locked = |locked: &Grid| self.with_floor(floor.clone().difference(locked));

        let mut ring =
            KeyWalk { keys, found: Vec::new(), is_held: vec![false; keys.len()], locked: doors };
        let reached = if self.walker().is_some() {
            ring.walk_in_rounds(with_locked, starts)
        } else {
            ring.walk_once(&with_locked(&ring.locked), starts)
        };
        Unlocked {
            found: ring.found,
            terrain: with_locked(&ring.locked),
            reached,
            locked: ring.locked,
            starts: starts.to_vec(),
            all_open: self.with_floor(floor),
        }
    }
}

/// The keys that a walker has picked up so far.
struct KeyWalk<'a> {
    keys: &'a [Key],
    found: Vec<FoundKey>,
    is_held: Vec<bool>,
    locked: Grid,
}

impl KeyWalk<'_> {
    /// Picks up a key, and gives the doors that it opens.
    fn pick_up(&mut self, index: usize, cell: Cell) -> Vec<Cell> {
        if self.is_held[index] {
            return Vec::new();
        }
        self.is_held[index] = true;
        self.found.push(FoundKey { index, cell });
        let mut opened = self.keys[index].doors.clone();
        opened.retain(|&door| self.locked.contains(door));
        opened.iter().for_each(|&door| self.locked.remove(door));
        opened
    }

    /// One search on `closed`, which goes on through each door as it opens. Gives the cells reached.
    fn walk_once(&mut self, closed: &Terrain, starts: &[Cell]) -> Grid {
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
    fn walk_in_rounds(&mut self, with_locked: impl Fn(&Grid) -> Terrain, starts: &[Cell]) -> Grid {
        loop {
            let reached = with_locked(&self.locked).reached(starts, Solver::Auto);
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

    fn nearest_locked_door(&self, cell: Cell) -> Option<Cell> {
        if self.locked.contains(cell) {
            return Some(cell);
        }
        let squared =
            |door: &Cell| door.row.abs_diff(cell.row).pow(2) + door.col.abs_diff(cell.col).pow(2);
        self.locked.cells().min_by_key(squared)
    }
}
