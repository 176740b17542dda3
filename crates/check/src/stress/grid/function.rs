//! Two functions of a grid, held to each other.

use std::fmt::Debug;

use gridreach_core::{Grid, Terrain};

use super::{Against, Board, GridProblem, TextLayout};
use crate::compare::{Difference, Mismatch};
use crate::stress::closure::caught;
use crate::stress::function::search_here;
use crate::stress::regression::{name_of, text_expression};
use crate::stress::{ReferenceFailure, Run, RunError, Summary, Trial, Verdict};

/// Checks that `mine` gives what `theirs` does, for any problem whose input is a grid of open cells.
///
/// The cases are those of `gridreach stress grid`, on maps of up to 50×50.
///
/// # Errors
/// With the smallest grid found on which the two differ, or one of them panics; and a test to paste.
pub fn grids<T: PartialEq + Debug>(
    mine: impl Fn(&Grid) -> T + Sync,
    theirs: impl Fn(&Grid) -> T + Sync,
) -> Result<Summary, Mismatch> {
    let layout = TextLayout::new(TextLayout::USUAL, '#', '.', "", "").expect("the usual layout");
    let problem =
        &GridProblem::new(layout, GridProblem::USUAL_SIZE, 1).expect("there are no marks");
    let judge = |board: Board| {
        let expected = caught(|| theirs(&board.maze)).map_err(|stderr| {
            let (size, input, ended) = (board.maze.size(), problem.text(&board), "a panic".into());
            RunError::Reference(Box::new(ReferenceFailure { size, input, stderr, ended }))
        })?;
        let (verdict, run) = match caught(|| mine(&board.maze)) {
            Ok(found) if found == expected => (Verdict::Accepted, Run::printing(String::new())),
            Ok(found) => (Verdict::WrongAnswer, Run::printing(format!("{found:?}"))),
            Err(message) => (Verdict::RuntimeError, Run::panicking(message)),
        };
        let expected =
            if verdict == Verdict::Accepted { String::new() } else { format!("{expected:?}") };
        Ok(Trial { input: board, expected, run, verdict })
    };
    let names = [name_of(&mine, "mine"), name_of(&theirs, "theirs")];
    match search_here(&Against { problem, judge }) {
        Ok(findings) => {
            Summary::of(problem.seed, findings, |trial| difference(problem, trial, names))
        }
        Err(RunError::Reference(failure)) => {
            let mut difference = Difference::new(
                "nothing yet, since the reference itself panics",
                &failure.stderr,
                "an answer",
            );
            difference.notes.push(format!("on this map:\n{}", failure.input.trim_end()));
            difference.input = failure.input;
            Err(difference.by("your solver").into())
        }
        Err(error) => unreachable!("a closure always starts: {error}"),
    }
}

fn difference(
    problem: &GridProblem,
    trial: &Trial<Board>,
    [mine, theirs]: [&str; 2],
) -> Box<Difference> {
    let Trial { input: board, expected, run, verdict } = trial;
    let mut difference = match verdict {
        Verdict::RuntimeError => Difference::new("that it panics", &run.stderr, expected),
        _ => Difference::new("its answer", &run.stdout, expected),
    };
    let size = board.maze.size();
    let lines = [
        format!(
            "let rows: Vec<&str> = {}.lines().collect();",
            text_expression(&board.maze.to_string())
        ),
        format!("let size = gridreach::Size::new({}, {}).unwrap();", size.rows(), size.cols()),
        "let grid = gridreach::Grid::from_fn(size, |at| rows[at.row].as_bytes()[at.col] == b'.');"
            .into(),
        format!("assert_eq!({mine}(&grid), {theirs}(&grid));"),
    ];
    difference.input = problem.text(board);
    difference.test = Some(format!(
        "a test for it:\n\n#[test]\nfn grid_{size}() {{\n    {}\n}}",
        lines.join("\n    ")
    ));
    difference.by("your solver").on(&Terrain::new(board.maze.clone()), &[], &Grid::empty(size))
}
