//! Full-size inputs, among them those that break well-known solutions.

use gridreach_check::compare::{Checked, expect, settings};
use gridreach_core::{Cell, Grid, Moves};
use gridreach_generate::{Answer, Request, Shape};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{Scene, Topic, check_input, rotation, sized};

use crate::each_case;

fn draw(shape: &str, rows: usize, cols: usize) -> Grid {
    shape.parse::<Shape>().unwrap().draw(sized(rows, cols), 1)
}

pub(crate) fn every_shape_at_350() -> Checked<usize> {
    let mut requests = Vec::new();
    for &problem in Problem::ALL {
        for &shape in Shape::ALL {
            let request = Request::new(problem, shape, sized(350, 350));
            requests
                .extend([Answer::Yes, Answer::No].map(|answer| (request.answer(answer), answer)));
        }
    }
    each_case(requests.len(), |case| {
        let (request, answer) = &requests[case];
        let input = request.generate().unwrap();
        check_input(&input, RowStyle::Spaced, &[rotation(case)[case / 4 % 2]])?;
        expect("the answer asked for", gridreach_testkit::answer(&input), *answer == Answer::Yes)
    })
}

/// A search from the middle has thousands of cells in its queue. Cell numbers pass 20 bits, and on the
/// open map so does the number of cells reached.
pub(crate) fn large_squares() -> Checked<usize> {
    let maps = [
        (Shape::NOISE, 900, Moves::Four),
        (Shape::CAVE, 1100, Moves::Eight),
        (Shape::CRITICAL, 1100, Moves::Four),
        (Shape::MAZE, 1100, Moves::Four),
        (Shape::OPEN, 1100, Moves::Four),
    ];
    each_case(maps.len(), |case| {
        let (shape, side, moves) = maps[case];
        let maze = shape.draw(sized(side, side), 1);
        let largest: Vec<Cell> = maze.clone().largest_region(moves).cells().collect();
        let (middle, targets) =
            (largest[largest.len() / 2], vec![largest[0], largest[largest.len() - 1]]);
        let scene = Scene { moves, targets, ..Scene::plain(maze, middle) };
        scene.check(Topic::Solvers, &rotation(case)[..1])
    })
}

/// Each cell of a checkerboard is a run of its own, and the walk down the last column joins the
/// lowest run ids to the highest. Each strip counts its runs afresh, so the wide map is one strip.
pub(crate) fn over_a_million_runs(topic: Topic) -> Checked<usize> {
    let sizes = [sized(1500, 1500), sized(500, 4600)];
    each_case(sizes.len(), |case| {
        let last = Cell::new(sizes[case].rows() - 1, sizes[case].cols() - 1);
        let maze = Grid::from_fn(sizes[case], |cell| {
            (cell.row + cell.col) % 2 == 0 || cell.col == last.col || cell.row % 250 == 249
        });
        let scene = Scene::plain(maze, last);
        scene.check(topic, &settings()[..1])?;
        expect("having that many", scene.terrain().regions().list().len() > 1 << 20, true)
    })
}

pub(crate) fn a_rat_for_each_cell() -> Checked<usize> {
    for wanted in [Answer::Yes, Answer::No] {
        let request = Request::new(Problem::Rats, "comb".parse().unwrap(), sized(350, 350));
        let input = request.answer(wanted).count(350 * 350).generate().unwrap();
        assert_eq!(input.points().count(), 350 * 350);
        check_input(&input, RowStyle::Spaced, &settings()[..1])?;
        assert_eq!(gridreach_testkit::answer(&input), wanted == Answer::Yes);
    }
    Ok(2)
}

pub(crate) fn several_threads() -> Checked<usize> {
    for (shape, moves) in
        [("critical", Moves::Four), ("maze", Moves::Four), ("checkerboard", Moves::Eight)]
    {
        let scene = Scene { moves, ..Scene::plain(draw(shape, 9_000, 65), Cell::default()) };
        let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool(3).install(|| scene.check(Topic::Walks, &settings()[..1]))?;
        let [one, three] =
            [1, 3].map(|threads| pool(threads).install(|| scene.terrain().regions()));
        assert!(one.labels().eq(three.labels()));
    }
    Ok(3)
}

/// Wider than a batch of blocks, with runs that are shared from band to band.
pub(crate) fn wide_maps() -> Checked<usize> {
    for (case, &shape) in Shape::ALL.iter().enumerate() {
        for moves in [Moves::Four, Moves::Eight] {
            let maze = shape.draw(sized(21, 1100 + case), 1);
            let start = maze.cells().last().unwrap();
            Scene { moves, ..Scene::plain(maze, start) }.check(Topic::Walks, &rotation(case))?;
        }
    }
    Ok(2 * Shape::ALL.len())
}
