//! An input as the reference solver holds it.

use gridreach_reference::{Gold, Map, Pos, Rats, Table, Treasure};

use super::walks::{position, table};
use crate::{Cell, Grid, Problem, Question, Size};

/// The reference solver, with an input.
#[derive(Clone, Debug)]
pub struct Oracle {
    input: Input,
    /// Whether the reference read the text itself. It reads only clean inputs, and is handed the
    /// cells of any other.
    pub read_the_text: bool,
}

#[derive(Clone, Debug)]
enum Input {
    Treasure(Treasure),
    Rats(Rats),
    Gold(Gold),
}

impl Oracle {
    /// The reference's own reading of `bytes`, if they are a clean input.
    pub fn read(problem: Problem, bytes: &[u8]) -> Option<Self> {
        let text = str::from_utf8(bytes).ok()?;
        let input = match problem {
            Problem::Treasure => Input::Treasure(text.parse().ok()?),
            Problem::Rats => Input::Rats(text.parse().ok()?),
            Problem::Gold => Input::Gold(text.parse().ok()?),
            _ => return None,
        };
        Some(Self { input, read_the_text: true })
    }

    /// The reference's own reading of `bytes`, or else the cells of `question`, which they gave.
    pub fn new(problem: Problem, bytes: &[u8], question: &Question) -> Self {
        Self::read(problem, bytes)
            .unwrap_or_else(|| Self { input: Input::of(problem, question), read_the_text: false })
    }

    /// Yes or no.
    pub fn answer(&self) -> bool {
        match &self.input {
            Input::Treasure(treasure) => !treasure.steps().is_empty(),
            Input::Rats(rats) => rats.together(),
            Input::Gold(gold) => gold.taken(),
        }
    }

    /// The steps to each cell with a target that is reached, nearest first.
    pub fn steps(&self) -> Vec<u64> {
        let question = self.question();
        let distances = self.map().distances(&[position(question.starts()[0])]);
        let reached = question.targets().cells().filter_map(|cell| distances[cell.row][cell.col]);
        let mut steps: Vec<u64> = reached.map(|steps| steps as u64).collect();
        steps.sort_unstable();
        steps
    }

    /// The walls and hazards.
    pub fn map(&self) -> Map {
        Map::of(self.cells())
    }

    /// What the fast reader should make of the same text.
    pub(super) fn question(&self) -> Question {
        let cells = self.cells();
        let size = Size::new(cells.len(), cells[0].len()).expect("the fast reader took this size");
        let holding = |symbol| Grid::from_fn(size, |cell| cells[cell.row][cell.col] == symbol);
        let cell = |at: &Pos| Cell::new(at.row, at.col);
        match &self.input {
            Input::Treasure(input) => {
                Question::treasure(holding('X').complement(), holding('t'), cell(&input.start))
            }
            Input::Rats(input) => {
                Question::rats(holding('O'), Grid::from_cells(size, input.rats.iter().map(cell)))
            }
            Input::Gold(_) => Question::gold(
                holding('P'),
                holding('T'),
                holding('S').cells().next().unwrap_or_default(),
            ),
        }
    }

    fn cells(&self) -> &Table<char> {
        let (Input::Treasure(Treasure { cells, .. })
        | Input::Rats(Rats { cells, .. })
        | Input::Gold(Gold { cells })) = &self.input;
        cells
    }
}

impl Input {
    fn of(problem: Problem, question: &Question) -> Self {
        let (size, start) = (question.terrain().size(), question.starts()[0]);
        let table = |floor, blocked, target| -> Table<char> {
            let symbol = |cell| match (
                question.terrain().open().contains(cell),
                question.targets().contains(cell),
            ) {
                (false, _) => blocked,
                (true, true) => target,
                (true, false) => floor,
            };
            table(size, symbol)
        };
        match problem {
            Problem::Treasure => {
                Self::Treasure(Treasure { cells: table('.', 'X', 't'), start: position(start) })
            }
            Problem::Rats => Self::Rats(Rats {
                cells: table('O', 'X', 'O'),
                rats: question.targets().cells().map(position).collect(),
            }),
            Problem::Gold => {
                let mut cells = table('.', 'P', 'T');
                cells[start.row][start.col] = 'S';
                Self::Gold(Gold { cells })
            }
            _ => unreachable!("the reference has no rule for {problem:?}"),
        }
    }
}
