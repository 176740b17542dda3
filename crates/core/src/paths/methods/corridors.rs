//! Dijkstra's search for four moves, with only the junctions in its queue.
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

use super::{Algorithm, Answer, Query, only_if, sample};
use crate::memory::zeroed;
use crate::paths::backtrack::straight_steps;
use crate::paths::distance_table::UNREACHED;
use crate::paths::layout::Bordered;
use crate::{Cell, Direction, Moves, Route, Size, Terrain};

#[derive(Default)]
pub(super) struct Corridors;

impl Algorithm for Corridors {
    fn suits(&self, terrain: &Terrain) -> bool {
        sample(terrain).is_corridors()
    }

    fn route(&mut self, query: &Query) -> Answer<Option<Route>> {
        only_if(applies_to(query.terrain))?;
        Ok(Maze::new(query.terrain).route(query.from, query.to))
    }

    fn write_distances(&self, terrain: &Terrain, starts: &[Cell], out: &mut [u32]) -> Answer<()> {
        only_if(applies_to(terrain))?;
        Maze::new(terrain).search(terrain.open_among(starts), None, out);
        Ok(())
    }
}

fn applies_to(terrain: &Terrain) -> bool {
    terrain.moves() == Moves::Four && terrain.hazards().is_none() && terrain.has_whole_distances()
}

/// A cell's place in the table of costs and in the output; or a step in each.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    bordered: usize,
    plain: usize,
}

impl Place {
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
        let mut costs =
            layout.bytes(terrain.open(), if terrain.step_costs().is_some() { u8::MAX } else { 1 });
        for (row, given) in terrain.step_costs().unwrap_or_default().chunks(size.cols()).enumerate()
        {
            for (cost, &given) in costs[layout.row(row)].iter_mut().zip(given) {
                *cost &= given.max(1);
            }
        }
        Self { costs, layout, size }
    }

    /// Writes the distance of each cell. With a `goal`, only those on its way are sure to be right.
    fn search(&self, starts: impl Iterator<Item = Cell>, goal: Option<Cell>, out: &mut [u32]) {
        out.fill(UNREACHED);
        let costs = &self.costs[..];
        let goal = goal.map_or(usize::MAX, |cell| self.place(cell).plain);
        let (down, right) = (self.step(Direction::Down), self.step(Direction::Right));
        let mut junctions = BinaryHeap::new();
        for start in starts.map(|cell| self.place(cell)) {
            out[start.plain] = 0;
            junctions.push(Junction(Reverse(0), start));
        }
        while let Some(Junction(Reverse(base), junction)) = junctions.pop() {
            if junction.plain == goal {
                return;
            }
            if base > out[junction.plain] {
                continue;
            }
            for (mut ahead, mut aside) in
                [(down, right), (right, down), (down.reversed(), right), (right.reversed(), down)]
            {
                let (mut here, mut distance) = (junction, base);
                loop {
                    here = here.plus(ahead);
                    let cost = costs[here.bordered];
                    distance += u32::from(cost);
                    if cost == 0 || out[here.plain] <= distance {
                        break;
                    }
                    out[here.plain] = distance;
                    let [one_side, other_side] =
                        [aside, aside.reversed()].map(|step| costs[here.plus(step).bordered]);
                    if one_side | other_side == 0 && here.plain != goal {
                        continue;
                    }
                    let ways = u8::from(one_side != 0)
                        + u8::from(other_side != 0)
                        + u8::from(costs[here.plus(ahead).bordered] != 0);
                    if ways > 1 || here.plain == goal {
                        junctions.push(Junction(Reverse(distance), here));
                        break;
                    }
                    (ahead, aside) = (
                        std::hint::select_unpredictable(one_side != 0, aside, aside.reversed()),
                        ahead,
                    );
                }
            }
        }
    }

    /// The best route between two open cells.
    fn route(&self, from: Cell, to: Cell) -> Option<Route> {
        let mut distances = zeroed(self.size.area() as usize);
        self.search([from].into_iter(), Some(to), &mut distances);
        let mut here = self.place(to);
        let mut distance = Some(distances[here.plain]).filter(|&distance| distance != UNREACHED)?;
        let steps = straight_steps(|direction| {
            let before = here.plus(self.step(direction).reversed());
            let Some(less) = distance.checked_sub(self.costs[here.bordered].into()) else {
                return false;
            };
            let is_before = self.costs[before.bordered] != 0 && distances[before.plain] == less;
            if is_before {
                (here, distance) = (before, less);
            }
            is_before
        });
        Some(Route::new(from, to, steps))
    }

    const fn place(&self, cell: Cell) -> Place {
        Place { bordered: self.layout.index(cell), plain: cell.row * self.size.cols() + cell.col }
    }

    const fn step(&self, direction: Direction) -> Place {
        let plain = direction.down() * self.size.cols() as isize + direction.right();
        Place { bordered: self.layout.offset(direction) as usize, plain: plain as usize }
    }
}

/// Ordered by its distance alone.
#[derive(PartialEq, Eq)]
struct Junction(Reverse<u32>, Place);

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
