//! From a shape, a size and a seed to an input, with the answer chosen on request.

use crate::{Cell, Dice, Input, Maze, Problem, Shape, Size};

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
pub struct Request {
    /// The problem.
    pub problem: Problem,
    /// The kind of maze. A few walls change where the answer demands it.
    pub shape: Shape,
    /// The size of the map.
    pub size: Size,
    /// The same seed gives the same input.
    pub seed: u64,
    /// Without an answer, everything is placed at random.
    pub answer: Option<Answer>,
    /// How many rats (sharing cells if they must), or at most how many treasures or golds.
    /// The defaults are N rats, three treasures and one gold.
    pub count: Option<usize>,
}

impl Request {
    /// Makes the input.
    ///
    /// # Errors
    /// If no valid input meets the request.
    pub fn generate(&self) -> Result<Input, Impossible> {
        let wanted = self.targets_wanted()?;
        let dice = &mut Dice::new(self.seed);
        if self.problem == Problem::Gold {
            return Ok(self.cave(wanted, dice));
        }
        let mut input = self.furnish(self.shape.draw(self.size, dice), wanted, dice);
        if self.problem == Problem::Rats && self.count.is_some() {
            let cells: Vec<Cell> = input.points().collect();
            input.targets.resize_with(wanted, || dice.pick(&cells));
        }
        Ok(input)
    }

    fn targets_wanted(&self) -> Result<usize, Impossible> {
        let Size { rows, cols } = self.size;
        let wanted = match self.problem {
            Problem::Treasure => self.count.unwrap_or(3),
            Problem::Gold if self.count > Some(1) => return Err(Impossible::GoldCount),
            Problem::Gold => self.count.unwrap_or(1),
            Problem::Rats if rows != cols => return Err(Impossible::NotSquare),
            Problem::Rats => match self.count.unwrap_or(rows) {
                1 if self.answer == Some(Answer::No) => return Err(Impossible::LoneRat),
                rats if (1..=rows * cols).contains(&rats) => return Ok(rats - 1),
                _ => return Err(Impossible::RatCount),
            },
        };
        if self.answer == Some(Answer::Yes) && (wanted == 0 || self.size.area() == 1) {
            return Err(Impossible::NoTarget);
        }
        Ok(wanted)
    }

    /// Puts a start and up to `wanted` targets on different open cells.
    fn furnish(&self, mut maze: Maze, wanted: usize, dice: &mut Dice) -> Input {
        if maze.count() == 0 {
            maze.open(Cell { row: 0, col: 0 });
        }
        let problem = self.problem;
        let Some(answer) = self.answer else {
            let mut targets = maze.choose(wanted.saturating_add(1), dice);
            return Input { problem, maze, start: targets.swap_remove(0), targets };
        };
        let Home { start, mut region } = Home::roomy(&maze, dice);
        if answer == Answer::Yes && wanted > 0 && region.count() == 1 {
            maze.size().around(start).take(1).for_each(|cell| maze.open(cell));
            region = maze.region_of(start);
        }
        if answer == Answer::No && wanted > 0 && region == maze {
            seal_far_corner(&mut maze, start);
            region = maze.region_of(start);
        }
        let outside = maze.without(&region);
        region.close(start);
        let targets = match (answer, problem) {
            (Answer::Yes, _) => region.choose(wanted, dice),
            (Answer::No, Problem::Treasure | Problem::Gold) => outside.choose(wanted, dice),
            // One stray rat, and last, is the hardest no to notice.
            (Answer::No, Problem::Rats) => {
                [region.choose(wanted - 1, dice), outside.choose(1, dice)].concat()
            }
        };
        Input { problem, maze, start, targets }
    }

    /// A pit's warning would close a corridor one cell wide. So the shape is drawn at half size and
    /// spread over the even rows and columns, where the safe cells then join just as its open cells do.
    fn cave(&self, wanted: usize, dice: &mut Dice) -> Input {
        let half = Size { rows: self.size.rows.div_ceil(2), cols: self.size.cols.div_ceil(2) };
        let small = self.furnish(self.shape.draw(half, dice), wanted, dice);
        let maze = Maze::from_fn(self.size, |Cell { row, col }| {
            row % 2 == 1 || col % 2 == 1 || small.maze.is_open(Cell { row: row / 2, col: col / 2 })
        });
        let spread = |cell: Cell| Cell { row: 2 * cell.row, col: 2 * cell.col };
        let start = spread(small.start);
        let mut targets: Vec<Cell> = small.targets.into_iter().map(spread).collect();
        if targets.is_empty() && self.answer == Some(Answer::Yes) {
            targets.extend(self.size.around(start).take(1));
        }
        Input { problem: self.problem, maze, start, targets }
    }
}

/// A start, and the cells joined to it.
struct Home {
    start: Cell,
    region: Maze,
}

impl Home {
    /// The best of a few tries, so that a noisy map is not asked about some tiny pocket.
    fn roomy(maze: &Maze, dice: &mut Dice) -> Self {
        let mut homes = maze
            .choose(8, dice)
            .into_iter()
            .map(|start| Self { start, region: maze.region_of(start) });
        let mut best = homes.next().expect("the maze has an open cell");
        while 2 * best.region.count() < maze.count()
            && let Some(other) = homes.next()
        {
            if other.region.count() > best.region.count() {
                best = other;
            }
        }
        best
    }
}

/// Makes the corner furthest from `start` a region of its own, unless it is next to `start`.
fn seal_far_corner(maze: &mut Maze, start: Cell) {
    let size = maze.size();
    let far = |at: usize, length: usize| if 2 * at < length { length - 1 } else { 0 };
    let corner = Cell { row: far(start.row, size.rows), col: far(start.col, size.cols) };
    if corner.row.abs_diff(start.row) + corner.col.abs_diff(start.col) >= 2 {
        maze.open(corner);
        size.around(corner).for_each(|cell| maze.close(cell));
    }
}
