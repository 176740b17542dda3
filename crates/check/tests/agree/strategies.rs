//! Random inputs that have both answers, touch word borders, and shrink to small valid maps.

use gridreach::{Cell, Moves, Solver};
use gridreach_check::{Scene, reader_of};
use gridreach_generate::{
    self as generate, Answer, Dice, Input, Maze, Problem, Request, Shape, Size, Spacing,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// The same cases on every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` says otherwise.
pub(crate) fn config(cases: u32) -> Config {
    let fixed = Config {
        cases,
        rng_seed: RngSeed::Fixed(350),
        failure_persistence: None,
        ..Config::default()
    };
    proptest::test_runner::contextualize_config(fixed)
}

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![2 => 1..4_usize, 4 => 4..11_usize, 2 => 62..67_usize, 1 => 126..131_usize, 1 => 348..353_usize]
}

/// One side around a border, and the other short; in either order.
pub(crate) fn size() -> impl Strategy<Value = Size> {
    (side(), prop_oneof![1 => Just(1), 5 => 2..20_usize], 0..4).prop_map(|(long, short, turn)| {
        match turn {
            0..3 => Size { rows: short, cols: long },
            _ => Size { rows: long, cols: short },
        }
    })
}

fn size_for(problem: Problem) -> BoxedStrategy<Size> {
    match problem {
        Problem::Rats => prop_oneof![30 => 1..12_usize, 3 => 62..67_usize, 1 => 127..130_usize]
            .prop_map(Size::square)
            .boxed(),
        _ => size().boxed(),
    }
}

/// Each generator shape, with the answer chosen.
pub(crate) fn shaped(problem: Problem) -> impl Strategy<Value = Input> {
    let answer = select(vec![Answer::Yes, Answer::No]);
    (size_for(problem), select(Shape::ALL), answer, any::<u64>()).prop_filter_map(
        "no input has that answer",
        move |(size, shape, answer, seed)| {
            Request { problem, shape, size, seed, answer: Some(answer), count: None }
                .generate()
                .ok()
        },
    )
}

/// Noise around the density at which regions first span the map. Targets lie near the start, so
/// that neither answer is rare.
pub(crate) fn noisy(problem: Problem) -> impl Strategy<Value = Input> {
    let offsets = prop::collection::vec((0..7_usize, 0..7_usize), 1..3);
    (size_for(problem), 0.5..0.72, any::<u64>(), any::<[Index; 2]>(), offsets).prop_map(
        move |(size, density, seed, [row, col], offsets)| {
            // A pit closes its four neighbours as well.
            let density =
                if problem == Problem::Gold { 1.0 - (1.0 - density) / 3.0 } else { density };
            let mut maze = Maze::noise(size, density, &mut Dice::new(seed));
            let start = generate::Cell { row: row.index(size.rows), col: col.index(size.cols) };
            let near = |(down, right)| generate::Cell {
                row: (start.row + down) % size.rows,
                col: (start.col + right) % size.cols,
            };
            let mut targets: Vec<_> =
                offsets.into_iter().map(near).filter(|&target| target != start).collect();
            targets.truncate(if problem == Problem::Gold { 1 } else { 2 });
            targets.iter().chain([&start]).for_each(|&cell| maze.open(cell));
            Input { problem, maze, start, targets }
        },
    )
}

pub(crate) fn input_for(problem: Problem) -> impl Strategy<Value = Input> {
    prop_oneof![noisy(problem), shaped(problem)]
}

pub(crate) fn input() -> impl Strategy<Value = Input> {
    select(Problem::ALL).prop_flat_map(input_for)
}

/// A map of one of `sizes` with any moves, hazards and clearance.
pub(crate) fn scene(sizes: impl Strategy<Value = Size>) -> impl Strategy<Value = Scene> {
    let cells = |count| prop::collection::vec(any::<[Index; 2]>(), count);
    let hazards = prop_oneof![cells(0..1), cells(1..6)];
    let clearance = prop_oneof![4 => Just(0.0), 1 => select(vec![0.5, 1.0, 1.5, 2.0, 2.25, 3.0])];
    let maze = (sizes, prop::option::of(select(Shape::ALL)), 0.3..1.0, any::<u64>()).prop_map(
        |(size, shape, density, seed)| match shape {
            Some(shape) if seed % 2 == 0 => shape.draw(size, &mut Dice::new(seed)),
            _ => Maze::noise(size, density, &mut Dice::new(seed)),
        },
    );
    (maze, select(vec![Moves::Four, Moves::Eight]), clearance, hazards, cells(1..3), cells(0..11))
        .prop_map(|(maze, moves, clearance, hazards, starts, targets)| {
            let size = maze.size();
            let place =
                |[row, col]: &[Index; 2]| Cell::new(row.index(size.rows), col.index(size.cols));
            let [hazards, starts, targets] =
                [hazards, starts, targets].map(|cells| cells.iter().map(place).collect());
            // The reference's clearance is quadratic.
            Scene {
                maze,
                hazards,
                moves,
                clearance: if size.area() < 1500 { clearance } else { 0.0 },
                starts,
                targets,
            }
        })
}

pub(crate) fn answer(input: &Input) -> bool {
    let parsed = reader_of(input.problem).read(input.text(Spacing::Spaced).as_bytes()).unwrap();
    parsed.value.answer(Solver::Auto)
}

#[test]
fn each_strategy_yields_at_least_a_quarter_of_each_answer() {
    for &problem in Problem::ALL {
        for (name, strategy) in
            [("noisy", noisy(problem).boxed()), ("shaped", shaped(problem).boxed())]
        {
            let mut runner = TestRunner::new(config(1));
            let inputs: Vec<Input> =
                (0..400).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect();
            assert!(inputs.iter().all(Input::is_valid));
            let yes = inputs.iter().filter(|input| answer(input)).count();
            assert!((100..=300).contains(&yes), "{name} {problem:?} gave {yes} yes in 400");
        }
    }
}
