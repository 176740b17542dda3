//! A random scene. Its choices come from bytes, which a fuzzer or proptest supplies.

use arbitrary::{Result, Unstructured};
use gridreach_check::inputs::arbitrary_cells;
use gridreach_core::{CellKind, Edge, Grid, Moves, Size};
use gridreach_generate::{Rng, Shape, noise};

use crate::{Edit, Scene, sized};

impl Scene {
    /// A map of `size` with any rules, and no edits. If the bytes run out, the remaining rules are
    /// left at their defaults.
    ///
    /// # Errors
    /// Never in practice.
    pub fn arbitrary(bytes: &mut Unstructured, size: Size) -> Result<Self> {
        let maze = maze(bytes, size)?;
        let mut cells = |least: usize, most: usize| {
            let count = bytes.int_in_range(least..=most)?;
            arbitrary_cells(bytes, size, count)
        };
        let (starts, targets) = (cells(1, 2)?, cells(0, 10)?);
        let (hazards, masked) = (cells(1, 5)?, cells(1, 5)?);
        let mut scene = Self { starts, targets, ..Self::plain(maze, Default::default()) };

        scene.moves = *bytes.choose(Moves::ALL)?;
        scene.edge = *bytes.choose(&[Edge::Open, Edge::Wall])?;
        if one_in(bytes, 2)? {
            scene.hazards = hazards;
        }
        if one_in(bytes, 2)? {
            scene.masked = masked;
        }
        if one_in(bytes, 5)? {
            scene.clearance = *bytes.choose(&[0.5, 1.0, 1.5, 2.0, 2.25, 3.0, 5.5])?;
        }
        if one_in(bytes, 6)? {
            scene.footprint = Some(sized(bytes.int_in_range(1..=3)?, bytes.int_in_range(1..=4)?));
        }
        if one_in(bytes, 3)? {
            for _ in 0..bytes.int_in_range(1..=11)? {
                let any = bytes.arbitrary()?;
                scene.costs.push(*bytes.choose(&[1, 1, 2, 2, 3, 3, 9, 255, 255, 0, any])?);
            }
        }
        Ok(scene)
    }

    /// Adds a script of up to 120 edits, made from the rest of the bytes.
    ///
    /// # Errors
    /// Never in practice.
    pub fn with_arbitrary_edits(mut self, bytes: &mut Unstructured) -> Result<Self> {
        // One hazard or cost rules most methods out, so half of the scripts have only walls and
        // floor.
        let last_choice = if one_in(bytes, 2)? { 34 } else { 29 };
        while !bytes.is_empty() && self.edits.len() < 120 {
            let cell = arbitrary_cells(bytes, self.maze.size(), 1)?[0];
            self.edits.push(match bytes.int_in_range(0..=last_choice)? {
                0..14 => Edit::Set(cell, CellKind::Wall),
                14..28 => Edit::Set(cell, CellKind::Floor),
                28..30 => Edit::Precompute,
                30 => Edit::Set(cell, CellKind::Hazard),
                _ => Edit::Cost(cell, *bytes.choose(&[0, 0, 1, 2, 9, 255])?),
            });
        }
        Ok(self)
    }
}

/// One of the generator's shapes, or noise of any density. Half of them have a few cells flipped.
fn maze(bytes: &mut Unstructured, size: Size) -> Result<Grid> {
    let seed = bytes.arbitrary::<u16>()?.into();
    let mut maze = if one_in(bytes, 2)? {
        let percent: u8 = bytes.int_in_range(30..=100)?;
        noise(size, f64::from(percent) / 100.0, &mut Rng::new(seed))
    } else {
        bytes.choose(Shape::ALL)?.draw(size, seed)
    };
    let flips = bytes.int_in_range(0..=39_usize)?.saturating_sub(19);
    for cell in arbitrary_cells(bytes, size, flips)? {
        if maze.contains(cell) { maze.remove(cell) } else { maze.insert(cell) }
    }
    Ok(maze)
}

/// True for one in `count` of all bytes, and false once they have run out.
fn one_in(bytes: &mut Unstructured, count: u8) -> Result<bool> {
    Ok(bytes.int_in_range(1..=count)? == count)
}
