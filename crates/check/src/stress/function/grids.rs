//! Testing one function of a grid against another.

use std::fmt::Debug;

use gridreach_core::Grid;

use super::panics::caught;
use super::regression::{name_of, test_to_paste};
use super::{Summary, difference_in, mismatch, search_in_process};
use crate::compare::{Difference, Mismatch};
use crate::stress::{Case, GridProblem, Run, RunError, Task, Trial, Verdict};

/// Checks that `mine` gives what `theirs` does, for any problem whose input is a grid of open
/// cells.
///
/// The cases are those of `gridreach stress grid`, on maps of up to 50×50.
///
/// # Errors
/// With the smallest grid found on which the two differ, or one of them panics; and a test to
/// paste. It is an error too if `theirs` gives the same value for every grid, since a pass would
/// then show nothing.
pub fn grids<T: PartialEq + Debug>(
    mine: impl Fn(&Grid) -> T + Sync,
    theirs: impl Fn(&Grid) -> T + Sync,
) -> Result<Summary, Mismatch> {
    let judge = |task: &Task, cases: Vec<Case>| {
        let right = caught(|| theirs(&cases[0].maze)).map_err(|message| {
            let run = Run::of_function(Err(message));
            RunError::of_trusted("the reference failed", task.size(&cases), task.text(&cases), &run)
        })?;
        // The values are compared, and not their text, which may leave something out.
        let found = caught(|| mine(&cases[0].maze));
        let verdict = match &found {
            Ok(found) if *found == right => Verdict::Accepted,
            Ok(_) => Verdict::WrongAnswer,
            Err(_) => Verdict::RuntimeError,
        };
        let run = Run::of_function(found.map(|found| format!("{found:?}")));
        Ok(Some(Trial { cases, expected: format!("{right:?}").into(), run, verdict, remark: None }))
    };
    let findings = match search_in_process(&Task::Grid(GridProblem::default()), &judge) {
        Ok(findings) => findings,
        Err(RunError::NoVerdict { report, input }) => {
            let difference = Box::new(Difference { input, ..Difference::default() });
            return Err(Mismatch::with_report(difference, report));
        }
        Err(error) => unreachable!("a function always starts: {error}"),
    };
    let Some(failure) = &findings.failure else { return Ok(Summary(findings)) };

    let (mine, theirs) = (name_of(&mine, "mine"), name_of(&theirs, "theirs"));
    let statements = [
        "let grid: gridreach::Grid = text.parse().unwrap();".into(),
        format!("assert_eq!({mine}(&grid), {theirs}(&grid));"),
    ];
    let test =
        test_to_paste("grid", failure.size, &failure.trial.case().maze.to_string(), &statements);
    let mut difference = difference_in(&failure.trial);
    difference.input = failure.input.clone();
    Err(mismatch(&findings, difference, &test))
}
