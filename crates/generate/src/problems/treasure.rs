//! Treasure: can a walker reach a treasure?

use std::io::{self, Write};

use gridreach_parse::RowStyle;

use super::write::{Glyph, RowWriter, write_position};
use crate::{Impossible, Input, Request, Rng};

const USUAL_TREASURES: usize = 3;

pub(super) fn generate(request: &Request, rng: &mut Rng) -> Result<Input, Impossible> {
    let treasures = request.count.unwrap_or(USUAL_TREASURES);
    request.expect_room_for(treasures)?;
    Ok(request.place_points(request.shape.draw_with(request.size, rng), treasures, rng))
}

pub(super) fn write(input: &Input, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{} {}", input.size().rows(), input.size().cols())?;
    let marks = input.targets.iter().map(|&at| Glyph { at, symbol: b't' }).collect();
    RowWriter { open: b'.', wall: b'X', style: RowStyle::Packed, marks }.write(&input.maze, out)?;
    write_position(input.start, out)
}
