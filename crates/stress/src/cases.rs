//! The inputs that a program is tried on, in the order in which they are most telling.

use gridreach_generate::{
    Answer, Cell, Dice, Input, Maze, Problem, Request, Shape, Size, every_input, sizes_of_area,
};

use crate::Task;
use crate::task::{furthest, is_yes};

const TINY_AREA: usize = 4;
const RANDOM_CASES: usize = 900;
const NEAR_MISS_PAIRS: usize = 250;

/// A family of inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Every valid input of up to four cells, smallest first.
    Tiny,
    /// Random maps, half with each answer.
    Random,
    /// Pairs of a yes and a no that differ by one wall.
    NearMiss,
    /// Maps at the full size, of shapes that break slow or recursive programs.
    FullSize,
    /// Rats that share a cell. The statement allows that, but shows no example of it.
    SharedCells,
}

/// An input with a telling name.
#[derive(Clone, Debug)]
pub struct Case {
    /// A few words joined by hyphens.
    pub name: String,
    /// The input, which is valid under the statement.
    pub input: Input,
}

impl Kind {
    /// Every kind, in the order tried.
    pub const ALL: [Self; 5] =
        [Self::Tiny, Self::Random, Self::NearMiss, Self::FullSize, Self::SharedCells];

    /// A word for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tiny => "tiny",
            Self::Random => "random",
            Self::NearMiss => "one-wall-apart",
            Self::FullSize => "full-size",
            Self::SharedCells => "shared-cells",
        }
    }

    /// The cases of this kind. The same seed gives the same ones.
    pub fn cases(self, task: &Task, seed: u64) -> Vec<Case> {
        let dice = &mut Dice::new(seed ^ (self as u64) << 56);
        let inputs = match self {
            Self::Tiny => tiny(task).collect(),
            Self::Random => (0..RANDOM_CASES).map(|index| random(task, index, dice)).collect(),
            Self::NearMiss => (0..NEAR_MISS_PAIRS)
                .filter_map(|index| near_miss(task, index, dice))
                .flatten()
                .collect(),
            Self::FullSize => return full_size(task, dice),
            Self::SharedCells => shared_cells(task, dice),
        };
        inputs.into_iter().map(|input: Input| Case { name: self.name().into(), input }).collect()
    }
}

fn tiny(task: &Task) -> impl Iterator<Item = Input> {
    let sizes = (1..=TINY_AREA)
        .flat_map(sizes_of_area)
        .filter(|size| size.rows.max(size.cols) <= task.max_side);
    sizes.flat_map(|size| every_input(task.problem, size))
}

/// The maps grow with `index`, and every second one is a yes where the size allows.
fn random(task: &Task, index: usize, dice: &mut Dice) -> Input {
    let longest = (4 + index / 12).min(if index % 16 < 14 { 12 } else { 40 });
    let mut attempt = || {
        let rows = (1 + dice.below(longest)).max(1 + dice.below(longest)).min(task.max_side);
        let cols = if task.problem == Problem::Rats {
            rows
        } else {
            (1 + dice.below(longest)).min(task.max_side)
        };
        let (density, most) = match task.problem {
            Problem::Gold => (dice.pick(&[0.8, 0.88, 0.94]), 1),
            Problem::Treasure | Problem::Rats => (dice.pick(&[0.55, 0.65, 0.8]), 5),
        };
        let mut maze = Maze::noise(Size { rows, cols }, density, dice);
        maze.open(Cell { row: dice.below(rows), col: dice.below(cols) });
        let mut targets = maze.choose(2 + dice.below(most), dice);
        Input { problem: task.problem, maze, start: targets.swap_remove(0), targets }
    };
    let wanted = index.is_multiple_of(2);
    (0..50).map(|_| attempt()).find(|input| is_yes(input) == wanted).unwrap_or_else(attempt)
}

/// Closes cells of a yes until it is a no, and gives the maps before and after the last.
fn near_miss(task: &Task, index: usize, dice: &mut Dice) -> Option<[Input; 2]> {
    let mut yes = random(task, 16 * (index / 8), dice);
    for cell in yes.maze.choose(usize::MAX, dice) {
        if yes.points().all(|point| point != cell) {
            let mut closed = yes.clone();
            closed.maze.close(cell);
            if !is_yes(&closed) {
                return Some([yes, closed]);
            }
            yes = closed;
        }
    }
    None
}

fn full_size(task: &Task, dice: &mut Dice) -> Vec<Case> {
    let (problem, side) = (task.problem, task.max_side);
    let mut cases = Vec::new();
    let mut add = |name: String, input: Option<Input>| {
        cases.extend(input.filter(Input::is_valid).map(|input| Case { name, input }))
    };
    let mut make = |name: &str, size, answer| {
        let shape = Shape::named(name).expect("a known shape");
        Request { problem, shape, size, seed: dice.seed(), answer: Some(answer), count: None }
            .generate()
            .ok()
    };
    let square = Size::square(side);

    // From the first corner, a search runs longest and deepest when it finds nothing, or finds it last.
    for name in ["open", "snake", "comb", "spiral", "snake-down", "maze"] {
        let cornered = make(name, square, Answer::Yes).map(|input| Input {
            start: Cell { row: 0, col: 0 },
            targets: Vec::new(),
            ..input
        });
        let Some(cornered) = cornered else { continue };
        let end = furthest(&cornered);
        if problem == Problem::Rats {
            add(format!("{name}-rats-everywhere"), Some(crowded(&cornered)));
        } else {
            add(format!("{name}-without-target"), Some(cornered.clone()));
        }
        add(
            format!("{name}-far-end"),
            Some(Input { targets: vec![end], ..cornered }).filter(|input| input.start != end),
        );
    }
    if problem == Problem::Rats {
        add(
            "open-rats-everywhere-one-sealed".into(),
            make("open", square, Answer::No).as_ref().map(crowded),
        );
    } else {
        let short = side.div_ceil(5);
        for (name, rows, cols) in [
            ("wide", short, side),
            ("tall", side, short),
            ("one-row", 1, side),
            ("one-column", side, 1),
        ] {
            for answer in [Answer::Yes, Answer::No] {
                add(
                    name.into(),
                    make(
                        if rows.min(cols) > 1 { "noise" } else { "open" },
                        Size { rows, cols },
                        answer,
                    ),
                );
            }
        }
    }
    for shape in Shape::ALL {
        for answer in [Answer::No, Answer::Yes] {
            add(shape.name().into(), make(shape.name(), square, answer));
        }
    }
    cases
}

/// `input` with a rat on every open cell.
fn crowded(input: &Input) -> Input {
    let others =
        input.size().cells().filter(|&cell| input.maze.is_open(cell) && cell != input.start);
    Input { targets: others.collect(), ..input.clone() }
}

fn shared_cells(task: &Task, dice: &mut Dice) -> Vec<Input> {
    if task.problem != Problem::Rats {
        return Vec::new();
    }
    let small: Vec<Input> =
        tiny(task).step_by(3).chain((0..40).map(|index| random(task, index, dice))).collect();
    let mut inputs: Vec<Input> = small
        .into_iter()
        .map(|mut input| {
            input.targets.push(dice.pick(&input.points().collect::<Vec<_>>()));
            input
        })
        .filter(Input::is_valid)
        .collect();
    let (shape, size) = (Shape::named("comb").expect("a known shape"), Size::square(task.max_side));
    let request = |answer| Request {
        problem: task.problem,
        shape,
        size,
        seed: dice.seed(),
        answer,
        count: Some(size.area()),
    };
    inputs.extend(
        [Some(Answer::Yes), Some(Answer::No)]
            .map(request)
            .iter()
            .filter_map(|request| request.generate().ok()),
    );
    inputs
}
