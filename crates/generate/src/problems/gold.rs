//! Gold: can a player who never risks a pit get the gold?
//!
//! The player cannot go on from a cell beside a pit, so pits in place of walls would close every
//! corridor one cell wide. The shape is therefore drawn at half size and spread over the even rows
//! and columns, with floor between. Its open cells are then connected just as they were before.

use std::io::{self, Write};

use gridreach_core::{Cell, Grid, Moves, Size};
use gridreach_parse::RowStyle;

use super::write::{Glyph, RowWriter};
use crate::{Answer, Impossible, Input, Request, Rng};

pub(super) fn generate(request: &Request, rng: &mut Rng) -> Result<Input, Impossible> {
    let (size, golds) = (request.size, request.count.unwrap_or(1));
    if golds > 1 {
        return Err(Impossible::GoldCount);
    }
    request.expect_room_for(golds)?;
    let half =
        Size::new(size.rows().div_ceil(2), size.cols().div_ceil(2)).expect("half a size is a size");
    let small = request.place_points(request.shape.draw_with(half, rng), golds, rng);

    let maze = Grid::from_fn(size, |Cell { row, col }| {
        row % 2 == 1 || col % 2 == 1 || small.maze.contains(Cell::new(row / 2, col / 2))
    });
    let spread = |cell: Cell| Cell::new(2 * cell.row, 2 * cell.col);
    let start = spread(small.start);
    let mut targets: Vec<Cell> = small.targets.into_iter().map(spread).collect();
    // The half-size map may have had no cell to spare, so put the gold next to the start.
    if targets.is_empty() && request.answer == Some(Answer::Yes) {
        targets.extend(start.neighbours(Moves::Four, size).take(1));
    }
    Ok(Input { problem: request.problem, maze, start, targets })
}

pub(super) fn write(input: &Input, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", input.size().rows())?;
    let golds = input.targets.iter().map(|&at| Glyph { at, symbol: b'T' });
    let marks = golds.chain([Glyph { at: input.start, symbol: b'S' }]).collect();
    RowWriter { open: b'.', wall: b'P', style: RowStyle::Packed, marks }.write(&input.maze, out)
}
