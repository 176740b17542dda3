//! A scene as text, for a replay: its rules and points on a line each, an empty line, and its
//! walls.

use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use gridreach_core::{Cell, CellKind, Edge, Grid};

use super::{Edit, Scene};

impl Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list(f: &mut fmt::Formatter<'_>, name: &str, items: &[impl Display]) -> fmt::Result {
            let words: Vec<String> = items.iter().map(ToString::to_string).collect();
            if words.is_empty() { Ok(()) } else { writeln!(f, "{name} {}", words.join(" ")) }
        }
        writeln!(f, "moves {}", self.moves)?;
        if self.clearance > 0.0 {
            writeln!(f, "clearance {}", self.clearance)?;
        }
        list(f, "footprint", self.footprint.as_slice())?;
        if self.edge == Edge::Wall {
            writeln!(f, "edge wall")?;
        }
        list(f, "costs", &self.costs)?;
        list(f, "hazards", &self.hazards)?;
        list(f, "masked", &self.masked)?;
        list(f, "starts", &self.starts)?;
        list(f, "targets", &self.targets)?;
        for edit in &self.edits {
            match edit {
                Edit::Set(cell, kind) => writeln!(f, "{kind:?} {cell}")?,
                Edit::Cost(cell, cost) => writeln!(f, "Cost {cell} {cost}")?,
                Edit::Precompute => writeln!(f, "Precompute")?,
            }
        }
        write!(f, "\n{}", self.maze)
    }
}

impl FromStr for Scene {
    type Err = Box<dyn Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rules, maze) = text.split_once("\n\n").ok_or("an empty line must precede the map")?;
        let maze: Grid = maze.parse()?;
        let size = maze.size();
        let cell = |word: &str| -> Result<Cell, Self::Err> {
            let (row, col) = word.split_once(',').ok_or("a cell is ROW,COL")?;
            let from_zero = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
            let cell = from_zero(row).zip(from_zero(col)).map(|(row, col)| Cell::new(row, col));
            Ok(cell.filter(|&cell| size.contains(cell)).ok_or(format!("{word} is off the map"))?)
        };

        let mut scene = Self::plain(maze, Cell::default());
        for line in rules.lines() {
            let (name, value) = line.split_once(' ').unwrap_or((line, ""));
            let cells = || value.split(' ').map(cell).collect::<Result<_, _>>();
            match name {
                "moves" => scene.moves = value.parse()?,
                "clearance" => scene.clearance = value.parse()?,
                "footprint" => scene.footprint = Some(value.parse()?),
                "edge" if value == "wall" => scene.edge = Edge::Wall,
                "costs" => {
                    scene.costs = value.split(' ').map(str::parse).collect::<Result<_, _>>()?
                }
                "hazards" => scene.hazards = cells()?,
                "masked" => scene.masked = cells()?,
                "starts" => scene.starts = cells()?,
                "targets" => scene.targets = cells()?,
                "Floor" => scene.edits.push(Edit::Set(cell(value)?, CellKind::Floor)),
                "Wall" => scene.edits.push(Edit::Set(cell(value)?, CellKind::Wall)),
                "Hazard" => scene.edits.push(Edit::Set(cell(value)?, CellKind::Hazard)),
                "Precompute" => scene.edits.push(Edit::Precompute),
                "Cost" => {
                    let (place, cost) = value.split_once(' ').ok_or("a cost follows its cell")?;
                    scene.edits.push(Edit::Cost(cell(place)?, cost.parse()?));
                }
                _ => return Err(format!("{line:?} is no part of a scene").into()),
            }
        }
        Ok(scene)
    }
}
