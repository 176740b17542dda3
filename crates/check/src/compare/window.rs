//! A small part of a map, drawn for a report.

use std::fmt::Write;

use gridreach_core::{Cell, Grid, Moves, Question, Size, Terrain};
use gridreach_parse::Problem;

use super::WrongCells;

const ROWS: usize = 11;
const COLS: usize = 25;

/// How one kind of cell is drawn, and what the legend calls it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Symbol(char, &'static str);

#[derive(Clone, Copy, Debug)]
struct Symbols {
    start: Symbol,
    target: Symbol,
    wall: Symbol,
    hazard: Symbol,
    floor: Symbol,
}

const PLAIN: Symbols = Symbols {
    start: Symbol('S', "start"),
    target: Symbol('T', "target"),
    wall: Symbol('#', "wall"),
    hazard: Symbol('^', "hazard"),
    floor: Symbol('.', "open"),
};

const MISSED: Symbol = Symbol('-', "missed");
const EXTRA: Symbol = Symbol('+', "wrongly reached");
const MARGIN: Symbol = Symbol(':', "too near a wall");

/// A map with the points to draw on it.
#[derive(Clone, Copy, Debug)]
pub struct Markers<'a> {
    terrain: &'a Terrain,
    starts: &'a [Cell],
    targets: Option<&'a Grid>,
    symbols: Symbols,
}

impl<'a> Markers<'a> {
    /// Any map.
    pub const fn new(terrain: &'a Terrain, starts: &'a [Cell], targets: Option<&'a Grid>) -> Self {
        Self { terrain, starts, targets, symbols: PLAIN }
    }

    /// An input of `problem`, in the letters of its statement.
    pub fn of_problem(problem: Problem, question: &'a Question) -> Self {
        let wall = Symbol('X', "wall");
        let symbols = match problem {
            Problem::Treasure => Symbols { target: Symbol('t', "treasure"), wall, ..PLAIN },
            Problem::Rats => {
                let rat = Symbol('r', "rat");
                Symbols { start: rat, target: rat, wall, floor: Symbol('O', "open"), ..PLAIN }
            }
            Problem::Gold => {
                Symbols { target: Symbol('T', "gold"), hazard: Symbol('P', "pit"), ..PLAIN }
            }
        };
        Self {
            symbols,
            ..Self::new(question.terrain(), question.starts(), Some(question.targets()))
        }
    }

    pub(super) fn size(self) -> Size {
        self.terrain.size()
    }

    /// The cells around `focus`, which is put in brackets; or else around the first start.
    pub(super) fn window(self, focus: Option<Cell>, wrong: Option<&WrongCells>) -> String {
        let size = self.terrain.size();
        let centre = focus.or(self.starts.first().copied()).unwrap_or_default();
        let span = |centre: usize, most: usize, length: usize| {
            let first = centre.saturating_sub(most / 2).min(length.saturating_sub(most));
            first..length.min(first + most)
        };
        let (rows, cols) =
            (span(centre.row, ROWS, size.rows()), span(centre.col, COLS, size.cols()));
        let mut text = format!("the {size} map");
        if self.terrain.moves() != Moves::Four {
            _ = write!(text, " with {} moves", self.terrain.moves());
        }
        if rows.len() < size.rows() || cols.len() < size.cols() {
            let (first, last) =
                (Cell::new(rows.start, cols.start), Cell::new(rows.end - 1, cols.end - 1));
            _ = write!(text, ", from {first} to {last}");
        }
        let (mut drawing, mut used) = (String::new(), Vec::new());
        let floor = self.terrain.floor();
        for row in rows.clone() {
            let mut line = String::new();
            for cell in cols.clone().map(|col| Cell::new(row, col)) {
                let symbol = match wrong {
                    Some(wrong) if wrong.missed.contains(cell) => MISSED,
                    Some(wrong) if wrong.extra.contains(cell) => EXTRA,
                    _ => self.symbol(cell, &floor),
                };
                let [before, after] = if focus == Some(cell) { ['[', ']'] } else { [' '; 2] };
                line.extend([before, symbol.0, after]);
                if !used.contains(&symbol) {
                    used.push(symbol);
                }
            }
            _ = write!(drawing, "\n {}", line.trim_end());
        }
        if let Some(costs) = self.terrain.costs() {
            drawing += "\nthe costs there:";
            for row in rows {
                drawing += "\n";
                for cost in &costs[row * size.cols()..][cols.clone()] {
                    _ = write!(drawing, "{cost:>4}");
                }
            }
        }
        let legend: Vec<String> =
            used.iter().map(|Symbol(letter, noun)| format!("{letter} {noun}")).collect();
        format!("{text} ({}):{drawing}", legend.join(", "))
    }

    fn symbol(self, cell: Cell, floor: &Grid) -> Symbol {
        if self.terrain.hazards().is_some_and(|hazards| hazards.contains(cell)) {
            self.symbols.hazard
        } else if !floor.contains(cell) {
            self.symbols.wall
        } else if !self.terrain.open().contains(cell) {
            MARGIN
        } else if self.starts.contains(&cell) {
            self.symbols.start
        } else if self.targets.is_some_and(|targets| targets.contains(cell)) {
            self.symbols.target
        } else {
            self.symbols.floor
        }
    }
}
