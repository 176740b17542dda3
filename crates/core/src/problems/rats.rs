//! Rats: can all the rats in a maze reach each other?
//!
//! A square maze has open cells and walls, and some rats. A rat steps up, down, left or right, and
//! never into a wall. Steps can be undone, so the answer is yes if the first rat reaches all the
//! others. [`Question::answer`] works that out, with one of the solvers in `solve`.

use crate::{Grid, Need, Question, Terrain};

impl Question {
    /// Can all the rats reach each other? A rat on a wall cannot be reached, so then the answer
    /// is no, unless every rat is on that one cell. Walks start at the first rat in reading order.
    ///
    /// # Panics
    /// If the grids differ in size.
    pub fn rats(open: Grid, rats: Grid) -> Self {
        let first = rats.cells().take(1).collect();
        Self::new(Terrain::new(open), first, rats, Need::Together)
    }
}
