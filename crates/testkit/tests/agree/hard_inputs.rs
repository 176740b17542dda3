//! Full-size inputs, among them those that break well-known solutions.

use gridreach_check::compare::{rotation, settings};
use gridreach_core::{Cell, Grid, Moves, Question, Size, Solver, Terrain};
use gridreach_generate::{Answer, Request, Shape};
use gridreach_parse::{Problem, RowStyle};
use gridreach_testkit::{OrFail, Scene, announce, check_bytes, check_input, sized};
use rayon::prelude::*;

fn answer(problem: Problem, text: &str) -> bool {
    check_bytes(problem, text.as_bytes(), settings()).or_fail().unwrap().answer(Solver::Auto)
}

fn draw(shape: &str, rows: usize, cols: usize) -> Grid {
    shape.parse::<Shape>().unwrap().draw(sized(rows, cols), 1)
}

#[test]
fn every_shape_problem_and_answer_at_350_by_350() {
    let mut requests = Vec::new();
    for &problem in Problem::ALL {
        for &shape in Shape::ALL {
            let request = Request::new(problem, shape, sized(350, 350));
            requests
                .extend([Answer::Yes, Answer::No].map(|answer| (request.answer(answer), answer)));
        }
    }
    let checked = requests.par_iter().enumerate().try_for_each(|(case, (request, answer))| {
        let input = request.generate().unwrap();
        assert_eq!(input.question().answer(Solver::Auto), *answer == Answer::Yes, "{request:?}");
        check_input(&input, RowStyle::Spaced, &rotation(case))
    });
    checked.or_fail();
    announce(requests.len(), "inputs of 350×350");
}

/// Each cell of a checkerboard is a run of its own, and the walk down the last column joins the
/// lowest run ids to the highest. Each strip counts its runs afresh, so the wide map is one strip.
#[test]
fn over_a_million_runs() {
    for (rows, cols) in [(1500, 1500), (500, 4600)] {
        let maze = Grid::from_fn(sized(rows, cols), |cell| {
            (cell.row + cell.col) % 2 == 0 || cell.col == cols - 1 || cell.row % 250 == 249
        });
        let scene = Scene::plain(maze, Cell::new(rows - 1, 0));
        assert!(scene.terrain().regions().list().len() > 1 << 20);
        scene.check_walks(&settings()[..1]).or_fail();
    }
}

#[test]
fn an_open_map_with_no_treasure_overflows_no_stack() {
    let rows = format!("{}\n", ".".repeat(350)).repeat(350);
    assert!(!answer(Problem::Treasure, &format!("350 350\n{rows}1 1\n")));
}

#[test]
fn spaces_between_cells_are_not_floor() {
    assert!(!answer(Problem::Rats, "3\nO O X\nO X O\nO O X\n4\n1 1\n1 2\n2 1\n2 3\n"));
    assert!(answer(Problem::Rats, "3\nO O X\nO X O\nO O X\n4\n1 1\n1 2\n2 1\n3 2\n"));
}

#[test]
fn rats_may_share_a_cell_even_on_a_wall() {
    assert!(answer(Problem::Rats, "2\nO O\nO O\n3\n1 1\n1 1\n2 2\n"));
    assert!(answer(Problem::Rats, "2\nO X\nO O\n2\n1 2\n1 2\n"));
    assert!(!answer(Problem::Rats, "2\nO X\nO O\n2\n1 1\n1 2\n"));
    assert!(!answer(Problem::Rats, "2\nX X\nO O\n2\n1 1\n1 2\n"));
}

#[test]
fn as_many_rats_as_cells_on_a_comb() {
    for wanted in [Answer::Yes, Answer::No] {
        let request = Request::new(Problem::Rats, "comb".parse().unwrap(), sized(350, 350));
        let input = request.answer(wanted).count(350 * 350).generate().unwrap();
        assert_eq!(input.points().count(), 350 * 350);
        check_input(&input, RowStyle::Spaced, settings()).or_fail();
        assert_eq!(input.question().answer(Solver::Auto), wanted == Answer::Yes);
    }
}

#[test]
fn the_rulings_on_gold() {
    let caves = [
        ("S....\n.....\nPPP..\n.....\n.....\n.....\n..PPP\n..T..\n", true),
        ("STP\n", true),
        ("PST\n", false),
        ("S.\nTP\n", true),
        ("S..\n", false),
        ("TS.PT\n", true),
    ];
    assert_eq!(caves.map(|(cave, _)| answer(Problem::Gold, cave)), caves.map(|(_, gold)| gold));
}

#[test]
fn positions_of_every_length() {
    let side = 10_050;
    let rats = [[1, 10_050], [99, 100], [1000, 999], [9999, 10_000], [10_001, 7], [1234, 5678]];
    let maze = format!("{}\n", "O".repeat(side)).repeat(side);
    let lines: String = rats.iter().map(|[row, col]| format!("{row} {col}\n")).collect();
    // Several times over, since the vector path needs 64 bytes ahead.
    let text = format!("{side}\n{maze}24\n{}", lines.repeat(4));
    let question = Problem::Rats.read(text.as_bytes()).unwrap().value;
    let mut cells = rats.map(|[row, col]| Cell::new(row - 1, col - 1));
    cells.sort();
    assert_eq!(question.targets().cells().collect::<Vec<_>>(), cells);
}

#[test]
fn real_strips_on_any_number_of_threads() {
    for (shape, moves) in
        [("critical", Moves::Four), ("maze", Moves::Four), ("checkerboard", Moves::Eight)]
    {
        let scene = Scene { moves, ..Scene::plain(draw(shape, 17_000, 65), Cell::default()) };
        let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool(3).install(|| scene.check_walks(&settings()[..1])).or_fail();
        let [one, three] =
            [1, 3].map(|threads| pool(threads).install(|| scene.terrain().regions()));
        assert!(one.labels().eq(three.labels()));
    }
}

/// Wider than a batch of blocks, with runs that are shared from band to band.
#[test]
fn wide_maps_of_every_shape() {
    for (case, &shape) in Shape::ALL.iter().enumerate() {
        for moves in [Moves::Four, Moves::Eight] {
            let maze = shape.draw(sized(21, 1100 + case), 1);
            let start = maze.cells().last().unwrap();
            Scene { moves, ..Scene::plain(maze, start) }.check_walks(&rotation(case)).or_fail();
        }
    }
}

#[test]
fn one_long_row_and_one_long_column() {
    for (rows, cols) in [(1, 100_000), (100_000, 1)] {
        Scene::plain(draw("open", rows, cols), Cell::default())
            .check_walks(&settings()[..1])
            .or_fail();
    }
}

#[test]
fn cells_off_the_map_are_walls() {
    let size = Size::new(2, 2).unwrap();
    let terrain = Terrain::new(Grid::full(size));
    let (inside, regions) = (Cell::new(0, 0), terrain.regions());
    for outside in [Cell::new(0, 2), Cell::new(2, 0), Cell::new(usize::MAX, usize::MAX)] {
        for [from, to] in [[inside, outside], [outside, inside], [outside, outside]] {
            assert!(Solver::ALL.iter().all(|&solver| !terrain.reaches(from, to, solver)));
            assert!(!regions.joined(from, to) && !regions.reaches(from, to));
            assert_eq!((terrain.route(from, to), terrain.connect(&[from, to])), (None, None));
        }
        let evidence =
            Question::treasure(terrain.open().clone(), terrain.open().clone(), outside).explain();
        assert_eq!((evidence.answer, evidence.repair), (false, None));
    }
}

#[test]
fn repairs_are_exact_as_far_as_promised() {
    let exact = |side: usize, groups: usize| {
        let size = Size::new(side, side).unwrap();
        let points: Vec<Cell> = (0..groups).map(|index| Cell::new(0, 2 * index)).collect();
        // Hazards everywhere else keep the search itself small.
        let hazards = Grid::from_fn(size, |cell| cell.row == 2);
        let repair = Terrain::new(Grid::from_cells(size, points.iter().copied()))
            .with_hazards(hazards)
            .connect(&points)
            .unwrap();
        assert_eq!(repair.walls.len(), groups - 1);
        repair.exact
    };
    assert_eq!(
        [exact(20, 8), exact(20, 9), exact(363, 8), exact(2100, 3), exact(1449, 4)],
        [true, false, false, true, false]
    );
}
