//! From the text of a judge's input to every answer.

use gridreach_core::{Cell, Grid, Need, Question, Size, Solver};
use gridreach_parse::Problem;
use gridreach_reference::Pos;

use super::{
    Checked, Difference, Oracle, Setting, compare_walks, expect, expect_grid, in_each, require,
};

/// Compares all that follows from `bytes`, which the library read as `question`: the cells that
/// were read, all that [`compare_walks`] covers, and every answer with its wording. Returns the
/// reference with its own reading of `bytes`.
///
/// # Errors
/// At the first difference.
pub fn compare_input(
    problem: Problem,
    bytes: &[u8],
    question: &Question,
    settings: &[Setting],
) -> Checked<Oracle> {
    let oracle = Oracle::read(problem, bytes)?;
    let compared = compare_cells(question, &oracle)
        .and_then(|()| {
            let (terrain, map) = (question.terrain(), &oracle.input.map);
            compare_walks(terrain, map, question.starts(), question.targets(), settings)
        })
        .and_then(|()| compare_answers(problem, bytes, question, &oracle, settings));
    let with_input = |mut difference: Box<Difference>| {
        difference.input = String::from_utf8_lossy(bytes).into_owned();
        difference.on(question.terrain(), question.starts(), question.targets())
    };
    compared.map(|()| oracle).map_err(with_input)
}

fn compare_cells(question: &Question, oracle: &Oracle) -> Checked {
    let (input, terrain) = (&oracle.input, question.terrain());
    let size = terrain.size();
    expect("the size read", Ok(size), Size::new(input.map.wall.len(), input.map.wall[0].len()))?;
    let cell = |at: &Pos| Cell::new(at.row, at.col);
    let hazards = terrain.hazards().cloned().unwrap_or_else(|| Grid::empty(size));
    expect_grid(
        "the pits read",
        &hazards,
        &Grid::from_fn(size, |at| input.map.hazard[at.row][at.col]),
    )?;
    expect_grid(
        "the floor read",
        &terrain.floor(),
        &Grid::from_fn(size, |at| !input.map.wall[at.row][at.col]),
    )?;
    expect_grid(
        "the targets read",
        question.targets(),
        &Grid::from_cells(size, input.targets.iter().map(cell)),
    )?;
    let start = if question.need() == Need::Together {
        input.targets.iter().map(cell).min()
    } else {
        Some(cell(&input.start))
    };
    expect("the start read", question.starts(), start.as_slice())
}

/// Compares the answer to each question of `problem`, and checks that every setting reads the same
/// cells. The default solver is enough here, since `compare_walks` has compared them all.
fn compare_answers(
    problem: Problem,
    bytes: &[u8],
    question: &Question,
    oracle: &Oracle,
    settings: &[Setting],
) -> Checked {
    for &ask in problem.asks() {
        let (line, reply) = (oracle.solve(ask).line, oracle.reply(ask));
        in_each(settings, || {
            let found = question.ask(ask, Solver::default());
            expect(
                format_args!("the judge's line for `{ask}`"),
                &problem.judge_line(found),
                &line,
            )?;
            expect("the reply", found, reply)
        })?;
    }
    in_each(settings, || {
        let again = problem.read(bytes).map(|parsed| parsed.value);
        let is_same = again.as_ref().ok() == Some(question);
        require(is_same, "the cells read", &again, "the same in every setting")
    })
}
