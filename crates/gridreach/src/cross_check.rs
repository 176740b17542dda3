//! The engines that use the reference.

use std::io::Read;

use gridreach_check::compare::{
    Difference, Markers, Oracle, compare_input, compare_walks, expect, level_names, reference_map,
    reference_outcomes, settings,
};
use gridreach_parse::Recorder;

use crate::engine::Solved;
use crate::{Ask, Cell, Engine, Error, Notice, Obstacle, Parsed, Problem, Solver, Terrain};

pub(crate) fn solve(
    engine: Engine,
    problem: Problem,
    input: impl Read,
    ask: Ask,
) -> Result<Parsed<Solved>, Error> {
    let mut bytes = Vec::new();
    let mut parsed = problem.read(Recorder { input, bytes: &mut bytes })?;
    let oracle = if engine == Engine::CrossCheck {
        let oracle = compare_input(problem, &bytes, &parsed.value, settings()).map_err(mismatch)?;
        parsed.notices.push(Notice::note(format!(
            "all solvers agree with the reference, on {}",
            level_names()
        )));
        oracle
    } else {
        Oracle::read(problem, &bytes).map_err(mismatch)?
    };
    Ok(parsed.map(|question| Solved { question, reply: oracle.reply(ask) }))
}

pub(crate) fn try_reach(
    engine: Engine,
    terrain: &Terrain,
    starts: &[Cell],
    targets: &[Cell],
) -> Result<Vec<Result<(), Obstacle>>, Error> {
    let map = reference_map(terrain);
    let expected = reference_outcomes(&map, starts, targets);
    if engine == Engine::CrossCheck {
        compare_walks(terrain, &map, starts, settings()).map_err(mismatch)?;
        let markers = Markers::new(terrain, starts, None);
        for &solver in Solver::ALL {
            let found = terrain.try_reach(starts, targets, solver);
            for (index, &target) in targets.iter().enumerate() {
                expect("whether a target is reached, or why not", found[index], expected[index])
                    .map_err(|difference| mismatch(difference.by(solver).at(target).on(markers)))?;
            }
        }
    }
    Ok(expected)
}

fn mismatch(difference: Box<Difference>) -> Error {
    Error::Mismatch(difference.into())
}
