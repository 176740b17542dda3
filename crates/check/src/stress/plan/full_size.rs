//! The cases at the full size. Each is made only when it is wanted, since that may take seconds.

use std::convert::identity;

use gridreach_core::{Cell, Size};
use gridreach_generate::{Answer, Input, Request, Rng, Shape};

use super::Planned;
use crate::compare::position;
use crate::inputs::sized;
use crate::stress::Check;
use crate::stress::check::oracle;

/// A judge's test set uses only the first this many of `Shape::ALL`. A seed must give the same set
/// in every release, so the later shapes are only in stress tests.
const SHAPES_OF_A_SUITE: usize = 11;

/// How many cases have their target at one tip of an H-tree.
const TIPS_TRIED: usize = 12;

/// Whether the case called `name` belongs in a judge's test set.
pub(crate) fn is_in_suites(name: &str) -> bool {
    !Shape::ALL[SHAPES_OF_A_SUITE..].iter().any(|shape| name.starts_with(shape.name()))
}

/// The full-size cases. Each takes the next seed from `rng`, so add a new one last, or the others
/// will change.
pub(super) fn plan(check: &Check, rng: &mut Rng) -> Vec<Planned> {
    let (problem, side) = (check.problem, check.max_side);
    let (square, short) = (sized(side, side), side.div_ceil(5));
    let mut request =
        |shape, size, answer| Request::new(problem, shape, size).seed(rng.seed()).answer(answer);
    let mut cases = Vec::new();
    let mut add = |name: &str, request: Request, size: Size, change: fn(Input) -> Input| {
        let make = move || Some(change(request.generate().ok()?)).filter(Input::is_valid);
        cases.push(Planned::later(name, size, make));
    };

    // These start in the top left corner, and have no target or only the furthest one, so that a
    // search runs as long and as deep as it can.
    for shape in
        [Shape::OPEN, Shape::SNAKE, Shape::COMB, Shape::SPIRAL, Shape::SNAKE_DOWN, Shape::MAZE]
    {
        let request = request(shape, square, Answer::Yes);
        if check.all_must_meet() {
            add(&format!("{shape}-rats-everywhere"), request, square, |input| {
                crowded(cornered(input))
            });
        } else {
            add(&format!("{shape}-without-target"), request, square, cornered);
        }
        add(&format!("{shape}-far-end"), request, square, far_end);
    }
    if check.all_must_meet() {
        let sealed = request(Shape::OPEN, square, Answer::No);
        add("open-rats-everywhere-one-sealed", sealed, square, crowded);
    } else {
        for (name, size) in [
            ("wide", sized(short, side)),
            ("tall", sized(side, short)),
            ("one-row", sized(1, side)),
            ("one-column", sized(side, 1)),
        ] {
            let shape = if size.rows().min(size.cols()) > 1 { Shape::NOISE } else { Shape::OPEN };
            for answer in [Answer::Yes, Answer::No] {
                add(name, request(shape, size, answer), size, identity);
            }
        }
    }
    for &shape in Shape::ALL {
        for answer in [Answer::No, Answer::Yes] {
            add(shape.name(), request(shape, square, answer), square, identity);
        }
    }

    let tree = request(Shape::H_TREE, square, Answer::Yes);
    if check.all_must_meet() {
        add("h-tree-rats-everywhere", tree, square, |input| crowded(cornered(input)));
        return cases;
    }
    // A queue that is too short loses some tips of the tree. With a target at every tip, a program
    // would still find one of them, so each case has a single target at a random tip.
    for _ in 0..TIPS_TRIED {
        let seed = rng.seed();
        cases.push(Planned::later("h-tree-one-tip", square, move || {
            let mut input = cornered(tree.generate().ok()?);
            input.targets.push(Rng::new(seed).pick(&furthest(&input)));
            Some(input).filter(Input::is_valid)
        }));
    }
    cases
}

/// `input` with its start in the top left corner, and no target.
fn cornered(input: Input) -> Input {
    Input::new(input.problem, input.maze, Cell::new(0, 0), Vec::new())
}

/// `input` with its start in the top left corner, and one of the furthest cells as its target.
fn far_end(input: Input) -> Input {
    let mut input = cornered(input);
    input.targets.extend(furthest(&input).last());
    input
}

/// The reachable cells that are the most steps from the start, in reading order.
fn furthest(input: &Input) -> Vec<Cell> {
    let distances = oracle(input).input.map.distances(&[position(input.start)]);
    let most = distances.iter().flatten().max().copied().flatten();
    input.size().cells().filter(|cell| distances[cell.row][cell.col] == most).collect()
}

/// `input` with a rat on every open cell.
fn crowded(input: Input) -> Input {
    let others = input.maze.cells().filter(|&cell| cell != input.start).collect();
    Input::new(input.problem, input.maze, input.start, others)
}
