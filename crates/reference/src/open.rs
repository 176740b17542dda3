//! Which cells of a map file are open, decided one cell at a time.

use crate::{Map, Moves, Pos, Table};

/// Which characters are walls.
#[derive(Clone, Debug)]
pub enum Legend {
    /// The default walls, for when the user names none. One that is also a mark is floor, unless it
    /// is `#`.
    Usual(String),
    /// These characters are walls, and all others are floor.
    Walls(String),
    /// These characters are floor, and all others are walls.
    Floor(String),
}

/// A map as its file draws it, and what the user says of it.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// A character for each cell. `?` is an unknown cell, and `#` is a wall by default.
    pub cells: Table<char>,
    /// Which characters are walls.
    pub legend: Legend,
    /// The characters that the user names as points, keys or doors.
    pub marks: String,
    /// The characters that are hazards.
    pub hazards: String,
    /// Whether unknown cells are floor.
    pub unknown_is_open: bool,
    /// The cells that masks close.
    pub masked: Vec<Pos>,
}

impl Drawing {
    /// The map for a walker of no width, before any door is locked.
    pub fn map(&self, moves: Moves) -> Map {
        let is_wall = |cell: char| match &self.legend {
            _ if cell == '?' => !self.unknown_is_open,
            Legend::Usual(walls) => {
                cell == '#' || walls.contains(cell) && !self.marks.contains(cell)
            }
            Legend::Walls(walls) => walls.contains(cell),
            Legend::Floor(floor) => !floor.contains(cell),
        };
        let table = |test: &dyn Fn(char) -> bool| {
            self.cells.iter().map(|row| row.iter().map(|&cell| test(cell)).collect()).collect()
        };
        Map::new(table(&is_wall), table(&|cell| self.hazards.contains(cell)), moves)
            .with_mask(&self.masked)
    }
}
