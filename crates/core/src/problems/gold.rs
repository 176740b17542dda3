//! Gold: can a player who never risks a pit get the gold?
//!
//! A cave has floor, pits and perhaps some gold. The player cannot see, but senses a warning in
//! each cell that shares a side with a pit, and does not walk on from there. The answer is yes if
//! the gold can be reached all the same.

use crate::{Cell, Grid, Question, Terrain};

impl Question {
    /// Can a player at `start` take any gold without ever risking a pit?
    ///
    /// A cell that shares a side with a pit can be entered, but not walked on from. No deduction
    /// does better, since a pit on every unvisited cell always fits what the player has sensed.
    ///
    /// # Panics
    /// If the grids differ in size.
    pub fn gold(pits: Grid, gold: Grid, start: Cell) -> Self {
        let cave = Terrain::new(Grid::full(pits.size())).with_hazards(pits);
        Self::any(cave, vec![start], gold)
    }
}
