//! An outside solver in the cross-check.

use gridreach::check::{self, Check};
use gridreach::generate::{Answer, Request};
use gridreach::report::Solution;
use gridreach::{Ask, Cell, Engine, Grid, Moves, Problem, Question, Size, Solver};

/// A depth-first search that drops what does not fit on its stack.
fn reached(question: &Question, stack_limit: usize) -> Grid {
    let mut seen = Grid::from_cells(question.terrain().size(), question.starts().iter().copied());
    let mut stack = question.starts().to_vec();
    while let Some(cell) = stack.pop() {
        for next in question.terrain().neighbours(cell) {
            if !seen.contains(next) {
                seen.insert(next);
                stack.extend((stack.len() < stack_limit).then_some(next));
            }
        }
    }
    seen
}

#[test]
fn right_solvers_pass_in_every_form() {
    let check = Check::new(Problem::Treasure).size(20).seed(7);
    let summary = check.answers(|question| question.answer(Solver::Flood)).unwrap();
    assert!(summary.cases() > 1500 && summary.to_string().contains("word-borders"), "{summary}");
    check.ask(Ask::Furthest).values(|question| question.distances().last()).unwrap();
    let count = |text: &str| {
        Solution::read(Problem::Treasure, text.as_bytes(), Ask::Count, Engine::default())
            .unwrap()
            .value
            .to_string()
    };
    check.ask(Ask::Count).text(count).unwrap();
    for &problem in Problem::ALL {
        Check::new(problem).size(20).reached(|question| reached(question, usize::MAX)).unwrap();
    }
}

#[test]
fn a_wrong_set_is_shrunk_placed_and_named() {
    let diagonal = |question: &Question| {
        question.terrain().clone().with_moves(Moves::Eight).reached(question.starts(), Solver::Auto)
    };
    let mismatch = Check::new(Problem::Treasure).reached(diagonal).unwrap_err();
    let report = format!("{mismatch:?}");
    assert!(mismatch.input().starts_with("2 2\n") && mismatch.cell().is_some(), "{report}");
    assert!(
        report.contains("takes diagonal moves")
            && report.contains("[+]")
            && report.lines().count() < 40,
        "{report}"
    );
    assert_eq!(
        (mismatch.solver(), mismatch.found(), mismatch.expected()),
        (Some("your solver"), "a step from 1,1 to 2,2", "none")
    );
}

fn cuts_corners(question: &Question) -> bool {
    let terrain = question.terrain().clone().with_moves(Moves::Eight);
    question.targets().first_outside(&terrain.reached(question.starts(), Solver::Auto)).is_none()
}

#[test]
fn a_failure_shows_its_input_and_ends_in_a_test() {
    let mismatch = check::answers(Problem::Rats, cuts_corners).unwrap_err();
    let report = mismatch.to_string();
    assert!(report.contains("input:\n  2\n  O X\n  X O\n"), "{report}");
    assert!(report.ends_with(include_str!("pasted.txt").trim_end()), "{report}");
    assert!(check::one(mismatch.failing_input().unwrap(), cuts_corners).is_err());
}

/// The pasted test compiles, and passes once the solver is mended.
mod mended {
    fn cuts_corners(question: &gridreach::Question) -> bool {
        question.answer(gridreach::Solver::Auto)
    }

    include!("pasted.txt");
}

#[test]
fn the_test_calls_the_solver_as_the_check_did() {
    let check = Check::new(Problem::Treasure);
    let report = check.ask(Ask::Count).values(|_| None).unwrap_err().to_string();
    assert!(report.ends_with("assert_eq!(my_solver(&question), Some(1));\n}"), "{report}");
    let report = check.text(|_| "maybe".into()).unwrap_err().to_string();
    assert!(
        report.contains(r#"assert_eq!(my_solver(text).trim_end_matches('\n'), "no");"#),
        "{report}"
    );
}

#[test]
fn a_panic_is_a_failure() {
    let mismatch = check::answers(Problem::Gold, |question| {
        assert!(question.terrain().size().cols() < 9, "too wide");
        question.answer(Solver::Auto)
    })
    .unwrap_err();
    assert!(mismatch.found().contains("too wide"), "{mismatch}");
    assert_eq!(mismatch.input().lines().map(str::len).collect::<Vec<_>>(), [1, 9]);
}

#[test]
fn wrong_wording_is_named() {
    let shout = |text: &str| {
        if Problem::Gold.read(text.as_bytes()).unwrap().value.answer(Solver::Auto) {
            "GOLD"
        } else {
            "NO GOLD"
        }
        .into()
    };
    assert!(
        check::text(Problem::Gold, shout).unwrap_err().to_string().contains("wording is wrong")
    );
}

#[test]
fn a_short_stack_fails_at_full_size() {
    let request = Request::new(Problem::Rats, "noise".parse().unwrap(), Size::square(350).unwrap());
    let input = request.answer(Answer::Yes).count(20_000).generate().unwrap();
    let with_stack = |limit| {
        move |question: &Question| {
            question.targets().first_outside(&reached(question, limit)).is_none()
        }
    };
    check::one(&input, with_stack(usize::MAX)).unwrap();
    let mismatch = check::one(&input, with_stack(4096)).unwrap_err();
    let report = mismatch.to_string();
    assert!(report.lines().count() < 25, "{report}");
    let (path, _) = report.split_once("include_str!(\"").unwrap().1.split_once('"').unwrap();
    assert_eq!(std::fs::read_to_string(path).unwrap(), mismatch.input());
    std::fs::remove_file(path).unwrap();
    assert_eq!(mismatch.cell(), None::<Cell>);
}

fn rooms(grid: &Grid) -> usize {
    gridreach::Terrain::new(grid.clone()).regions().count()
}

#[test]
fn any_two_functions_of_a_grid_are_compared() {
    let summary = check::grids(|grid| grid.cells().count() as u64, Grid::count).unwrap();
    assert!(summary.cases() > 500, "{summary}");

    let constant = check::grids(|_| 0, |_| 0).unwrap_err().to_string();
    assert!(constant.contains("the same answer to every case"), "{constant}");

    let in_8_bits = check::grids(|grid| rooms(grid) % 256, rooms).unwrap_err();
    let [found, expected] =
        [in_8_bits.found(), in_8_bits.expected()].map(|count| count.parse::<u32>().unwrap());
    assert_eq!(found + 256, expected);

    let swapped = check::grids(|grid| grid.size().cols(), |grid| grid.size().rows()).unwrap_err();
    assert_eq!(swapped.input(), "1 2\n..\n");

    let needs_floor = |grid: &Grid| rooms(grid).checked_sub(1).unwrap() + 1;
    let panics = check::grids(needs_floor, rooms).unwrap_err();
    assert_eq!(panics.input(), "1 1\n#\n");
    assert!(panics.to_string().contains("assert_eq!(mine(&grid), rooms(&grid));"), "{panics}");
    assert!(
        check::grids(rooms, needs_floor)
            .unwrap_err()
            .to_string()
            .contains("reference failed on a 1x1")
    );
}
