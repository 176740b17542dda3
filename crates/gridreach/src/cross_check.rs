//! The engines that use the reference.

use std::io::Read;

use gridreach_check::compare::{
    Difference, Oracle, compare_input, compare_walks, level_names, reference_map,
    reference_outcomes, settings,
};
use gridreach_parse::Recorder;

use crate::problems::{Notice, Parsed};
use crate::{Cell, Error, Grid, Obstacle, Problem, Question, Terrain};

/// An input as our reader has it, and as the reference does.
pub(crate) struct ReadTwice {
    pub question: Question,
    pub oracle: Oracle,
}

pub(crate) fn read(problem: Problem, input: impl Read) -> Result<Parsed<ReadTwice>, Error> {
    let mut bytes = Vec::new();
    let parsed = problem.read(Recorder { input, bytes: &mut bytes })?;
    let oracle = Oracle::read(problem, &bytes).map_err(mismatch)?;
    Ok(parsed.map(|question| ReadTwice { question, oracle }))
}

/// The same, once every solver has agreed with the reference on it.
pub(crate) fn read_and_compare(
    problem: Problem,
    input: impl Read,
) -> Result<Parsed<ReadTwice>, Error> {
    let mut bytes = Vec::new();
    let mut parsed = problem.read(Recorder { input, bytes: &mut bytes })?;
    let oracle = compare_input(problem, &bytes, &parsed.value, settings()).map_err(mismatch)?;
    let levels = level_names();
    parsed.notices.push(Notice::note(format!("all solvers agree with the reference, on {levels}")));
    Ok(parsed.map(|question| ReadTwice { question, oracle }))
}

pub(crate) fn try_reach(
    terrain: &Terrain,
    starts: &[Cell],
    targets: &[Cell],
) -> Vec<Result<(), Obstacle>> {
    reference_outcomes(&reference_map(terrain), starts, targets)
}

/// The same, once every solver has agreed with the reference on it.
pub(crate) fn try_reach_and_compare(
    terrain: &Terrain,
    starts: &[Cell],
    targets: &[Cell],
) -> Result<Vec<Result<(), Obstacle>>, Error> {
    let map = reference_map(terrain);
    let target_cells = targets.iter().copied().filter(|&target| terrain.size().contains(target));
    let target_cells = Grid::from_cells(terrain.size(), target_cells);
    compare_walks(terrain, &map, starts, &target_cells, settings()).map_err(mismatch)?;
    Ok(reference_outcomes(&map, starts, targets))
}

fn mismatch(difference: Box<Difference>) -> Error {
    Error::Mismatch(difference.into())
}
