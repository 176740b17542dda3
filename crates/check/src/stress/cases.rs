//! The inputs that a program is tried on, in the order in which they are most telling.

use std::fmt;

use gridreach_core::{Cell, CellKind, Grid, Size};
use gridreach_generate::{
    Answer, Input, Request, Rng, Shape, choose, every_input, noise, sizes_of_area,
};

use super::task::is_yes;
use super::{Sample, Task, full_size};
use crate::inputs::sized;

const TINY_AREA: usize = 4;
const RANDOM_CASES: usize = 900;
const NEAR_MISS_PAIRS: usize = 250;

/// Widths at which a solver that packs cells into bytes, words or vectors meets a border.
const BORDER_WIDTHS: [usize; 15] = [7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129];

/// A family of inputs. Its number is part of its seed, so a new one comes last.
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
    /// Each shape at widths around the powers of two.
    WordBorders,
}

/// An input with a telling name.
#[derive(Clone, Debug)]
pub struct Case<I = Input> {
    /// A few words joined by hyphens.
    pub name: String,
    /// The input, which is valid under the statement.
    pub input: I,
}

/// A case that is yet to be made.
pub struct Planned<I = Input> {
    /// A few words joined by hyphens.
    pub name: String,
    /// The size of its map.
    pub size: Size,
    make: Box<dyn Fn() -> Option<I> + Send + Sync>,
}

impl<I: Sample> Planned<I> {
    pub(crate) fn later(
        name: String,
        size: Size,
        make: impl Fn() -> Option<I> + Send + Sync + 'static,
    ) -> Self {
        Self { name, size, make: Box::new(make) }
    }

    pub(super) fn ready(kind: Kind, input: I) -> Self {
        Self::later(kind.name().into(), input.maze().size(), move || Some(input.clone()))
    }

    /// The case, unless its size allows none.
    pub fn make(&self) -> Option<Case<I>> {
        Some(Case { name: self.name.clone(), input: (self.make)()? })
    }
}

impl<I> fmt::Debug for Planned<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.name, self.size)
    }
}

impl Kind {
    /// Every kind, in the order tried.
    pub const ALL: [Self; 6] = [
        Self::Tiny,
        Self::Random,
        Self::NearMiss,
        Self::WordBorders,
        Self::FullSize,
        Self::SharedCells,
    ];

    /// A word for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tiny => "tiny",
            Self::Random => "random",
            Self::NearMiss => "one-wall-apart",
            Self::WordBorders => "word-borders",
            Self::FullSize => "full-size",
            Self::SharedCells => "shared-cells",
        }
    }

    /// The cases of this kind. The same seed gives the same ones.
    pub fn cases(self, task: &Task, seed: u64) -> Vec<Case> {
        self.plan(task, seed).iter().filter_map(Planned::make).collect()
    }

    /// [`Self::cases`], with the large ones not yet made.
    pub fn plan(self, task: &Task, seed: u64) -> Vec<Planned> {
        let rng = &mut Rng::new(seed ^ (self as u64) << 56);
        let inputs: Vec<Input> = match self {
            Self::Tiny => tiny(task).collect(),
            Self::Random => (0..RANDOM_CASES).map(|index| random(task, index, rng)).collect(),
            Self::NearMiss => (0..NEAR_MISS_PAIRS)
                .filter_map(|index| near_miss(task, index, rng))
                .flatten()
                .collect(),
            Self::WordBorders => word_borders(task, rng),
            Self::FullSize => return full_size::plan(task, rng),
            Self::SharedCells => return shared_cells(task, rng),
        };
        inputs.into_iter().map(|input| Planned::ready(self, input)).collect()
    }
}

fn tiny(task: &Task) -> impl Iterator<Item = Input> {
    let sizes = (1..=TINY_AREA)
        .flat_map(sizes_of_area)
        .filter(|size| size.rows().max(size.cols()) <= task.max_side);
    sizes.flat_map(|size| every_input(task.problem, size))
}

/// The maps grow with `index`, and every second one is a yes where the size allows.
fn random(task: &Task, index: usize, rng: &mut Rng) -> Input {
    let longest = (4 + index / 12).min(if index % 16 < 14 { 12 } else { 40 });
    let mut attempt = || {
        let rows = (1 + rng.below(longest)).max(1 + rng.below(longest)).min(task.max_side);
        let cols = if task.statement().square {
            rows
        } else {
            (1 + rng.below(longest)).min(task.max_side)
        };
        let has_pits = task.statement().blocked == CellKind::Hazard;
        let density = rng.pick(if has_pits { &[0.8, 0.88, 0.94] } else { &[0.55, 0.65, 0.8] });
        let most = task.statement().max_targets.unwrap_or(5);
        let mut maze = noise(sized(rows, cols), density, rng);
        maze.insert(Cell { row: rng.below(rows), col: rng.below(cols) });
        let mut targets = choose(&maze, 2 + rng.below(most), rng);
        Input::new(task.problem, maze, targets.swap_remove(0), targets)
    };
    let wanted = index.is_multiple_of(2);
    (0..50).map(|_| attempt()).find(|input| is_yes(input) == wanted).unwrap_or_else(attempt)
}

/// Closes cells of a yes until it is a no, and gives the maps before and after the last.
fn near_miss(task: &Task, index: usize, rng: &mut Rng) -> Option<[Input; 2]> {
    let mut yes = random(task, 16 * (index / 8), rng);
    for cell in choose(&yes.maze, usize::MAX, rng) {
        if yes.points().all(|point| point != cell) {
            let mut closed = yes.clone();
            closed.maze.remove(cell);
            if !is_yes(&closed) {
                return Some([yes, closed]);
            }
            yes = closed;
        }
    }
    None
}

fn word_borders(task: &Task, rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for cols in BORDER_WIDTHS.into_iter().filter(|&cols| cols <= task.max_side) {
        let rows = if task.statement().square { cols } else { 2 + rng.below(6) };
        for answer in [Answer::Yes, Answer::No] {
            let request = Request::new(task.problem, rng.pick(Shape::ALL), sized(rows, cols));
            inputs.extend(request.seed(rng.seed()).answer(answer).generate());
        }
        inputs.extend(row_ends(task, sized(rows, cols)));
    }
    inputs
}

/// A walk along the whole first row; and one that only a wrap to the next row would complete.
fn row_ends(task: &Task, size: Size) -> [Input; 2] {
    let (first, last) = (Cell::new(0, 0), Cell::new(0, size.cols() - 1));
    let split = Grid::from_fn(size, |cell| cell.col != size.cols() / 2);
    [
        Input::new(task.problem, Grid::full(size), first, vec![last]),
        Input::new(task.problem, split, last, vec![Cell::new(1, 0)]),
    ]
}

fn shared_cells(task: &Task, rng: &mut Rng) -> Vec<Planned> {
    if !task.all_must_meet() {
        return Vec::new();
    }
    let small: Vec<Input> =
        tiny(task).step_by(3).chain((0..40).map(|index| random(task, index, rng))).collect();
    let mut inputs: Vec<Planned> = small
        .into_iter()
        .map(|mut input| {
            input.targets.push(rng.pick(&input.points().collect::<Vec<_>>()));
            input
        })
        .filter(Input::is_valid)
        .map(|input| Planned::ready(Kind::SharedCells, input))
        .collect();
    let side = task.max_side;
    let crowd = Request::new(task.problem, Shape::COMB, sized(side, side)).count(side * side);
    for answer in [Answer::Yes, Answer::No] {
        let request = crowd.seed(rng.seed()).answer(answer);
        inputs.push(Planned::later(
            Kind::SharedCells.name().into(),
            sized(side, side),
            move || request.generate().ok(),
        ));
    }
    inputs
}
