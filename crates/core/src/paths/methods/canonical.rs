//! Canonical Dijkstra (Sturtevant and Rabin): a distance field for octile moves with uniform costs.
//!
//! Of all equally short routes to a cell, it follows only the *canonical* one, which goes
//! diagonally first and turns only where a wall ends. So most cells are filled by walking lines,
//! and only the cells where a wall ends enter the queue. Those are the jump points, `J`:
//!
//! ```text
//!  | | | / - - -     From S, the search walks each diagonal, and two straight lines
//!  | | / - - - -     from each cell of a diagonal. From J, it turns round the wall.
//!  | / - - - J -
//!  S - - - # | \
//! ```
//!
//! A line ends at a wall, or at a cell that already has as short a distance.

use super::{Algorithm, Attempt, Query, only_if};
use crate::grid::window::Window;
use crate::paths::backtrack::route_to;
use crate::paths::buckets::Buckets;
use crate::paths::distance_table::{DistanceSlice, DistanceTable};
use crate::paths::layout::Bordered;
use crate::paths::metric::{DIAGONAL, Metric, STRAIGHT};
use crate::tuning::Tuning;
use crate::{Cell, Direction, Moves, Route, Terrain};

#[derive(Default)]
pub(super) struct Canonical;

impl Algorithm for Canonical {
    /// This fills the whole field, so it is only for routes on which jump point search gives up.
    fn route(&mut self, query: &Query) -> Attempt<Option<Route>> {
        let Query { terrain, from, to, .. } = *query;
        let table = self.distance_table(terrain, &[from])?;
        Ok(table.get(to).map(|_| route_to(to, terrain, &table)))
    }

    fn distance_table(&self, terrain: &Terrain, starts: &[Cell]) -> Attempt<DistanceTable> {
        let is_plain = terrain.step_costs().is_none() && terrain.hazards().is_none();
        only_if(is_plain && terrain.moves() == Moves::Octile)?;
        let (metric, layout) = (Metric::of(terrain), Bordered::of(terrain.size()));
        let mut table = DistanceTable::new(terrain, metric, Window::whole(terrain.size()));
        let mut search = LineSearch {
            open: &layout.bytes(terrain.open(), 1),
            distances: table.as_slice(),
            layout,
            metric,
            queue: Buckets::default(),
            horizon: 0,
        };
        for start in terrain.open_among(starts) {
            let here = Front { index: layout.index(start), distance: 0 };
            if search.distances.improve(here.index, 0) {
                search.enqueue(here, None);
            }
        }
        search.run();
        Ok(table)
    }
}

/// A cell, by its index in the bordered layout, and the distance at which a line came to it.
#[derive(Clone, Copy)]
struct Front {
    index: usize,
    distance: u64,
}

/// A queued place, from which lines will be walked.
struct Waiting {
    front: Front,
    /// The step by which it was entered. A start has none.
    heading: Option<Direction>,
}

struct LineSearch<'a> {
    /// One for an open cell, and zero for a wall or the border.
    open: &'a [u8],
    distances: DistanceSlice<'a>,
    layout: Bordered,
    metric: Metric,
    queue: Buckets<Waiting>,
    /// A line that passes this distance stops and joins the queue, so that it cannot run far ahead.
    horizon: u64,
}

impl LineSearch<'_> {
    fn run(&mut self) {
        let longest_run = u64::from(Tuning::current().limits.longest_run) * STRAIGHT;
        let mut current = Vec::new();
        while self.queue.take_least(&mut current).is_some() {
            for Waiting { front, heading } in current.drain(..) {
                if self.distances.get(front.index) != front.distance {
                    continue; // A shorter line has crossed it since.
                }
                self.horizon = front.distance + longest_run;
                match heading {
                    Some(heading) if !heading.is_diagonal() => self.go_on_and_turn(front, heading),
                    Some(heading) => self.go_diagonally(front, heading),
                    None => {
                        let (straight, diagonal) = Moves::Octile.directions().split_at(4);
                        straight.iter().for_each(|&heading| self.go_straight(front, heading));
                        diagonal.iter().for_each(|&heading| self.go_diagonally(front, heading));
                    }
                }
            }
        }
    }

    /// Goes on ahead, and round each wall that ends here.
    #[inline(always)]
    fn go_on_and_turn(&mut self, here: Front, heading: Direction) {
        self.go_straight(here, heading);
        let ahead = self.layout.offset(heading);
        for side in heading.sides() {
            let aside = self.layout.offset(side);
            if self.is_open(here, aside) && !self.is_open(here, aside - ahead) {
                self.go_straight(here, side);
                self.go_diagonally(here, heading.and(side));
            }
        }
    }

    #[inline(always)]
    fn go_diagonally(&mut self, mut here: Front, heading: Direction) {
        let parts = heading.parts();
        let [vertical, horizontal] = parts.map(|part| self.layout.offset(part));
        while self.is_open(here, vertical)
            & self.is_open(here, horizontal)
            & self.is_open(here, vertical + horizontal)
        {
            here.index = here.index.wrapping_add_signed(vertical + horizontal);
            here.distance += DIAGONAL;
            if !self.distances.improve(here.index, here.distance) {
                return;
            }
            self.go_straight(here, parts[0]);
            self.go_straight(here, parts[1]);
            if here.distance > self.horizon {
                return self.enqueue(here, Some(heading));
            }
        }
    }

    #[inline(always)]
    fn go_straight(&mut self, mut here: Front, heading: Direction) {
        let [ahead, aside] = [heading, heading.sides()[0]].map(|way| self.layout.offset(way));
        let open = self.open;
        // A bit for each open cell to the left and the right.
        let sides_of = |index: usize| {
            open[index.wrapping_add_signed(aside)] << 1 | open[index.wrapping_sub_signed(aside)]
        };
        let mut sides = sides_of(here.index);
        loop {
            here.index = here.index.wrapping_add_signed(ahead);
            here.distance += STRAIGHT;
            if open[here.index] == 0 || !self.distances.improve(here.index, here.distance) {
                return;
            }
            let before = std::mem::replace(&mut sides, sides_of(here.index));
            let has_a_wall_ended = sides & !before != 0;
            if has_a_wall_ended || here.distance > self.horizon {
                return self.enqueue(here, Some(heading));
            }
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, front: Front, heading: Option<Direction>) {
        self.queue.push(front.distance >> self.metric.fraction_bits(), Waiting { front, heading });
    }

    #[inline(always)]
    fn is_open(&self, front: Front, offset: isize) -> bool {
        self.open[front.index.wrapping_add_signed(offset)] != 0
    }
}
