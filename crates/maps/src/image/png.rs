//! PNG images of any depth and colour type, decoded a row at a time.

use std::io::{self, BufRead, Read, Seek};

use gridreach_core::{Cell, Grid, Size};
use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, ReadError, Result};
use png::{BitDepth, Decoder, DecodingError, Transformations};

use super::pixels::{Classifier, Image, Rule};
use super::samples::{Pass, Samples};

/// The decoder allocates a few rows before it has seen any pixel, so their length is bounded.
const MAX_WIDTH: usize = 1 << 20;

const fn pass(row: usize, col: usize, row_step: usize, col_step: usize) -> Pass {
    Pass { first: Cell::new(row, col), row_step, col_step }
}

const ADAM7: [Pass; 7] = [
    pass(0, 0, 8, 8),
    pass(0, 4, 8, 8),
    pass(4, 0, 8, 4),
    pass(0, 2, 4, 4),
    pass(2, 0, 4, 2),
    pass(0, 1, 2, 2),
    pass(1, 0, 2, 1),
];

pub(super) fn read(source: &mut Source, rule: Rule) -> Result<Image> {
    let mut decoder = Decoder::new(Stream(source));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (size, interlaced) =
        (Size::new(header.height as usize, header.width as usize)?, header.interlaced);
    if size.cols() > MAX_WIDTH {
        let error =
            ReadError::new(ErrorKind::TooLarge, "the image is wider than the limit for PNG");
        return Err(error.with_found_expected(size.cols(), format!("at most {MAX_WIDTH} pixels")));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    // The decoder accepts a palette that ends within a colour, and panics on it at the first row.
    if let Some(palette) = reader.info().palette.as_deref()
        && !palette.len().is_multiple_of(3)
    {
        let cause = "the PNG image is damaged: its palette ends within a colour";
        return Err(ReadError::new(ErrorKind::Damaged, cause));
    }
    let (colour_type, depth) = reader.output_color_type();
    let samples = Samples {
        max: if depth == BitDepth::Sixteen { 65535 } else { 255 },
        channels: colour_type.samples(),
    };
    let mut classifier = Classifier::new(rule, samples);

    let mut read_pass = |pass: Pass, size: Size| -> Result<Vec<Grid>> {
        classifier.begin(pass);
        for _ in 0..size.rows() {
            let row = reader.next_row().map_err(damaged)?;
            let row = row.filter(|row| row.data().len() == size.cols() * samples.pixel_bytes());
            let row = row.ok_or_else(|| {
                ReadError::new(ErrorKind::Damaged, "the PNG image's rows do not fit its size")
            })?;
            classifier.push(row.data())?;
            classifier.end_row();
        }
        Ok(classifier.take(size))
    };
    let planes =
        if interlaced { interleave(size, read_pass)? } else { read_pass(Pass::WHOLE, size)? };
    reader.finish().map_err(damaged)?;
    Ok(classifier.finish("PNG", planes))
}

/// Reads all passes before making the whole grid, so that a cut-off image allocates little.
fn interleave(
    size: Size,
    mut read_pass: impl FnMut(Pass, Size) -> Result<Vec<Grid>>,
) -> Result<Vec<Grid>> {
    let mut parts = Vec::new();
    for pass in ADAM7 {
        let rows = size.rows().saturating_sub(pass.first.row).div_ceil(pass.row_step);
        let cols = size.cols().saturating_sub(pass.first.col).div_ceil(pass.col_step);
        if let Ok(size) = Size::new(rows, cols) {
            parts.push((pass, read_pass(pass, size)?));
        }
    }
    let plane = |index: usize| {
        let cells = parts
            .iter()
            .flat_map(|(pass, planes)| planes[index].cells().map(|cell| pass.place(cell)));
        Grid::from_cells(size, cells)
    };
    Ok((0..parts[0].1.len()).map(plane).collect())
}

fn damaged(error: DecodingError) -> ReadError {
    match error {
        DecodingError::IoError(_) => {
            ReadError::new(ErrorKind::Missing, "the PNG image is truncated")
        }
        DecodingError::LimitsExceeded => {
            ReadError::new(ErrorKind::TooLarge, "a part of the PNG image is too large")
        }
        _ => ReadError::new(
            ErrorKind::Damaged,
            format!("the PNG image is damaged: {}", gridreach_parse::printable(&error.to_string())),
        ),
    }
}

/// The decoder asks for `Seek`, but does not use it, so a pipe will do.
struct Stream<'r, 'a>(&'r mut Source<'a>);

impl BufRead for Stream<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        Ok(self.0.ahead(4096))
    }

    fn consume(&mut self, count: usize) {
        self.0.skip(count);
    }
}

impl Read for Stream<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(out)?;
        self.consume(count);
        Ok(count)
    }
}

impl Seek for Stream<'_, '_> {
    fn seek(&mut self, _: io::SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
