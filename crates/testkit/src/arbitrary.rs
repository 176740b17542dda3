//! A map with any rules, from a fuzzer's bytes.

use arbitrary::{Result, Unstructured};
use gridreach_check::inputs::{Sizes, arbitrary_cells, arbitrary_maze};
use gridreach_core::{Edge, Moves};

use crate::{Scene, sized};

/// A map with any rules.
///
/// # Errors
/// Never in practice: where the bytes run out, each choice is the first.
pub fn arbitrary_scene(bytes: &mut Unstructured, sizes: Sizes) -> Result<Scene> {
    let size = sizes.choose(bytes)?;
    let moves = *bytes.choose(Moves::ALL)?;
    let clearance = f64::from(bytes.int_in_range(0..=47_u8)?.saturating_sub(36)) / 2.0;
    let counts = [
        1 + bytes.int_in_range(0..=7)? / 6,
        bytes.int_in_range(0..=11)?,
        bytes.int_in_range(0..=15_usize)?.saturating_sub(10),
        bytes.int_in_range(0..=15_usize)?.saturating_sub(10),
    ];
    let [starts, targets, hazards, masked] =
        counts.map(|count| arbitrary_cells(bytes, size, count));
    Ok(Scene {
        starts: starts?,
        targets: targets?,
        hazards: hazards?,
        masked: masked?,
        costs: (0..bytes.int_in_range(0..=15_u8)?.saturating_sub(10))
            .map(|_| bytes.arbitrary::<u8>().map(|cost| cost.wrapping_add(1)))
            .collect::<Result<_>>()?,
        edits: Vec::new(),
        moves,
        clearance,
        footprint: bytes
            .int_in_range(0..=63_usize)?
            .checked_sub(52)
            .map(|shape| sized(1 + shape % 3, 1 + shape / 3)),
        edge: *bytes.choose(&[Edge::Open, Edge::Wall])?,
        maze: arbitrary_maze(bytes, size)?,
    })
}
