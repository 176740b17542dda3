//! The Netpbm images PBM, PGM and PPM, plain or binary, streamed straight into bits.

use fearless_simd::dispatch;
use gridreach_core::Size;
use gridreach_core::tuning::Tuning;

use super::pixels::{Classifier, Image, Rule, Samples};
use crate::error::{ErrorKind, ReadError, Result, counted};
use crate::plane::Plane;
use crate::source::{Next, Source};
use crate::text::Number;

pub(super) fn recognises(head: &[u8]) -> bool {
    matches!(head, [b'P', b'1'..=b'6', b' ' | b'\t' | b'\n' | b'\r' | b'#', ..])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Bitmap,
    Grey,
    Colour,
}

pub(super) fn read(source: &mut Source, rule: Rule) -> Result<Image> {
    let magic = source.ahead(2)[1] - b'1';
    let (kind, format) =
        [(Kind::Bitmap, "PBM"), (Kind::Grey, "PGM"), (Kind::Colour, "PPM")][usize::from(magic % 3)];
    let binary = magic >= 3;
    source.skip(2);
    let cols = number(source, "the width")?;
    let rows = number(source, "the height")?;
    let size = source.size(cols.mark, rows.value, cols.value)?;
    let max = if kind == Kind::Bitmap { 1 } else { sample(source, "the maximum value", 1, 65535)? };
    // After a CR, a spare last byte means that the LF of a CRLF was taken for the first pixel.
    let mut ended_by_cr = false;
    if binary {
        // One white space character ends the header, and may be the end of a comment.
        if source.take_if('#') {
            source.skip_while(|next| next != Next::LineBreak)?;
        }
        if !source.ahead(1).iter().all(u8::is_ascii_whitespace) {
            return Err(source.refuse(
                ErrorKind::Damaged,
                "the image's header runs on",
                "white space",
            ));
        }
        ended_by_cr = source.ahead(1) == b"\r";
        let length = source.ahead(1).len();
        source.skip(length);
    }

    let colours = if kind == Kind::Colour { 3 } else { 1 };
    let samples = Samples { bytes: if max > 255 { 2 } else { 1 }, colours, channels: colours };
    let mut raster = Raster {
        source,
        size,
        max,
        samples,
        classifier: Classifier::new(rule, max * colours as u32),
        plane: Plane::default(),
    };
    for row in 0..size.rows() {
        match (binary, kind) {
            (true, Kind::Bitmap) => raster.packed_bits(row)?,
            (true, _) => raster.binary_samples(row)?,
            (false, _) => raster.plain_row(kind)?,
        }
        raster.plane.end_row();
    }
    // Left-over bytes mean a wrong size, or line endings converted on the way: a shifted picture.
    let Raster { classifier, plane, .. } = raster;
    let left_over = if binary {
        let rest = source.ahead(3);
        !rest.is_empty() && (ended_by_cr || !matches!(rest, b"\n" | b"\r\n"))
    } else {
        skip_comments(source)? != Next::End
    };
    if left_over {
        return Err(ReadError::new(
            ErrorKind::LeftOver,
            format!("data is left over after the {size} pixels declared"),
        ));
    }
    Ok(Image::new(plane, size, format, &classifier))
}

struct Raster<'r, 'a> {
    source: &'r mut Source<'a>,
    size: Size,
    max: u32,
    samples: Samples,
    classifier: Classifier,
    plane: Plane,
}

impl Raster<'_, '_> {
    /// Eight cells a byte, the first in the highest bit, where one is black.
    fn packed_bits(&mut self, row: usize) -> Result<()> {
        let [black, white] =
            [0, 1].map(|value| if self.classifier.is_open(Some(value)) { !0 } else { 0 });
        let cells = |bytes: [u8; 8]| {
            let ink = u64::from_be_bytes(bytes).reverse_bits();
            ink & black | !ink & white
        };
        let mut left = self.size.cols().div_ceil(8);
        while left > 0 {
            let wanted = left.min(4096);
            let bytes = self.source.ahead(wanted);
            if bytes.len() < wanted {
                return Err(truncated(row, self.size));
            }
            let (words, tail) = bytes.as_chunks();
            dispatch!(Tuning::current().level, _ => self.plane.extend(words.iter().copied().map(cells)))?;
            if !tail.is_empty() {
                // The grid drops whatever this puts past the last column.
                self.plane
                    .push(cells(std::array::from_fn(|at| *tail.get(at).unwrap_or(&0))), 64)?;
            }
            left -= wanted;
            self.source.skip(wanted);
        }
        Ok(())
    }

    fn binary_samples(&mut self, row: usize) -> Result<()> {
        let length = self.samples.pixel_bytes();
        let mut left = self.size.cols() * length;
        while left > 0 {
            let buffered = self.source.buffered(length);
            let bytes = &buffered[..left.min(buffered.len() / length * length)];
            if bytes.is_empty() {
                return Err(truncated(row, self.size));
            }
            if !matches!(self.max, 255 | 65535)
                && let Some(value) = self.samples.values(bytes).find(|&value| value > self.max)
            {
                let error = ReadError::new(
                    ErrorKind::Damaged,
                    format!("a pixel in row {} is too bright", row + 1),
                );
                return Err(error.with_found_expected(value, format!("at most {}", self.max)));
            }
            self.classifier.push(&mut self.plane, self.samples, bytes)?;
            let taken = bytes.len();
            self.source.skip(taken);
            left -= taken;
        }
        Ok(())
    }

    fn plain_row(&mut self, kind: Kind) -> Result<()> {
        for _ in 0..self.size.cols() {
            let pixel = match (kind, skip_comments(self.source)?) {
                (Kind::Bitmap, Next::Char(bit @ ('0' | '1'))) => {
                    self.source.skip(1);
                    u32::from(bit == '0')
                }
                (_, Next::End) => {
                    return Err(self.source.refuse(
                        ErrorKind::Missing,
                        "the image is truncated",
                        "a pixel",
                    ));
                }
                (Kind::Bitmap, _) => {
                    return Err(self.source.refuse(
                        ErrorKind::Unexpected,
                        "this is no pixel",
                        "`0` or `1`",
                    ));
                }
                _ => (0..self.samples.colours)
                    .map(|_| sample(self.source, "a pixel's value", 0, self.max))
                    .sum::<Result<_>>()?,
            };
            self.plane.push_cell(self.classifier.is_open(Some(pixel)))?;
        }
        Ok(())
    }
}

fn truncated(whole_rows: usize, size: Size) -> ReadError {
    ReadError::new(ErrorKind::Missing, "the image is truncated")
        .with_found_expected(counted(whole_rows, "whole row"), size.rows())
}

fn skip_comments(source: &mut Source) -> Result<Next> {
    let mut in_comment = false;
    source.skip_while(|next| {
        in_comment = next != Next::LineBreak && (in_comment || next == Next::Char('#'));
        in_comment || next == Next::LineBreak || matches!(next, Next::Char(c) if c.is_whitespace())
    })?;
    Ok(source.peek())
}

fn number(source: &mut Source, what: &str) -> Result<Number> {
    skip_comments(source)?;
    source.digits(what)
}

fn sample(source: &mut Source, what: &str, min: u32, max: u32) -> Result<u32> {
    let Number { value, mark } = number(source, what)?;
    u32::try_from(value).ok().filter(|value| (min..=max).contains(value)).ok_or_else(|| {
        let error = ReadError::new(ErrorKind::OutOfRange, format!("{what} is out of range"));
        source.locate(mark, error.with_found_expected(value, format!("{min} to {max}")))
    })
}
