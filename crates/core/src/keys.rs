//! Keys and doors, in one search: when it comes to a key, the doors open and it goes on.

use std::collections::HashMap;

use crate::bfs::{Bfs, TARGET};
use crate::{Cell, Grid, Obstacle, Terrain, obstacle};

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
}

const VISITED: u8 = 1 << 7;

impl Terrain {
    /// Walks from `starts`, picking up `keys`. A hazard is a plain wall here. Linear time in the
    /// area and the cells of the keys, however many kinds there are.
    ///
    /// # Panics
    /// If a key or a door is off the map.
    pub fn unlock(&self, starts: &[Cell], keys: &[Key]) -> Unlocked {
        let (size, moves) = (self.size(), self.moves());
        let mut locked =
            Grid::from_cells(size, keys.iter().flat_map(|key| key.doors.iter().copied()));
        let doors = locked.clone();
        let closed = Self::new(self.open().clone().difference(&locked)).with_moves(moves);
        let start_doors =
            Grid::from_cells(size, starts.iter().copied().filter(|&start| doors.contains(start)));
        let mut lying: HashMap<Cell, Vec<usize>> = HashMap::new();
        for (index, key) in keys.iter().enumerate() {
            key.cells.iter().for_each(|&cell| lying.entry(cell).or_default().push(index));
        }
        let mut bfs = Bfs::new(&closed, starts);
        bfs.flag(&Grid::from_cells(size, lying.keys().copied()), TARGET);

        let (mut found, mut is_held) = (Vec::new(), vec![false; keys.len()]);
        let is_visited = |bfs: &Bfs, cell| bfs.states[bfs.index(cell)] & VISITED != 0;
        while let Some(node) = bfs.find(|_, _, state| {
            *state |= VISITED;
            *state & TARGET != 0
        }) {
            let cell = bfs.cell(node);
            for &index in
                lying[&cell].iter().filter(|&&index| !std::mem::replace(&mut is_held[index], true))
            {
                found.push(FoundKey { index, cell });
                for &door in &keys[index].doors {
                    if locked.contains(door) {
                        locked.remove(door);
                        bfs.open(door);
                        if start_doors.contains(door)
                            || door.neighbours(moves, size).any(|side| is_visited(&bfs, side))
                        {
                            bfs.enqueue(door);
                        }
                    }
                }
            }
        }
        let terrain = Self::new(doors.union(self.open()).difference(&locked)).with_moves(moves);
        Unlocked {
            found,
            terrain,
            reached: Grid::from_fn(size, |cell| is_visited(&bfs, cell)),
            locked,
            starts: starts.to_vec(),
        }
    }
}

impl Unlocked {
    /// For each of `targets`, whether it is reached, or else why not. Linear time.
    pub fn try_reach(&self, targets: &[Cell]) -> Vec<Result<(), Obstacle>> {
        let (size, moves) = (self.terrain.size(), self.terrain.moves());
        let beyond =
            Terrain::new(self.locked.clone().union(self.terrain.open()).difference(&self.reached))
                .with_moves(moves)
                .regions();
        let mut ways_in = HashMap::new();
        for door in self
            .locked
            .cells()
            .filter(|door| door.neighbours(moves, size).any(|side| self.reached.contains(side)))
        {
            ways_in.entry(beyond.root_of(door)).or_insert(door);
        }
        let reason = |target| {
            ways_in.get(&beyond.root_of(target)).map_or_else(
                || obstacle(&self.terrain, &self.starts, target),
                |&door| Obstacle::Locked(door),
            )
        };
        targets
            .iter()
            .map(|&target| if self.reached.contains(target) { Ok(()) } else { Err(reason(target)) })
            .collect()
    }
}
