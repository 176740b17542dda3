//! The Netpbm images PBM, PGM and PPM, plain or binary, streamed straight into bits.

use fearless_simd::dispatch;
use gridreach_core::Size;
use gridreach_core::tuning::Tuning;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::text::Number;
use gridreach_parse::{ErrorKind, Notice, ReadError, Result, counted};

use super::pixels::{Classifier, Image, Rule};
use super::samples::Samples;

pub(super) fn recognises(head: &[u8]) -> bool {
    matches!(head, [b'P', b'1'..=b'6', b' ' | b'\t'..=b'\r' | b'#', ..])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Bitmap,
    Grey,
    Colour,
}

pub(super) fn read(source: &mut Source, rule: Rule) -> Result<Image> {
    let magic = source.ahead(2)[1] - b'1';
    let (kind, format) =
        [(Encoding::Bitmap, "PBM"), (Encoding::Grey, "PGM"), (Encoding::Colour, "PPM")]
            [usize::from(magic % 3)];
    let binary = magic >= 3;
    source.skip(2);
    let cols = number(source, "the width")?;
    let rows = number(source, "the height")?;
    let size = source.size(cols.mark, rows.value, cols.value)?;
    // A bitmap's two colours are the greys 0 and 255.
    let max =
        if kind == Encoding::Bitmap { 255 } else { sample(source, "the maximum value", 1, 65535)? };
    // A header that ends in CR may have had its LF converted to CRLF. The LF is then read as the
    // first pixel, and `check_the_rest` finds a byte left over.
    let mut ended_by_cr = false;
    if binary {
        // One white space character ends the header, and may be the end of a comment.
        if source.take_if('#') {
            source.skip_while(|next| next != Next::LineBreak)?;
        }
        if !source.ahead(1).iter().all(|&byte| is_white_space(byte)) {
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

    let samples = Samples { max, channels: if kind == Encoding::Colour { 3 } else { 1 } };
    let mut raster = Raster { source, size, samples, classifier: Classifier::new(rule, samples) };
    for row in 0..size.rows() {
        match (binary, kind) {
            (true, Encoding::Bitmap) => raster.packed_bits(row)?,
            (true, _) => raster.binary_samples(row)?,
            (false, _) => raster.plain_row(kind)?,
        }
        raster.classifier.end_row();
    }
    let Raster { source, mut classifier, .. } = raster;
    check_the_rest(source, size, ended_by_cr)?;
    let planes = classifier.take(size);
    Ok(classifier.finish(format, planes))
}

/// Checks what follows the pixels. White space, comments and further images are accepted. Anything
/// else could mean that the header's size is wrong, which would shift the rows.
fn check_the_rest(source: &mut Source, size: Size, ended_by_cr: bool) -> Result<()> {
    if ended_by_cr && !source.ahead(1).is_empty() {
        let cause = format!(
            "data is left over after the {size} pixels declared; its line ends may have been converted"
        );
        return Err(ReadError::new(ErrorKind::LeftOver, cause));
    }
    if skip_comments(source)? == Next::End {
        return Ok(());
    }
    if !recognises(source.ahead(3)) {
        let cause = format!(
            "data is left over after the {size} pixels declared, so the size in the header may be wrong"
        );
        return Err(ReadError::new(ErrorKind::LeftOver, cause));
    }
    source.notices.push(Notice::note("only the first image of the file was read"));
    Ok(())
}

fn is_white_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

struct Raster<'r, 'a> {
    source: &'r mut Source<'a>,
    size: Size,
    samples: Samples,
    classifier: Classifier<'r>,
}

impl Raster<'_, '_> {
    /// Reads a row of a binary PBM: eight cells a byte, the first in the highest bit, with 1 for
    /// black.
    fn packed_bits(&mut self, row: usize) -> Result<()> {
        let simple = self.classifier.is_simply_free(0).zip(self.classifier.is_simply_free(255));
        let [black, white] = <[bool; 2]>::from(simple.unwrap_or_default())
            .map(|is_free| if is_free { !0 } else { 0 });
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
            if simple.is_some() {
                let (plane, (words, tail)) = (&mut self.classifier.planes[0], bytes.as_chunks());
                dispatch!(Tuning::current().level, _ => plane.extend(words.iter().copied().map(cells)))?;
                if !tail.is_empty() {
                    // The grid drops whatever this puts past the last column.
                    plane.push(cells(std::array::from_fn(|at| *tail.get(at).unwrap_or(&0))), 64)?;
                }
            } else {
                // The last byte of a row is padded with bits that are no pixels.
                let pixels_left = self.size.cols() - 8 * (self.size.cols().div_ceil(8) - left);
                let grey = |byte: u8| (0..8).rev().map(move |bit| 255 * (!byte >> bit & 1));
                let greys: Vec<u8> =
                    bytes.iter().copied().flat_map(grey).take(pixels_left).collect();
                self.classifier.push(&greys)?;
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
            if !matches!(self.samples.max, 255 | 65535)
                && let Some(value) =
                    self.samples.values(bytes).find(|&value| value > self.samples.max)
            {
                let error = ReadError::new(
                    ErrorKind::Damaged,
                    format!("a pixel in row {} is too bright", row + 1),
                );
                return Err(
                    error.with_found_expected(value, format!("at most {}", self.samples.max))
                );
            }
            self.classifier.push(bytes)?;
            let taken = bytes.len();
            self.source.skip(taken);
            left -= taken;
        }
        Ok(())
    }

    fn plain_row(&mut self, kind: Encoding) -> Result<()> {
        let mut pixels = Vec::new();
        for _ in 0..self.size.cols() * self.samples.channels {
            let value = match (kind, skip_comments(self.source)?) {
                (Encoding::Bitmap, Next::Char(bit @ ('0' | '1'))) => {
                    self.source.skip(1);
                    255 * u32::from(bit == '0')
                }
                (_, Next::End) => {
                    return Err(self.source.refuse(
                        ErrorKind::Missing,
                        "the image is truncated",
                        "a pixel",
                    ));
                }
                (Encoding::Bitmap, _) => {
                    return Err(self.source.refuse(
                        ErrorKind::Unexpected,
                        "this is not a pixel",
                        "`0` or `1`",
                    ));
                }
                _ => sample(self.source, "a pixel's value", 0, self.samples.max)?,
            };
            pixels.extend(&value.to_be_bytes()[if self.samples.max > 255 { 2 } else { 3 }..]);
        }
        self.classifier.push(&pixels)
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
