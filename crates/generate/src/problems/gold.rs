//! Gold: can a player who never risks a pit get the gold?
//!
//! A pit's warning would close a corridor one cell wide. So the shape is drawn at half size and
//! spread over the even rows and columns, where the safe cells then join just as its open cells do.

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
