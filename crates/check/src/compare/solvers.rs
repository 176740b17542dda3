//! Every solver against the reference. The tests, the fuzz targets and `--solver all` all come
//! here.

use gridreach_core::{ByteGrid, Cell, Grid, Question, Solver, Terrain};
use gridreach_reference::Map;

use super::{
    Checked, Setting, expect, expect_reached, in_each, position, positions, without_panic,
};

/// Compares each solver with the reference's walk over `map` from `starts`, in each of `settings`.
/// Returns what the reference reached. Linear time in the area and the number of starts.
///
/// A solver that is asked for a yes or a no may stop early, and so runs different code from one
/// that is asked for the whole reached set. So each is also asked about `targets`, and about the
/// cells and sets of cells for which stopping early is most likely to go wrong.
///
/// # Errors
/// At the first difference.
pub fn compare_solvers(
    terrain: &Terrain,
    map: &Map,
    starts: &[Cell],
    targets: &Grid,
    settings: &[Setting],
) -> Checked<Reached> {
    let reached = Reached::by_the_reference(terrain, map, starts);
    let questions = questions(terrain, starts, targets, &reached);
    // Any byte but zero is open, so the open cells take each of the eight bits in turn.
    let byte = |cell: Cell| u8::from(map.can_enter(position(cell))) << (cell.col % 8);
    let bytes: Vec<u8> = terrain.size().cells().map(byte).collect();

    let compare = |solver: Solver| {
        expect_reached(
            "the reached set",
            terrain,
            &terrain.reached(starts, solver),
            &reached.cells,
        )?;
        for Asked { subject, question, answer } in &questions {
            expect(subject, question.answer(solver), *answer)?;
        }
        let together = terrain.try_reach(starts, &reached.probes, solver);
        for (&probe, outcome) in reached.probes.iter().zip(together) {
            let check = |subject, found| {
                expect(subject, found, reached.cells.contains(probe))
                    .map_err(|difference| difference.at(probe))
            };
            check("reaching one of several targets", outcome.is_ok())?;
            let [start] = *starts else { continue };
            check("reaching a single target", terrain.reaches(start, probe, solver))?;
            if terrain.hazards().is_none() {
                let view = ByteGrid::new(terrain.size(), &bytes);
                let found = view.reaches(start, probe, terrain.moves(), solver);
                check("reaching a single target, on a map of bytes", found)?;
            }
        }
        Ok(())
    };
    in_each(settings, || {
        for &solver in Solver::ALL {
            without_panic(|| compare(solver)).map_err(|difference| difference.by(solver))?;
        }
        Ok(())
    })?;
    Ok(reached)
}

/// What the reference reaches from the starts.
#[derive(Debug)]
pub struct Reached {
    /// Every cell that it reaches.
    pub cells: Grid,
    /// The reached cell that is the most steps away.
    furthest: Option<Cell>,
    /// The last open cell that is not reached.
    cut_off: Option<Cell>,
    /// Single cells to ask about, where the map has them: the furthest cell, an open cell out of
    /// reach, a closed cell, and a cell beside a hazard, which can be entered but not left.
    pub probes: Vec<Cell>,
}

impl Reached {
    fn by_the_reference(terrain: &Terrain, map: &Map, starts: &[Cell]) -> Self {
        let (size, distances) = (terrain.size(), map.distances(&positions(starts)));
        let cells = Grid::from_fn(size, |cell| distances[cell.row][cell.col].is_some());
        let is_open = |cell: &Cell| map.can_enter(position(*cell));

        let furthest = cells.cells().max_by_key(|cell| distances[cell.row][cell.col]);
        let cut_off = cells.clone().complement().cells().filter(is_open).last();
        let closed = size.cells().find(|cell| !is_open(cell));
        let beside_a_hazard = terrain
            .hazards()
            .and_then(|_| cells.cells().find(|&cell| !map.can_leave(position(cell))));
        let probes = [furthest, cut_off, closed, beside_a_hazard].into_iter().flatten().collect();
        Self { cells, furthest, cut_off, probes }
    }
}

/// A question about a set of targets, with the reference's answer.
struct Asked {
    subject: String,
    question: Question,
    answer: bool,
}

/// Asks whether any and all of `targets` are reached, and then about sets in which one cell decides
/// the answer. For example, "any of the cells out of reach" is a no, and adding the furthest
/// reached cell makes it a yes.
fn questions(terrain: &Terrain, starts: &[Cell], targets: &Grid, reached: &Reached) -> Vec<Asked> {
    let any = |name: &str, set: Grid| Asked {
        subject: format!("reaching any of {name}"),
        answer: !set.clone().intersection(&reached.cells).is_empty(),
        question: Question::any(terrain.clone(), starts.to_vec(), set),
    };
    let all = |name: &str, set: Grid| Asked {
        subject: format!("reaching all of {name}"),
        answer: set.clone().difference(&reached.cells).is_empty(),
        question: Question::all(terrain.clone(), starts.to_vec(), set),
    };
    let only = |cell: Option<Cell>| Grid::from_cells(terrain.size(), cell);
    let (inside, outside) = (&reached.cells, &reached.cells.clone().complement());
    vec![
        any("the targets", targets.clone()),
        all("the targets", targets.clone()),
        any("the furthest cell alone", only(reached.furthest)),
        any("the cells out of reach", outside.clone()),
        any("the cells out of reach, and the furthest", only(reached.furthest).union(outside)),
        all("the cells within reach", inside.clone()),
        all("the cells within reach, and one more", only(reached.cut_off).union(inside)),
    ]
}
