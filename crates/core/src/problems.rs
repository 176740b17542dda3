//! The rules of the three judge problems.

use crate::{Cell, Grid, Need, Question, Terrain};

impl Question {
    /// Can a walker at `start` reach a treasure? Treasures can be walked over, and a start on one
    /// reaches it.
    ///
    /// # Panics
    /// If the grids differ in size.
    pub fn treasure(open: Grid, treasures: Grid, start: Cell) -> Self {
        Self::any(Terrain::new(open), vec![start], treasures)
    }

    /// Can all the rats reach each other? A rat on a wall cannot be reached, so then the answer
    /// is no, unless every rat is on that one cell. Walks start at the first rat in reading order.
    ///
    /// # Panics
    /// If the grids differ in size.
    pub fn rats(open: Grid, rats: Grid) -> Self {
        let first = rats.cells().take(1).collect();
        Self::new(Terrain::new(open), first, rats, Need::Together)
    }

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
