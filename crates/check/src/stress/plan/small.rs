//! The small cases of the three problems.

use gridreach_core::{Cell, CellKind, Grid, Size};
use gridreach_generate::{
    Answer, Input, Request, Rng, Shape, choose, every_input, noise, sizes_of_area,
};

use super::{CaseKind, Planned};
use crate::inputs::sized;
use crate::stress::Check;
use crate::stress::check::is_yes;

const TINY_AREA: usize = 4;
const RANDOM_CASES: usize = 900;
const NEAR_MISS_PAIRS: usize = 250;

/// Widths at which a solver that packs cells into bytes, words or vectors meets a border.
const BORDER_WIDTHS: [usize; 15] = [7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129];

pub(super) fn tiny(check: &Check) -> impl Iterator<Item = Input> {
    let sizes = (1..=TINY_AREA)
        .flat_map(sizes_of_area)
        .filter(|size| size.rows().max(size.cols()) <= check.max_side);
    sizes.flat_map(|size| every_input(check.problem, size))
}

pub(super) fn random_maps(check: &Check, rng: &mut Rng) -> Vec<Input> {
    (0..RANDOM_CASES).map(|index| random(check, index, rng)).collect()
}

pub(super) fn near_misses(check: &Check, rng: &mut Rng) -> Vec<Input> {
    (0..NEAR_MISS_PAIRS).filter_map(|index| near_miss(check, index, rng)).flatten().collect()
}

/// The random case numbered `index`. The maps grow with `index`, and the answer is yes for an even
/// one and no for an odd one, if 50 attempts can find such a map.
fn random(check: &Check, index: usize, rng: &mut Rng) -> Input {
    let longest = (4 + index / 12).min(if index % 16 < 14 { 12 } else { 40 });
    let mut attempt = || {
        let rows = (1 + rng.below(longest)).max(1 + rng.below(longest)).min(check.max_side);
        let cols = if check.statement().square {
            rows
        } else {
            (1 + rng.below(longest)).min(check.max_side)
        };
        let has_pits = check.statement().blocked == CellKind::Hazard;
        let density = rng.pick(if has_pits { &[0.8, 0.88, 0.94] } else { &[0.55, 0.65, 0.8] });
        let most = check.statement().max_targets.unwrap_or(5);
        let mut maze = noise(sized(rows, cols), density, rng);
        maze.insert(Cell { row: rng.below(rows), col: rng.below(cols) });
        let mut targets = choose(&maze, 2 + rng.below(most), rng);
        Input::new(check.problem, maze, targets.swap_remove(0), targets)
    };
    let wanted = index.is_multiple_of(2);
    (0..50).map(|_| attempt()).find(|input| is_yes(input) == wanted).unwrap_or_else(attempt)
}

/// Adds walls to a map whose answer is yes until it is no, and gives the maps just before and just
/// after the last wall.
fn near_miss(check: &Check, index: usize, rng: &mut Rng) -> Option<[Input; 2]> {
    let mut yes = random(check, 16 * (index / 8), rng);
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

pub(super) fn word_borders(check: &Check, rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for cols in BORDER_WIDTHS.into_iter().filter(|&cols| cols <= check.max_side) {
        let rows = if check.statement().square { cols } else { 2 + rng.below(6) };
        for answer in [Answer::Yes, Answer::No] {
            let request = Request::new(check.problem, rng.pick(Shape::ALL), sized(rows, cols));
            inputs.extend(request.seed(rng.seed()).answer(answer).generate());
        }
        inputs.extend(row_ends(check, sized(rows, cols)));
    }
    inputs
}

/// Two inputs: one crosses the whole first row, and the other is split by a wall that a search gets
/// past only if it wraps from the end of a row to the start of the next.
fn row_ends(check: &Check, size: Size) -> [Input; 2] {
    let (first, last) = (Cell::new(0, 0), Cell::new(0, size.cols() - 1));
    let split = Grid::from_fn(size, |cell| cell.col != size.cols() / 2);
    [
        Input::new(check.problem, Grid::full(size), first, vec![last]),
        Input::new(check.problem, split, last, vec![Cell::new(1, 0)]),
    ]
}

pub(super) fn shared_cells(check: &Check, rng: &mut Rng) -> Vec<Planned> {
    if !check.all_must_meet() {
        return Vec::new();
    }
    let small: Vec<Input> =
        tiny(check).step_by(3).chain((0..40).map(|index| random(check, index, rng))).collect();
    let mut inputs: Vec<Planned> = small
        .into_iter()
        .map(|mut input| {
            input.targets.push(rng.pick(&input.points().collect::<Vec<_>>()));
            input
        })
        .filter(Input::is_valid)
        .map(|input| Planned::ready(CaseKind::SharedCells, input))
        .collect();
    let side = check.max_side;
    let crowd = Request::new(check.problem, Shape::COMB, sized(side, side)).count(side * side);
    for answer in [Answer::Yes, Answer::No] {
        let request = crowd.seed(rng.seed()).answer(answer);
        inputs.push(Planned::later(CaseKind::SharedCells.name(), sized(side, side), move || {
            request.generate().ok()
        }));
    }
    inputs
}
