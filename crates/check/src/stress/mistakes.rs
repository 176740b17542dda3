//! Common wrong programs, simulated.

use std::collections::VecDeque;

use gridreach_core::{Cell, CellKind, Size};
use gridreach_generate::Input;
use gridreach_parse::{Problem, Statement};

use super::Check;

/// A change of row and of column.
type Step = [isize; 2];

const UP: Step = [-1, 0];
const DOWN: Step = [1, 0];
const LEFT: Step = [0, -1];
const RIGHT: Step = [0, 1];
const SIDES: &[Step] = &[UP, DOWN, LEFT, RIGHT];
const ALL_ROUND: &[Step] = &[UP, DOWN, LEFT, RIGHT, [-1, -1], [-1, 1], [1, -1], [1, 1]];

/// Whether a mistake can be made in a problem.
type Applies = fn(&Statement) -> bool;

const ALWAYS: Applies = |_| true;
const WITH_POSITIONS: Applies = |statement| statement.has_positions;
const WITH_PITS: Applies = |statement| statement.blocked == CellKind::Hazard;

/// A known way to get a problem wrong.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mistake {
    /// A few words joined by hyphens.
    pub name: &'static str,
    /// What the program does, as in "it …".
    pub symptom: &'static str,
    applies: Applies,
    behaviour: Behaviour,
}

/// How a simulated program reads and walks.
#[derive(Clone, Copy, Debug)]
struct Behaviour {
    steps: &'static [Step],
    /// The offsets from a cell at which a pit causes a warning there.
    senses: &'static [Step],
    /// The cell that it takes a position in the input to mean.
    reads: fn(Cell) -> Cell,
    wraps_at_row_ends: bool,
    heeds_warning_at_start: bool,
    enters_warnings: bool,
}

const CORRECT: Behaviour = Behaviour {
    steps: SIDES,
    senses: SIDES,
    reads: |cell| cell,
    wraps_at_row_ends: false,
    heeds_warning_at_start: true,
    enters_warnings: true,
};

const fn mistake(
    name: &'static str,
    symptom: &'static str,
    applies: Applies,
    behaviour: Behaviour,
) -> Mistake {
    Mistake { name, symptom, applies, behaviour }
}

#[rustfmt::skip]
const ALL: &[Mistake] = &[
    mistake("diagonal-moves", "takes diagonal moves", ALWAYS,
        Behaviour { steps: ALL_ROUND, ..CORRECT }),
    mistake("swapped-row-and-column", "has row and column swapped in positions", WITH_POSITIONS,
        Behaviour { reads: |cell| Cell { row: cell.col, col: cell.row }, ..CORRECT }),
    mistake("counting-from-zero", "counts positions from zero, where the input counts from one", WITH_POSITIONS,
        Behaviour { reads: |cell| Cell { row: cell.row + 1, col: cell.col + 1 }, ..CORRECT }),
    mistake("never-up", "is missing a direction: it never moves up", ALWAYS,
        Behaviour { steps: &[DOWN, LEFT, RIGHT], ..CORRECT }),
    mistake("never-down", "is missing a direction: it never moves down", ALWAYS,
        Behaviour { steps: &[UP, LEFT, RIGHT], ..CORRECT }),
    mistake("never-left", "is missing a direction: it never moves left", ALWAYS,
        Behaviour { steps: &[UP, DOWN, RIGHT], ..CORRECT }),
    mistake("never-right", "is missing a direction: it never moves right", ALWAYS,
        Behaviour { steps: &[UP, DOWN, LEFT], ..CORRECT }),
    mistake("wrapping-at-row-ends", "wraps from the end of one row to the start of the next", ALWAYS,
        Behaviour { wraps_at_row_ends: true, ..CORRECT }),
    mistake("start-warning-ignored", "ignores a warning at the start", WITH_PITS,
        Behaviour { heeds_warning_at_start: false, ..CORRECT }),
    mistake("gold-beside-pit-refused", "will not enter a cell beside a pit, even for the gold", WITH_PITS,
        Behaviour { enters_warnings: false, ..CORRECT }),
    mistake("diagonal-warnings", "takes a diagonal pit for a warning", WITH_PITS,
        Behaviour { senses: ALL_ROUND, ..CORRECT }),
    mistake("warnings-ignored", "walks on past warnings, as if pits were walls", WITH_PITS,
        Behaviour { senses: &[], ..CORRECT }),
];

impl Mistake {
    /// The mistakes that can be made in `problem`.
    pub(super) fn of(problem: Problem) -> impl Iterator<Item = Self> {
        ALL.iter().copied().filter(move |mistake| (mistake.applies)(problem.statement()))
    }

    /// Whether a program with this mistake is sure to be wrong on `input`.
    pub(super) fn is_caught_by(&self, check: &Check, input: &Input) -> bool {
        self.output(check, input).is_some_and(|output| output != check.expected(input))
    }

    /// What a program with this mistake prints. `None` if it misreads a position as one off the map
    /// or on a wall, since it may then do anything.
    pub(super) fn output(&self, check: &Check, input: &Input) -> Option<String> {
        self.behaviour.output(check, input)
    }
}

impl Behaviour {
    fn output(&self, check: &Check, input: &Input) -> Option<String> {
        let size = input.size();
        let read = |cell| {
            Some((self.reads)(cell)).filter(|&at| {
                at.row < size.rows() && at.col < size.cols() && input.maze.contains(at)
            })
        };
        let start = read(check.start(input))?;
        let targets: Vec<Cell> = if check.all_must_meet() {
            input.targets.iter().map(|&rat| read(rat)).collect::<Option<_>>()?
        } else {
            input.targets.clone()
        };
        let warns = |cell| {
            let mut around = self.senses.iter().filter_map(|&step| CORRECT.step(size, cell, step));
            WITH_PITS(check.statement()) && around.any(|pit| !input.maze.contains(pit))
        };

        let mut distances = vec![vec![None; size.cols()]; size.rows()];
        distances[start.row][start.col] = Some(0);
        let mut queue = VecDeque::from([start]);
        while let Some(here) = queue.pop_front() {
            if warns(here) && (here != start || self.heeds_warning_at_start) {
                continue;
            }
            for next in self.steps.iter().filter_map(|&step| self.step(size, here, step)) {
                let enterable = input.maze.contains(next) && (self.enters_warnings || !warns(next));
                if enterable && distances[next.row][next.col].is_none() {
                    distances[next.row][next.col] =
                        distances[here.row][here.col].map(|steps| steps + 1);
                    queue.push_back(next);
                }
            }
        }
        Some(check.output_for(input, &targets, |at| distances[at.row][at.col]))
    }

    fn step(&self, size: Size, from: Cell, [down, right]: Step) -> Option<Cell> {
        let to = if self.wraps_at_row_ends {
            let index = (from.row * size.cols() + from.col)
                .checked_add_signed(down * size.cols() as isize + right)?;
            Cell { row: index / size.cols(), col: index % size.cols() }
        } else {
            Cell {
                row: from.row.checked_add_signed(down)?,
                col: from.col.checked_add_signed(right)?,
            }
        };
        (to.row < size.rows() && to.col < size.cols()).then_some(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stress::CaseKind;

    #[test]
    fn the_correct_behaviour_is_right_and_each_mistake_shows() {
        for &problem in Problem::ALL {
            let check = Check::new(problem).size(12);
            let planned = CaseKind::ALL.iter().flat_map(|kind| kind.plan(&check));
            let inputs: Vec<Input> = planned.filter_map(|case| case.input(&check)).collect();
            for input in &inputs {
                assert!(input.is_valid(), "{input:?}");
                assert_eq!(CORRECT.output(&check, input), Some(check.expected(input)));
            }
            for mistake in Mistake::of(problem) {
                let is_caught = inputs.iter().any(|input| mistake.is_caught_by(&check, input));
                assert!(is_caught, "{}", mistake.name);
            }
        }
    }
}
