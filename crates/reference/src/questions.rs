//! Questions beyond reachability, such as gaps, chokepoints, holes and keys, each by brute force.

use crate::{Map, Moves, Pos, Table};

/// Where a kind of key lies, and the doors that it opens.
#[derive(Clone, Debug)]
pub struct Key {
    /// The cells on which a key of this kind lies.
    pub cells: Vec<Pos>,
    /// Its doors.
    pub doors: Vec<Door>,
}

/// One cell of a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    /// The cell.
    pub at: Pos,
    /// Tells the doors on one cell apart. The cell is open only when all of them are.
    pub number: usize,
}

impl Map {
    /// A copy of the map with each cell closed that is within `radius` of a cell just off the map.
    pub fn with_edge_clearance(&self, radius: f64) -> Self {
        let (rows, cols) = (self.wall.len(), self.wall[0].len());
        let to_edge = |at: Pos| (at.row + 1).min(at.col + 1).min(rows - at.row).min(cols - at.col);
        let mut narrowed = self.clone();
        for at in self.positions() {
            narrowed.margin[at.row][at.col] |= to_edge(at) as f64 <= radius + 1e-9;
        }
        narrowed
    }

    /// The map's walls inside a ring of new walls, so that each cell moves one row down and one
    /// column right. Hazards, costs and margins are dropped.
    pub fn with_ring_of_walls(&self) -> Self {
        let mut wall = vec![vec![true; self.wall[0].len() + 2]; self.wall.len() + 2];
        for at in self.positions() {
            wall[at.row + 1][at.col + 1] = self.wall[at.row][at.col];
        }
        let hazard = vec![vec![false; wall[0].len()]; wall.len()];
        Self::new(wall, hazard, self.moves)
    }

    /// The width in cells of the gap between two walls at `at`. One side is the wall nearest to
    /// `at`. The other is the wall nearest to that one, among those on the far side of `at`. Walls
    /// more than three cells further from `at` than the first are ignored, so there may be no gap.
    pub fn gap_width(&self, at: Pos) -> Option<f64> {
        let squared = |a: Pos, b: Pos| a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2);
        let walls = || self.positions().filter(|p| self.wall[p.row][p.col]);
        let near = walls().min_by_key(|&wall| squared(wall, at))?;
        let reach = squared(near, at).isqrt() + 3;
        let is_close =
            |wall: &Pos| wall.row.abs_diff(at.row).max(wall.col.abs_diff(at.col)) <= reach;
        // A wall is on the far side if it and `near` make an obtuse angle at `at`.
        let is_opposite = |&wall: &Pos| squared(wall, near) > squared(wall, at) + squared(near, at);
        let across =
            walls().filter(is_close).filter(is_opposite).map(|wall| squared(wall, near)).min()?;
        Some((across as f64).sqrt() - 1.0)
    }

    /// Climbs away from the walls: steps from `at` to the neighbour furthest from any wall, until
    /// no neighbour is further, and returns that cell. The map must have a wall.
    pub fn away_from_walls(&self, mut at: Pos) -> Pos {
        let walls: Vec<Pos> = self.positions().filter(|p| self.wall[p.row][p.col]).collect();
        let room = |at: Pos| {
            walls
                .iter()
                .map(|wall| wall.row.abs_diff(at.row).pow(2) + wall.col.abs_diff(at.col).pow(2))
                .min()
        };
        loop {
            let here = at;
            for next in self.around(here, Moves::Eight) {
                if room(next) > room(at) {
                    at = next;
                }
            }
            if at == here {
                return at;
            }
        }
    }

    /// Whether a walk leads from any of `starts` to any of `ends`.
    pub fn joins(&self, starts: &[Pos], ends: &[Pos]) -> bool {
        let distances = self.distances(starts);
        ends.iter().any(|end| distances[end.row][end.col].is_some())
    }

    /// A copy of the map with a wall on `closed`.
    pub fn with_wall(&self, closed: Pos) -> Self {
        self.with_walls(|at| at == closed || self.wall[at.row][at.col])
    }

    /// How many cells a wall on `closed` would cut off. Its region falls into pieces, and all but
    /// the largest count.
    pub fn cut_off_by(&self, closed: Pos) -> usize {
        let (before, after) = (self.regions(), self.with_wall(closed).regions());
        let region = before[closed.row][closed.col];
        let rest = self
            .positions()
            .filter(|&at| at != closed && region.is_some() && before[at.row][at.col] == region);
        let pieces = areas(rest.map(|at| after[at.row][at.col]));
        pieces.iter().sum::<usize>() - pieces.iter().max().unwrap_or(&0)
    }

    /// A copy of the map with only the regions that `keep` accepts left open. `keep` is given a
    /// region's number and the areas of all regions.
    pub fn keeping(&self, keep: impl Fn(usize, &[usize]) -> bool) -> Self {
        let regions = self.regions();
        let areas = areas(regions.concat().into_iter());
        self.with_walls(|at| regions[at.row][at.col].is_none_or(|region| !keep(region, &areas)))
    }

    /// The map with walls and floor swapped, and with `moves`.
    pub fn inverse(&self, moves: Moves) -> Self {
        Self { moves, ..self.with_walls(|at| !self.wall[at.row][at.col]) }
    }

    /// A copy of the map with its holes made floor. A hole is a group of walls that is not joined
    /// to the edge of the map by walls that share sides.
    pub fn with_holes_filled(&self) -> Self {
        let rim: Vec<Pos> =
            self.positions().filter(|&at| self.around(at, Moves::Four).count() < 4).collect();
        let outside = self.inverse(Moves::Four).distances(&rim);
        self.with_walls(|at| outside[at.row][at.col].is_some())
    }

    /// Like [`Self::with_holes_filled`], but fills only the holes of up to `max_area` cells.
    pub fn with_small_holes_filled(&self, max_area: usize) -> Self {
        let (filled, small) = (
            self.with_holes_filled(),
            self.inverse(Moves::Four).keeping(|clump, areas| areas[clump] <= max_area),
        );
        self.with_walls(|at| {
            filled.wall[at.row][at.col] || self.wall[at.row][at.col] && small.wall[at.row][at.col]
        })
    }

    /// The map with each door open whose key is among those `held`, and the other doors closed.
    pub fn with_keys(&self, keys: &[Key], held: &[usize]) -> Self {
        let mut map = self.clone();
        let doors = || keys.iter().flat_map(|key| &key.doors);
        let is_open = |door: &Door| held.iter().any(|&key| keys[key].doors.contains(door));
        doors().for_each(|Door { at, .. }| map.wall[at.row][at.col] = self.mask[at.row][at.col]);
        doors()
            .filter(|door| !is_open(door))
            .for_each(|Door { at, .. }| map.wall[at.row][at.col] = true);
        map
    }

    /// The indices of the keys that a walker from `starts` can collect. Each key takes a fresh
    /// search, with the doors of the keys so far open. `narrow` applies the walker's size to that
    /// map.
    pub fn keys_found(
        &self,
        starts: &[Pos],
        keys: &[Key],
        narrow: impl Fn(Self) -> Self,
    ) -> Vec<usize> {
        let mut held = Vec::new();
        while let Some(key) = (0..keys.len()).find(|key| {
            !held.contains(key)
                && narrow(self.with_keys(keys, &held)).joins(starts, &keys[*key].cells)
        }) {
            held.push(key);
        }
        held
    }

    fn with_walls(&self, is_wall: impl Fn(Pos) -> bool) -> Self {
        let mut wall: Table<bool> = self.wall.clone();
        self.positions().for_each(|at| wall[at.row][at.col] = is_wall(at));
        Self { wall, ..self.clone() }
    }
}

/// The area of each region, given the region number of each cell.
fn areas(regions: impl Iterator<Item = Option<usize>>) -> Vec<usize> {
    let mut areas = Vec::new();
    for region in regions.flatten() {
        areas.resize(areas.len().max(region + 1), 0);
        areas[region] += 1;
    }
    areas
}
