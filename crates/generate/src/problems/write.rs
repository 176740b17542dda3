//! Writes rows and positions as text. This shares no code with the readers, so that each is a check
//! on the other.

use std::io::{self, Write};

use gridreach_core::{Cell, Grid};
use gridreach_parse::RowStyle;

pub(super) fn write_position(at: Cell, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{} {}", at.row + 1, at.col + 1)
}

/// A character, such as `S`, that is written at one cell in place of its floor or wall.
pub(super) struct Glyph {
    pub at: Cell,
    pub symbol: u8,
}

pub(super) struct RowWriter {
    pub open: u8,
    pub wall: u8,
    pub style: RowStyle,
    pub marks: Vec<Glyph>,
}

impl RowWriter {
    pub(super) fn write(mut self, maze: &Grid, out: &mut dyn Write) -> io::Result<()> {
        let pitch = if self.style == RowStyle::Spaced { 2 } else { 1 };
        let size = maze.size();
        let mut line = vec![b' '; (size.cols() - 1) * pitch + 1];
        line.push(b'\n');
        self.marks.sort_by_key(|mark| mark.at);
        let mut marks = self.marks.into_iter().peekable();
        for row in 0..size.rows() {
            for col in 0..size.cols() {
                line[col * pitch] =
                    [self.wall, self.open][usize::from(maze.contains(Cell::new(row, col)))];
            }
            while let Some(mark) = marks.next_if(|mark| mark.at.row == row) {
                line[mark.at.col * pitch] = mark.symbol;
            }
            out.write_all(&line)?;
        }
        Ok(())
    }
}
