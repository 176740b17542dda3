//! A small part of a map, drawn for a report.

use std::fmt::Write;

use gridreach_core::{Cell, Grid, Need, OneBased, Question, Terrain};

const ROWS: usize = 11;
const COLS: usize = 25;

/// A map with the points to draw on it.
#[derive(Clone, Copy, Debug)]
pub struct Markers<'a> {
    /// The map.
    pub terrain: &'a Terrain,
    /// Drawn as `S`.
    pub starts: &'a [Cell],
    /// Drawn as `T`.
    pub targets: Option<&'a Grid>,
}

impl<'a> From<&'a Question> for Markers<'a> {
    fn from(question: &'a Question) -> Self {
        let starts = if question.need() == Need::Together { &[] } else { question.starts() };
        Self { terrain: question.terrain(), starts, targets: Some(question.targets()) }
    }
}

impl Markers<'_> {
    /// The cells around `focus`, which is put in brackets; or else around the first start.
    pub(crate) fn window(self, focus: Option<Cell>) -> String {
        let size = self.terrain.size();
        let centre = focus.or(self.starts.first().copied()).unwrap_or_default();
        let span = |centre: usize, most: usize, length: usize| {
            let first = centre.saturating_sub(most / 2).min(length.saturating_sub(most));
            first..length.min(first + most)
        };
        let (rows, cols) =
            (span(centre.row, ROWS, size.rows()), span(centre.col, COLS, size.cols()));
        let mut text = format!("the {size} map");
        if rows.len() < size.rows() || cols.len() < size.cols() {
            let (first, last) =
                (Cell::new(rows.start, cols.start), Cell::new(rows.end - 1, cols.end - 1));
            _ = write!(text, ", from {} to {}", OneBased(first), OneBased(last));
        }
        text.push_str(" (S start, T target, # wall, ^ hazard):");
        for row in rows {
            let mut line = String::new();
            for cell in cols.clone().map(|col| Cell::new(row, col)) {
                let [before, after] = if focus == Some(cell) { ['[', ']'] } else { [' '; 2] };
                line.extend([before, self.symbol(cell), after]);
            }
            _ = write!(text, "\n {}", line.trim_end());
        }
        text
    }

    fn symbol(self, cell: Cell) -> char {
        if self.terrain.hazards().is_some_and(|hazards| hazards.contains(cell)) {
            '^'
        } else if !self.terrain.open().contains(cell) {
            '#'
        } else if self.starts.contains(&cell) {
            'S'
        } else if self.targets.is_some_and(|targets| targets.contains(cell)) {
            'T'
        } else {
            '.'
        }
    }
}
