//! The cases at the full size. Each is made only when it is wanted, since that may take seconds.

use gridreach_core::{Cell, Size};
use gridreach_generate::{Answer, Input, Request, Rng, Shape};

use super::task::furthest;
use super::{Planned, Task};
use crate::inputs::sized;

/// The shapes that a judge's test set has. A seed keeps its set, so later shapes are only in stress tests.
const SHAPES_OF_A_SUITE: usize = 11;

/// How many cases have their target at one tip of an H-tree.
const TIPS_TRIED: usize = 12;

/// Whether the case called `name` belongs in a judge's test set.
pub(super) fn is_in_suites(name: &str) -> bool {
    !Shape::ALL[SHAPES_OF_A_SUITE..].iter().any(|shape| name.starts_with(shape.name()))
}

/// The order of the cases is part of their seeds, so a new one comes last.
pub(crate) fn plan(task: &Task, rng: &mut Rng) -> Vec<Planned> {
    let (problem, side) = (task.problem, task.max_side);
    let mut cases = Vec::new();
    let mut request = |name: &str, size: Size, answer| {
        Request::new(problem, name.parse().expect("a known shape"), size)
            .seed(rng.seed())
            .answer(answer)
    };
    let mut add = |name: String, request: Request, size, change: fn(Input) -> Option<Input>| {
        cases.push(Planned::later(name, size, move || {
            change(request.generate().ok()?).filter(Input::is_valid)
        }));
    };
    let square = sized(side, side);

    // From the first corner, a search runs longest and deepest when it finds nothing, or finds it last.
    for name in ["open", "snake", "comb", "spiral", "snake-down", "maze"] {
        let request = request(name, square, Answer::Yes);
        if task.all_must_meet() {
            add(format!("{name}-rats-everywhere"), request, square, |input| {
                Some(crowded(cornered(input)))
            });
        } else {
            add(format!("{name}-without-target"), request, square, |input| Some(cornered(input)));
        }
        add(format!("{name}-far-end"), request, square, far_end);
    }
    if task.all_must_meet() {
        add(
            "open-rats-everywhere-one-sealed".into(),
            request("open", square, Answer::No),
            square,
            |input| Some(crowded(input)),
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
                let shape = if rows.min(cols) > 1 { "noise" } else { "open" };
                add(
                    name.into(),
                    request(shape, sized(rows, cols), answer),
                    sized(rows, cols),
                    Some,
                );
            }
        }
    }
    for shape in Shape::ALL {
        for answer in [Answer::No, Answer::Yes] {
            add(shape.name().into(), request(shape.name(), square, answer), square, Some);
        }
    }
    let tree = request("h-tree", square, Answer::Yes);
    if task.all_must_meet() {
        add("h-tree-rats-everywhere".into(), tree, square, |input| Some(crowded(cornered(input))));
        return cases;
    }
    // A queue that is too short loses some tips of the tree, and any one target would hide that.
    for _ in 0..TIPS_TRIED {
        let seed = rng.seed();
        cases.push(Planned::later("h-tree-one-tip".into(), square, move || {
            let input = cornered(tree.generate().ok()?);
            let tip = Rng::new(seed).pick(&furthest(&input));
            Some(Input::new(problem, input.maze, input.start, vec![tip])).filter(Input::is_valid)
        }));
    }
    cases
}

fn cornered(input: Input) -> Input {
    Input::new(input.problem, input.maze, Cell::new(0, 0), Vec::new())
}

fn far_end(input: Input) -> Option<Input> {
    let input = cornered(input);
    let end = *furthest(&input).last()?;
    (end != input.start).then(|| Input::new(input.problem, input.maze, input.start, vec![end]))
}

/// `input` with a rat on every open cell.
fn crowded(input: Input) -> Input {
    let others = input.maze.cells().filter(|&cell| cell != input.start).collect();
    Input::new(input.problem, input.maze, input.start, others)
}
