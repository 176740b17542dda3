//! The three problems.

use crate::{Map, Moves, Pos, Table};

/// A map of `.`, `X` and `t`, and where the walker starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Treasure {
    /// The characters of the map.
    pub cells: Table<char>,
    /// The walker's first position.
    pub start: Pos,
}

/// What is asked about the treasures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Can any be reached?
    Any,
    /// How far is the nearest?
    Nearest,
    /// How many can be reached?
    Count,
    /// How far is the furthest?
    Furthest,
    /// How far is the second furthest? Ties count.
    SecondFurthest,
}

/// A maze of `O` and `X`, and where the rats are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rats {
    /// The characters of the maze.
    pub cells: Table<char>,
    /// At least one position.
    pub rats: Vec<Pos>,
}

/// A cave of `.`, `P`, `T` and one `S`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gold {
    /// The characters of the cave.
    pub cells: Table<char>,
}

impl Treasure {
    /// The steps to each treasure that can be reached.
    pub fn steps(&self) -> Vec<usize> {
        let map = Map::of(&self.cells);
        let distance = map.distances(&[self.start]);
        let treasures = find(&map, &self.cells, 't');
        treasures.iter().filter_map(|p| distance[p.row][p.col]).collect()
    }
}

impl Ask {
    /// The line that the judge expects, given the steps to each treasure that can be reached.
    pub fn answer(self, mut steps: Vec<usize>) -> String {
        steps.sort_unstable();
        match (self, steps.as_slice()) {
            (Self::Any, []) => "no".into(),
            (Self::Any, _) => "yes".into(),
            (Self::Count, _) => steps.len().to_string(),
            (Self::Nearest, [first, ..]) => format!("minimum distance: {first}"),
            (Self::Furthest, [.., last]) => format!("maximum distance: {last}"),
            (Self::Nearest | Self::Furthest, []) => "no treasure can be reached".into(),
            (Self::SecondFurthest, [.., second, _]) => format!("second maximum distance: {second}"),
            (Self::SecondFurthest, _) => "we cannot reach two or more treasures".into(),
        }
    }
}

impl Rats {
    /// Is every rat on the first rat's cell, or on one that it can reach?
    pub fn together(&self) -> bool {
        let first = self.rats[0];
        let distance = Map::of(&self.cells).distances(&[first]);
        let met = |rat: &Pos| *rat == first || distance[rat.row][rat.col].is_some();
        self.rats.iter().all(met)
    }
}

impl Gold {
    /// Does the player, who turns back at each warning, come to gold?
    pub fn taken(&self) -> bool {
        let map = Map::of(&self.cells);
        let distance = map.distances(&find(&map, &self.cells, 'S'));
        find(&map, &self.cells, 'T').iter().any(|p| distance[p.row][p.col].is_some())
    }
}

impl Map {
    /// The map of any of the three problems: `X` is a wall, and `P` a hazard.
    pub fn of(cells: &Table<char>) -> Self {
        let are =
            |wanted| cells.iter().map(|row| row.iter().map(|&c| c == wanted).collect()).collect();
        Self { wall: are('X'), hazard: are('P'), moves: Moves::Four }
    }
}

fn find(map: &Map, cells: &Table<char>, wanted: char) -> Vec<Pos> {
    map.positions().filter(|p| cells[p.row][p.col] == wanted).collect()
}
