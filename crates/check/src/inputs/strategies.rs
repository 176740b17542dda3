//! Random inputs that have both answers, touch word borders, and shrink to small valid maps.

use gridreach_core::{Cell, CellKind, Size};
use gridreach_generate::{Answer, Input, Request, Rng, Shape, noise};
use gridreach_parse::Problem;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop, prop_oneof};
use proptest::sample::{Index, select};

use super::sized;

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![2 => 1..4_usize, 4 => 4..11_usize, 2 => 62..67_usize, 1 => 126..131_usize, 1 => 348..353_usize]
}

/// A size with one side tiny or near 64, 128 or 350, and the other under 20; in either order.
pub fn any_size() -> impl Strategy<Value = Size> {
    (side(), prop_oneof![1 => Just(1), 5 => 2..20_usize], 0..4).prop_map(|(long, short, turn)| {
        match turn {
            0..3 => sized(short, long),
            _ => sized(long, short),
        }
    })
}

fn size_for(problem: Problem) -> BoxedStrategy<Size> {
    let squares = |sides: BoxedStrategy<usize>| sides.prop_map(|side| sized(side, side)).boxed();
    let usual = if problem.statement().square {
        squares(prop_oneof![30 => 1..12_usize, 3 => 62..67_usize, 1 => 127..130_usize].boxed())
    } else {
        any_size().boxed()
    };
    prop_oneof![50 => usual, 1 => Just(sized(350, 350))].boxed()
}

/// Inputs in any of the generator's shapes, built to have the answer yes or the answer no.
pub fn shaped(problem: Problem) -> impl Strategy<Value = Input> {
    let answer = select(vec![Answer::Yes, Answer::No]);
    (size_for(problem), select(Shape::ALL), answer, any::<u64>()).prop_filter_map(
        "no input has that answer",
        move |(size, shape, answer, seed)| {
            Request::new(problem, shape, size).seed(seed).answer(answer).generate().ok()
        },
    )
}

/// Noise around the density at which regions first span the map. Targets lie near the start, so
/// that neither answer is rare.
pub fn noisy(problem: Problem) -> impl Strategy<Value = Input> {
    let offsets = prop::collection::vec((0..7_usize, 0..7_usize), 1..3);
    (size_for(problem), 0.5..0.72, any::<u64>(), any::<[Index; 2]>(), offsets).prop_map(
        move |(size, density, seed, [row, col], offsets)| {
            // A pit also stops a walk at its four neighbours, so a map needs fewer pits than walls.
            let density = if problem.statement().blocked == CellKind::Hazard {
                1.0 - (1.0 - density) / 3.0
            } else {
                density
            };
            let mut maze = noise(size, density, &mut Rng::new(seed));
            let start = Cell { row: row.index(size.rows()), col: col.index(size.cols()) };
            let near = |(down, right)| Cell {
                row: (start.row + down) % size.rows(),
                col: (start.col + right) % size.cols(),
            };
            let mut targets: Vec<_> =
                offsets.into_iter().map(near).filter(|&target| target != start).collect();
            targets.truncate(problem.statement().max_targets.unwrap_or(2));
            targets.iter().chain([&start]).for_each(|&cell| maze.insert(cell));
            Input::new(problem, maze, start, targets)
        },
    )
}

/// Valid inputs for `problem`: noise and every shape, with both answers, at sides around the word
/// borders, and one in fifty at 350×350. They shrink to small maps.
pub fn input_strategy(problem: Problem) -> impl Strategy<Value = Input> {
    prop_oneof![noisy(problem), shaped(problem)]
}
