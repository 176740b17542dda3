//! From a shape, a size and a seed to an input, with the answer chosen on request.

use gridreach_core::{Cell, CellKind, Grid, Moves, Need, Size, Solver, Terrain};
use gridreach_parse::{Problem, statement};

use crate::{Input, Rng, Shape, choose, draw};

/// The answer that an input should have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `yes`, `Yes` or `gold`.
    Yes,
    /// `no`, `No` or `no gold`.
    No,
}

/// A request that no input meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// Rats were asked for in a rectangle.
    #[error("a rats maze is square")]
    NotSquare,
    /// The number of rats is out of range.
    #[error("an N by N maze holds from 1 to N*N rats")]
    RatCount,
    /// `No` was asked of one rat, or of one cell.
    #[error("the answer is always yes for a single rat, and so for a maze of one cell")]
    LoneRat,
    /// `Yes` was asked without room for a target.
    #[error("the answer can be yes only with a target, on a cell other than the start")]
    NoTarget,
    /// Several golds were asked for.
    #[error("a cave holds at most one gold")]
    GoldCount,
}

/// What to generate.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Request {
    problem: Problem,
    shape: Shape,
    size: Size,
    seed: u64,
    answer: Option<Answer>,
    count: Option<usize>,
}

impl Request {
    /// An input for `problem` with seed 1, and everything placed at random.
    pub const fn new(problem: Problem, shape: Shape, size: Size) -> Self {
        Self { problem, shape, size, seed: 1, answer: None, count: None }
    }

    /// The same seed gives the same input, in every release.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The answer that it should have. A few walls change where that demands it.
    pub fn answer(self, answer: impl Into<Option<Answer>>) -> Self {
        Self { answer: answer.into(), ..self }
    }

    /// How many rats (sharing cells if they must), or at most how many treasures or golds.
    /// The defaults are N rats, three treasures and one gold.
    pub fn count(self, count: impl Into<Option<usize>>) -> Self {
        Self { count: count.into(), ..self }
    }

    /// Makes the input.
    ///
    /// # Errors
    /// If no valid input meets the request.
    pub fn generate(&self) -> Result<Input, Impossible> {
        let wanted = self.targets_wanted()?;
        let rng = &mut Rng::new(self.seed);
        if statement(self.problem).blocked == CellKind::Hazard {
            return Ok(self.cave(wanted, rng));
        }
        let mut input = self.place_points(draw(self.shape, self.size, rng), wanted, rng);
        if self.all_must_meet() && self.count.is_some() {
            let cells: Vec<Cell> = input.points().collect();
            input.targets.resize_with(wanted, || rng.pick(&cells));
        }
        Ok(input)
    }

    fn targets_wanted(&self) -> Result<usize, Impossible> {
        let statement = statement(self.problem);
        if statement.square && self.size.rows() != self.size.cols() {
            return Err(Impossible::NotSquare);
        }
        if self.all_must_meet() {
            return match self.count.unwrap_or(self.size.rows()) {
                1 if self.answer == Some(Answer::No) => Err(Impossible::LoneRat),
                rats if (1..=self.size.area()).contains(&(rats as u64)) => Ok(rats - 1),
                _ => Err(Impossible::RatCount),
            };
        }
        let most = statement.max_targets.unwrap_or(usize::MAX);
        let wanted = self.count.unwrap_or(most.min(3));
        if wanted > most {
            return Err(Impossible::GoldCount);
        }
        if self.answer == Some(Answer::Yes) && (wanted == 0 || self.size.area() == 1) {
            return Err(Impossible::NoTarget);
        }
        Ok(wanted)
    }

    fn all_must_meet(&self) -> bool {
        statement(self.problem).need == Need::Together
    }

    /// Puts a start and up to `wanted` targets on different open cells.
    fn place_points(&self, mut maze: Grid, wanted: usize, rng: &mut Rng) -> Input {
        if maze.is_empty() {
            maze.insert(Cell { row: 0, col: 0 });
        }
        let problem = self.problem;
        let Some(answer) = self.answer else {
            let mut targets = choose(&maze, wanted.saturating_add(1), rng);
            return Input { problem, maze, start: targets.swap_remove(0), targets };
        };
        let Placement { start, mut region } = Placement::in_a_large_region(&maze, rng);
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
            // One stray rat, and last, is the hardest no to notice.
            Answer::No if self.all_must_meet() => {
                [choose(&region, wanted - 1, rng), choose(&outside, 1, rng)].concat()
            }
            Answer::No => choose(&outside, wanted, rng),
        };
        Input { problem, maze, start, targets }
    }

    /// A pit's warning would close a corridor one cell wide. So the shape is drawn at half size and
    /// spread over the even rows and columns, where the safe cells then join just as its open cells do.
    fn cave(&self, wanted: usize, rng: &mut Rng) -> Input {
        let half = Size::new(self.size.rows().div_ceil(2), self.size.cols().div_ceil(2))
            .expect("half a size is a size");
        let small = self.place_points(draw(self.shape, half, rng), wanted, rng);
        let maze = Grid::from_fn(self.size, |Cell { row, col }| {
            row % 2 == 1 || col % 2 == 1 || small.maze.contains(Cell { row: row / 2, col: col / 2 })
        });
        let spread = |cell: Cell| Cell { row: 2 * cell.row, col: 2 * cell.col };
        let start = spread(small.start);
        let mut targets: Vec<Cell> = small.targets.into_iter().map(spread).collect();
        if targets.is_empty() && self.answer == Some(Answer::Yes) {
            targets.extend(start.neighbours(Moves::Four, self.size).take(1));
        }
        Input { problem: self.problem, maze, start, targets }
    }
}

/// A start, and the cells joined to it.
struct Placement {
    start: Cell,
    region: Grid,
}

impl Placement {
    /// The best of a few tries, so that a noisy map is not asked about some tiny pocket.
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
