//! A grid as a map file.

use std::io::{self, Write};

use gridreach_core::{Cell, Grid};

gridreach_core::named_enum! {
    /// A format in which a grid of open cells can be written, and read again as a map.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum MapFormat {
        /// Rows of `.` and `#`.
        #[default]
        Text = "text",
        /// Binary PBM, with black walls.
        Pbm = "pbm",
        /// PNG of one bit a pixel, with black walls.
        Png = "png",
        /// A Moving AI map.
        MovingAi = "movingai",
        /// `.` and `#` between commas.
        Csv = "csv",
    }
}

impl MapFormat {
    /// The usual ending of a file's name, without its dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Pbm => "pbm",
            Self::Png => "png",
            Self::MovingAi => "map",
            Self::Csv => "csv",
        }
    }

    /// Writes `open`, a row at a time.
    ///
    /// # Errors
    /// If `out` fails, or the map is too wide for a PNG that gridreach reads.
    pub fn write(self, open: &Grid, out: &mut dyn Write) -> io::Result<()> {
        let (rows, cols) = (open.size().rows(), open.size().cols());
        match self {
            Self::Text => write_characters(open, b'#', 1, out),
            Self::Csv => write_characters(open, b'#', 2, out),
            Self::MovingAi => {
                writeln!(out, "type octile\nheight {rows}\nwidth {cols}\nmap")?;
                write_characters(open, b'@', 1, out)
            }
            Self::Pbm => {
                writeln!(out, "P4\n{cols} {rows}")?;
                (0..rows).try_for_each(|row| out.write_all(&wall_bits(open, row)))
            }
            #[cfg(feature = "png")]
            Self::Png => write_png(open, out),
            #[cfg(not(feature = "png"))]
            Self::Png => Err(io::Error::other("writing a PNG map needs the `png` feature")),
        }
    }
}

/// Writes a character for each cell. A `pitch` of 1 packs them, and 2 puts commas between them.
fn write_characters(open: &Grid, wall: u8, pitch: usize, out: &mut dyn Write) -> io::Result<()> {
    let cols = open.size().cols();
    let mut line = vec![b','; (cols - 1) * pitch + 1];
    line.push(b'\n');
    for row in 0..open.size().rows() {
        for (col, symbol) in line.iter_mut().step_by(pitch).take(cols).enumerate() {
            *symbol = [wall, b'.'][usize::from(open.contains(Cell::new(row, col)))];
        }
        out.write_all(&line)?;
    }
    Ok(())
}

#[cfg(feature = "png")]
fn write_png(open: &Grid, out: &mut dyn Write) -> io::Result<()> {
    /// The widest PNG that the reader accepts.
    const MAX_WIDTH: usize = 1 << 20;
    let size = open.size();
    if size.cols() > MAX_WIDTH {
        return Err(io::Error::new(
            io::ErrorKind::InvalidInput,
            format!("a PNG map is at most {MAX_WIDTH} wide; PBM has no such limit"),
        ));
    }
    let mut encoder = png::Encoder::new(out, size.cols() as u32, size.rows() as u32);
    encoder.set_depth(png::BitDepth::One);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for row in 0..size.rows() {
        stream.write_all(&wall_bits(open, row).iter().map(|walls| !walls).collect::<Vec<_>>())?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// A row at eight cells a byte, first cell in the highest bit, with a one for each wall.
fn wall_bits(open: &Grid, row: usize) -> Vec<u8> {
    let cols = open.size().cols();
    let walls = open.row(row).iter().flat_map(|word| (!word).reverse_bits().to_be_bytes());
    let mut bytes: Vec<u8> = walls.take(cols.div_ceil(8)).collect();
    bytes[(cols - 1) / 8] &= !0 << (cols.next_multiple_of(8) - cols);
    bytes
}
