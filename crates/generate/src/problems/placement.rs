//! Putting the start and the targets on a maze, so that the answer is the one asked for.

use gridreach_core::{Cell, Grid, Moves, Solver, Terrain};
use gridreach_parse::Problem;

use crate::{Answer, Impossible, Input, Request, Rng, choose};

impl Request {
    /// Fails if the answer must be yes, but `targets` is zero or the map has room only for the
    /// start.
    pub(super) fn expect_room_for(&self, targets: usize) -> Result<(), Impossible> {
        if self.answer == Some(Answer::Yes) && (targets == 0 || self.size.area() == 1) {
            return Err(Impossible::NoTarget);
        }
        Ok(())
    }

    /// Puts a start and up to `wanted` targets on different open cells.
    pub(super) fn place_points(&self, mut maze: Grid, wanted: usize, rng: &mut Rng) -> Input {
        if maze.is_empty() {
            maze.insert(Cell { row: 0, col: 0 });
        }
        let problem = self.problem;
        let Some(answer) = self.answer else {
            let mut targets = choose(&maze, wanted.saturating_add(1), rng);
            return Input { problem, maze, start: targets.swap_remove(0), targets };
        };
        let Placement { start, mut region } = Placement::in_a_large_region(&maze, rng);
        // A yes needs a second cell in the start's region, and a no needs a cell outside it.
        if answer == Answer::Yes && wanted > 0 && region.count() == 1 {
            start.neighbours(Moves::Four, maze.size()).take(1).for_each(|cell| maze.insert(cell));
            region = region_of(&maze, start);
        }
        if answer == Answer::No && wanted > 0 && region == maze {
            seal_far_corner(&mut maze, start);
            region = region_of(&maze, start);
        }
        let outside = maze.clone().difference(&region);
        region.remove(start);
        let targets = match answer {
            Answer::Yes => choose(&region, wanted, rng),
            // The hardest no to notice has a single rat cut off, and lists it last.
            Answer::No if problem == Problem::Rats => {
                [choose(&region, wanted - 1, rng), choose(&outside, 1, rng)].concat()
            }
            Answer::No => choose(&outside, wanted, rng),
        };
        Input { problem, maze, start, targets }
    }
}

/// A start, and the region that can be reached from it.
struct Placement {
    start: Cell,
    region: Grid,
}

impl Placement {
    /// Tries up to eight random starts and keeps the one with the largest region, so that on a
    /// noisy map the start is seldom in a tiny pocket. Stops early at a region with half the open
    /// cells.
    fn in_a_large_region(maze: &Grid, rng: &mut Rng) -> Self {
        let mut tries = choose(maze, 8, rng)
            .into_iter()
            .map(|start| Self { start, region: region_of(maze, start) });
        let mut best = tries.next().expect("the maze has an open cell");
        while 2 * best.region.count() < maze.count()
            && let Some(other) = tries.next()
        {
            if other.region.count() > best.region.count() {
                best = other;
            }
        }
        best
    }
}

fn region_of(maze: &Grid, start: Cell) -> Grid {
    Terrain::new(maze.clone()).reached(&[start], Solver::Flood)
}

/// Makes the corner furthest from `start` a region of its own, unless it is next to `start`.
fn seal_far_corner(maze: &mut Grid, start: Cell) {
    let size = maze.size();
    let far = |at: usize, length: usize| if 2 * at < length { length - 1 } else { 0 };
    let corner = Cell { row: far(start.row, size.rows()), col: far(start.col, size.cols()) };
    if corner.row.abs_diff(start.row) + corner.col.abs_diff(start.col) >= 2 {
        maze.insert(corner);
        corner.neighbours(Moves::Four, size).for_each(|cell| maze.remove(cell));
    }
}
