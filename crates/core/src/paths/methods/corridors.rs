//! Dijkstra's search for four moves, with only the junctions in its queue. It suits mazes.
//!
//! A corridor is walked from end to end at once. If its far end turns out to be nearer by another
//! way, it is walked back from there for as long as that improves it:
//!
//! ```text
//!  from the left   0 1 2 3 4 5 6
//!  and then back   0 1 2 3 4 3 2
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Algorithm, Attempt, Query, only_if, sample};
use crate::grid::window::Window;
use crate::memory::zeroed;
use crate::paths::backtrack::straight_steps;
use crate::paths::distance_table::UNREACHED;
use crate::paths::layout::Bordered;
use crate::tuning::Tuning;
use crate::{Cell, Direction, Moves, Route, Size, Terrain};

/// The tables are kept from one route to the next, so that a short route has nothing to set up.
#[derive(Default)]
pub(super) struct Corridors {
    maze: Option<Maze>,
    /// The distance of each cell, in reading order, plus `base`.
    distances: Vec<u32>,
    /// What a distance of zero is stored as. Each search takes a base above everything that earlier
    /// ones have stored, so the table need not be cleared. Subtracting the base from an old entry
    /// wraps round to a number too large to be a real distance.
    base: u32,
}

impl Algorithm for Corridors {
    fn suits(&self, terrain: &Terrain) -> bool {
        sample(terrain).is_corridors()
    }

    fn route(&mut self, query: &Query) -> Attempt<Option<Route>> {
        let Query { terrain, from, to, .. } = *query;
        only_if(applies_to(terrain))?;
        // Every distance is less than this, which is under 2³².
        let span = terrain.longest_walk() as u32;
        let is_used_up = self.base > Tuning::current().limits.max_u32_distance - span;
        if self.distances.is_empty() || is_used_up {
            (self.distances, self.base) = (zeroed(terrain.size().area() as usize), 1);
        }
        let maze = self.maze.get_or_insert_with(|| Maze::new(terrain));
        let mut table = BasedTable { stored: &mut self.distances, base: self.base };
        self.base += span;
        maze.search([from].into_iter(), Some(to), &mut table);
        let is_reached = table.get(maze.place(to)) < span;
        Ok(is_reached.then(|| Route::new(terrain, from, to, maze.backtrack(to, &table))))
    }

    fn write_distances(&self, terrain: &Terrain, starts: &[Cell], out: &mut [u32]) -> Attempt<()> {
        only_if(applies_to(terrain))?;
        out.fill(UNREACHED);
        let mut table = BasedTable { stored: out, base: 0 };
        Maze::new(terrain).search(terrain.open_among(starts), None, &mut table);
        Ok(())
    }

    fn update(&mut self, terrain: &Terrain, window: Window) {
        let Some(maze) = &mut self.maze else { return };
        for cell in window.cells() {
            let cost = if terrain.open().contains(cell) { terrain.cost(cell) } else { 0 };
            maze.costs[maze.layout.index(cell)] = cost;
        }
    }
}

fn applies_to(terrain: &Terrain) -> bool {
    terrain.moves() == Moves::Four && terrain.hazards().is_none() && terrain.has_whole_distances()
}

/// The distances of one search.
struct BasedTable<'a> {
    stored: &'a mut [u32],
    base: u32,
}

impl BasedTable<'_> {
    fn get(&self, place: Indexes) -> u32 {
        self.stored[place.plain].wrapping_sub(self.base)
    }

    fn set(&mut self, place: Indexes, distance: u32) {
        self.stored[place.plain] = distance + self.base;
    }
}

/// A cell's index in the table of costs and in the table of distances; or a step in each.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Indexes {
    bordered: usize,
    plain: usize,
}

impl Indexes {
    const fn plus(self, step: Self) -> Self {
        Self {
            bordered: self.bordered.wrapping_add(step.bordered),
            plain: self.plain.wrapping_add(step.plain),
        }
    }

    const fn reversed(self) -> Self {
        Self { bordered: self.bordered.wrapping_neg(), plain: self.plain.wrapping_neg() }
    }
}

/// A map with no hazards, on which no distance can overflow.
struct Maze {
    /// The cost of each open cell, and else zero.
    costs: Vec<u8>,
    layout: Bordered,
    size: Size,
}

impl Maze {
    fn new(terrain: &Terrain) -> Self {
        let (size, layout) = (terrain.size(), Bordered::of(terrain.size()));
        Self { costs: layout.costs(terrain), layout, size }
    }

    /// Writes the distance of each cell. With a `goal`, only those on the way to it are sure to be
    /// right. It is inlined so that a search with no goal does none of the work for one.
    #[inline(always)]
    fn search(
        &self,
        starts: impl Iterator<Item = Cell>,
        goal: Option<Cell>,
        table: &mut BasedTable,
    ) {
        let costs = &self.costs[..];
        let goal = goal.map(|cell| self.place(cell).plain);
        let (down, right) = (self.step(Direction::Down), self.step(Direction::Right));
        let longest_run = Tuning::current().limits.longest_run;
        let mut junctions = BinaryHeap::new();
        for start in starts.map(|cell| self.place(cell)) {
            table.set(start, 0);
            junctions.push(Junction(Reverse(0), start));
        }
        while let Some(Junction(Reverse(so_far), junction)) = junctions.pop() {
            if Some(junction.plain) == goal {
                break;
            } else if so_far > table.get(junction) {
                continue;
            }
            // A walk waits in the queue once it is this far, or a short route would pay for the
            // whole length of a corridor that leads away from the goal.
            let horizon = so_far.saturating_add(so_far / 4 + longest_run);
            for (mut ahead, mut aside) in
                [(down, right), (right, down), (down.reversed(), right), (right.reversed(), down)]
            {
                let (mut here, mut distance) = (junction, so_far);
                loop {
                    here = here.plus(ahead);
                    let cost = costs[here.bordered];
                    distance += u32::from(cost);
                    if cost == 0 || table.get(here) <= distance {
                        break;
                    }
                    table.set(here, distance);
                    if goal.is_some_and(|goal| here.plain == goal || distance > horizon) {
                        junctions.push(Junction(Reverse(distance), here));
                        break;
                    }
                    let [one_side, other_side] =
                        [aside, aside.reversed()].map(|step| costs[here.plus(step).bordered]);
                    if one_side | other_side == 0 {
                        continue;
                    }
                    let ways = u8::from(one_side != 0)
                        + u8::from(other_side != 0)
                        + u8::from(costs[here.plus(ahead).bordered] != 0);
                    if ways > 1 {
                        junctions.push(Junction(Reverse(distance), here));
                        break;
                    }
                    // The only way on is to one side, so follow the bend.
                    (ahead, aside) = (
                        std::hint::select_unpredictable(one_side != 0, aside, aside.reversed()),
                        ahead,
                    );
                }
            }
        }
    }

    /// The steps to a cell that the search has reached.
    fn backtrack(&self, to: Cell, table: &BasedTable) -> Vec<Direction> {
        let mut here = self.place(to);
        let mut distance = table.get(here);
        straight_steps(|direction| {
            let before = here.plus(self.step(direction).reversed());
            let Some(less) = distance.checked_sub(self.costs[here.bordered].into()) else {
                return false;
            };
            let is_before = self.costs[before.bordered] != 0 && table.get(before) == less;
            if is_before {
                (here, distance) = (before, less);
            }
            is_before
        })
    }

    const fn place(&self, cell: Cell) -> Indexes {
        Indexes { bordered: self.layout.index(cell), plain: cell.row * self.size.cols() + cell.col }
    }

    const fn step(&self, direction: Direction) -> Indexes {
        let plain = direction.down() * self.size.cols() as isize + direction.right();
        Indexes { bordered: self.layout.offset(direction) as usize, plain: plain as usize }
    }
}

/// Ordered by its distance alone.
#[derive(PartialEq, Eq)]
struct Junction(Reverse<u32>, Indexes);

impl Ord for Junction {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Junction {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
