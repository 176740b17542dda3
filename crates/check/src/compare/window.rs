//! The part of a map in which a difference lies, drawn for its report.

use std::fmt::Write;
use std::ops::Range;

use gridreach_core::{Cell, Grid, Moves, Terrain};
use gridreach_render::{Ink, Picture, excerpt};

use super::Difference;

const ROWS: usize = 9;
const COLS: usize = 31;

impl Difference {
    /// Draws `terrain` round the cell of the difference, or else round the first start.
    #[must_use]
    #[doc(hidden)]
    pub fn on(
        mut self: Box<Self>,
        terrain: &Terrain,
        starts: &[Cell],
        targets: &Grid,
    ) -> Box<Self> {
        let size = terrain.size();
        let centre = self.cell.or(starts.first().copied()).unwrap_or_default();
        let (rows, cols) =
            (span(centre.row, ROWS, size.rows()), span(centre.col, COLS, size.cols()));

        let starts = Grid::from_cells(size, starts.iter().copied().filter(|&at| size.contains(at)));
        let mut picture = Picture::new(&terrain.floor())
            .with(Ink::Margin, "too near a wall", terrain.floor().difference(terrain.open()))
            .with(Ink::Hazard, "hazard", terrain.hazards().cloned().unwrap_or(Grid::empty(size)));
        // A start or a target is drawn only on an open cell that is not itself wrong, so that it
        // hides neither a wall nor a difference.
        let mut shown = terrain.open().clone();
        if let Some(wrong) = &self.wrong_cells {
            shown = shown.difference(&wrong.missed).difference(&wrong.extra);
            picture = picture.with(Ink::CutOff, "missed", wrong.missed.clone()).with(
                Ink::Opening,
                "wrongly reached",
                wrong.extra.clone(),
            );
        }
        picture = picture.with(Ink::Target, "target", targets.clone().intersection(&shown)).with(
            Ink::Start,
            "start",
            starts.intersection(&shown),
        );

        let mut text = format!("the {size} map");
        if terrain.moves() != Moves::Four {
            _ = write!(text, " with {} moves", terrain.moves());
        }
        _ = write!(text, ":\n{}", excerpt(&picture, rows.clone(), cols.clone(), self.cell));
        if let Some(costs) = terrain.costs() {
            text += "\nthe costs there:";
            for row in rows {
                text += "\n";
                for cost in &costs[row * size.cols()..][cols.clone()] {
                    _ = write!(text, "{cost:>4}");
                }
            }
        }
        (self.size, self.window) = (Some(size), Some(text));
        self
    }
}

/// Up to `most` of the numbers below `length`, with `centre` as near to their middle as can be.
fn span(centre: usize, most: usize, length: usize) -> Range<usize> {
    let first = centre.saturating_sub(most / 2).min(length.saturating_sub(most));
    first..length.min(first + most)
}
