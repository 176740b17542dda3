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

use crate::memory::zeroed;
use crate::paths::distances::UNREACHED;
use crate::paths::layout::Bordered;
use crate::{Cell, Direction, Moves, Route, Size, Terrain};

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

/// A map with no hazards, on which no total can overflow.
pub(crate) struct Corridors {
    /// The cost of each open cell, and else zero.
    costs: Vec<u8>,
    layout: Bordered,
    size: Size,
}

impl Corridors {
    pub(crate) fn new(terrain: &Terrain) -> Self {
        let (size, layout) = (terrain.size(), Bordered::of(terrain.size()));
        let mut costs =
            layout.bytes(terrain.open(), if terrain.costs().is_some() { u8::MAX } else { 1 });
        for (row, given) in terrain.costs().unwrap_or_default().chunks(size.cols()).enumerate() {
            for (cost, &given) in costs[layout.row(row)].iter_mut().zip(given) {
                *cost &= given.max(1);
            }
        }
        Self { costs, layout, size }
    }

    /// Writes the total of each cell. With a `target`, only those on its way are sure to be right.
    pub(crate) fn search(
        &self,
        starts: impl Iterator<Item = Cell>,
        target: Option<Cell>,
        out: &mut [u32],
    ) {
        out.fill(UNREACHED);
        let costs = &self.costs[..];
        let target = target.map_or(usize::MAX, |cell| self.place(cell).plain);
        let (down, right) = (self.step(Direction::Down), self.step(Direction::Right));
        let mut junctions = BinaryHeap::new();
        for start in starts.map(|cell| self.place(cell)) {
            out[start.plain] = 0;
            junctions.push(Junction(Reverse(0), start));
        }
        while let Some(Junction(Reverse(base), junction)) = junctions.pop() {
            if junction.plain == target {
                return;
            }
            if base > out[junction.plain] {
                continue;
            }
            for (mut ahead, mut aside) in
                [(down, right), (right, down), (down.reversed(), right), (right.reversed(), down)]
            {
                let (mut here, mut total) = (junction, base);
                loop {
                    here = here.plus(ahead);
                    let cost = costs[here.bordered];
                    total += u32::from(cost);
                    if cost == 0 || out[here.plain] <= total {
                        break;
                    }
                    out[here.plain] = total;
                    let [one_side, other_side] =
                        [aside, aside.reversed()].map(|step| costs[here.plus(step).bordered]);
                    if one_side | other_side == 0 && here.plain != target {
                        continue;
                    }
                    let ways = u8::from(one_side != 0)
                        + u8::from(other_side != 0)
                        + u8::from(costs[here.plus(ahead).bordered] != 0);
                    if ways > 1 || here.plain == target {
                        junctions.push(Junction(Reverse(total), here));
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
    pub(crate) fn route(&self, from: Cell, to: Cell) -> Option<Route> {
        let mut totals = zeroed(self.size.area() as usize);
        self.search([from].into_iter(), Some(to), &mut totals);
        let mut here = self.place(to);
        let mut total = Some(totals[here.plain]).filter(|&total| total != UNREACHED)?;
        let directions = Moves::Four.directions();
        let backward: [Place; 4] = std::array::from_fn(|way| self.step(directions[way]).reversed());
        let (mut steps, mut way) = (Vec::new(), 0);
        while total > 0 {
            total -= u32::from(self.costs[here.bordered]);
            let is_before = |&step: &Place| {
                self.costs[here.plus(step).bordered] != 0 && totals[here.plus(step).plain] == total
            };
            // Going straight on is the best guess.
            if !is_before(&backward[way]) {
                way = backward.iter().position(is_before)?;
            }
            steps.push(directions[way]);
            here = here.plus(backward[way]);
        }
        steps.reverse();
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

/// Ordered by its total alone.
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
