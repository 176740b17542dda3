//! The facts of a problem, from which generating, stress testing and reporting all follow.

use gridreach_core::{Ask, Cell, CellKind, Grid, Need, Question};

use super::wording::Wording;

/// What a problem's statement says, apart from the layout of its input.
#[derive(Debug)]
pub struct Statement {
    /// What it asks, in one sentence.
    pub summary: &'static str,
    /// What it calls things.
    pub wording: Wording,
    /// What its judge asks, and the judges of its sequels.
    pub asks: &'static [Ask],
    /// What makes the answer yes.
    pub need: Need,
    /// What a cell that is not open holds.
    pub blocked: CellKind,
    /// Whether the map has as many rows as columns.
    pub square: bool,
    /// Whether the input gives any point by its row and column.
    pub has_positions: bool,
    /// The longest side allowed, if there is a limit.
    pub max_side: Option<usize>,
    /// The most targets allowed, if there is a limit besides the area.
    pub max_targets: Option<usize>,
    /// Its question, from the open cells, the targets and the start.
    pub question: fn(Grid, Grid, Cell) -> Question,
}
