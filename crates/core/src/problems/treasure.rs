//! Treasure: can a walker reach a treasure?
//!
//! A map has floor, obstacles and any number of treasures. The walker steps up, down, left or
//! right, and never onto an obstacle. The answer is yes if it can get to at least one treasure.

use crate::{Cell, Grid, Question, Terrain};

impl Question {
    /// Can a walker at `start` reach a treasure? Treasures can be walked over, and a start on one
    /// reaches it.
    ///
    /// # Panics
    /// If the grids differ in size.
    pub fn treasure(open: Grid, treasures: Grid, start: Cell) -> Self {
        Self::any(Terrain::new(open), vec![start], treasures)
    }
}
