//! Writing a maze as rows of characters or of bits.

use std::io::{self, Write};

use crate::{Cell, Maze, Size, Spacing};

#[derive(Clone, Copy)]
pub(crate) struct Symbols {
    pub open: u8,
    pub wall: u8,
    pub spacing: Spacing,
}

impl Symbols {
    pub(crate) const fn packed(open: u8, wall: u8) -> Self {
        Self { open, wall, spacing: Spacing::Packed }
    }
}

/// A character that stands in a cell's place.
pub(crate) struct Mark {
    pub at: Cell,
    pub symbol: u8,
}

impl Maze {
    /// Writes rows of `.` and `#`.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_rows(Symbols::packed(b'.', b'#'), Vec::new(), out)
    }

    /// Writes a Moving AI map.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_moving_ai(&self, out: &mut dyn Write) -> io::Result<()> {
        let Size { rows, cols } = self.size();
        writeln!(out, "type octile\nheight {rows}\nwidth {cols}\nmap")?;
        self.write_rows(Symbols::packed(b'.', b'@'), Vec::new(), out)
    }

    /// Writes a binary PBM image with black walls.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_pbm(&self, out: &mut dyn Write) -> io::Result<()> {
        let Size { rows, cols } = self.size();
        writeln!(out, "P4\n{cols} {rows}")?;
        (0..rows).try_for_each(|row| out.write_all(&self.wall_bits(row)))
    }

    /// A row at eight cells a byte, first cell in the highest bit, with a one for each wall.
    pub fn wall_bits(&self, row: usize) -> Vec<u8> {
        let mut bytes = vec![0; self.size().cols.div_ceil(8)];
        for (col, open) in self.row(row).enumerate() {
            bytes[col / 8] |= u8::from(!open) << (7 - col % 8);
        }
        bytes
    }

    pub(crate) fn write_rows(
        &self,
        symbols: Symbols,
        mut marks: Vec<Mark>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let pitch = match symbols.spacing {
            Spacing::Spaced => 2,
            Spacing::Packed => 1,
        };
        let mut line = vec![b' '; (self.size().cols - 1) * pitch + 1];
        line.push(b'\n');
        marks.sort_by_key(|mark| mark.at);
        let mut marks = marks.into_iter().peekable();
        for row in 0..self.size().rows {
            for (col, open) in self.row(row).enumerate() {
                line[col * pitch] = [symbols.wall, symbols.open][usize::from(open)];
            }
            while let Some(mark) = marks.next_if(|mark| mark.at.row == row) {
                line[mark.at.col * pitch] = mark.symbol;
            }
            out.write_all(&line)?;
        }
        Ok(())
    }
}
