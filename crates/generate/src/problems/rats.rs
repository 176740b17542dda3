//! Rats: can all the rats in a maze reach each other?

use std::io::{self, Write};

use gridreach_core::Cell;
use gridreach_parse::RowStyle;

use super::write::{RowWriter, write_position};
use crate::{Answer, Impossible, Input, Request, Rng};

pub(super) fn generate(request: &Request, rng: &mut Rng) -> Result<Input, Impossible> {
    let size = request.size;
    let rats = request.count.unwrap_or(size.rows());
    if size.rows() != size.cols() {
        return Err(Impossible::NotSquare);
    }
    if rats == 1 && request.answer == Some(Answer::No) {
        return Err(Impossible::LoneRat);
    }
    if rats == 0 || rats as u64 > size.area() {
        return Err(Impossible::RatCount);
    }
    // The first rat is the start, and the others are the targets.
    let mut input = request.place_points(request.shape.draw_with(size, rng), rats - 1, rng);
    if request.count.is_some() {
        // Where there are too few cells for the rats asked for, some share.
        let cells: Vec<Cell> = input.points().collect();
        input.targets.resize_with(rats - 1, || rng.pick(&cells));
    }
    Ok(input)
}

pub(super) fn write(input: &Input, style: RowStyle, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", input.size().rows())?;
    RowWriter { open: b'O', wall: b'X', style, marks: Vec::new() }.write(&input.maze, out)?;
    writeln!(out, "{}", input.targets.len() + 1)?;
    input.points().try_for_each(|rat| write_position(rat, out))
}
