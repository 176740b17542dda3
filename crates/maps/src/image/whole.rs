//! What BMP and JPEG share: they are decoded whole, so their size is checked first.

use gridreach_core::Size;
use gridreach_parse::{ErrorKind, ReadError, Result};

use super::pixels::{Classifier, Image, Rule};
use super::samples::Samples;

pub(super) const MAX_BYTES: usize = 1 << 29;
const MAX_PIXELS: u64 = 1 << 27;
/// A JPEG takes at least a bit for each 64 pixels. A BMP takes more.
const MAX_PIXELS_PER_BYTE: u64 = 512;

/// The size that a header gives, if a file of `length` bytes can hold so many pixels.
pub(super) fn checked_size(format: &str, rows: usize, cols: usize, length: usize) -> Result<Size> {
    let size = Size::new(rows, cols)?;
    if size.area() > MAX_PIXELS {
        let error = ReadError::new(
            ErrorKind::TooLarge,
            format!("the image is larger than the limit for {format}"),
        );
        return Err(error.with_found_expected(size.area(), format!("at most {MAX_PIXELS} pixels")));
    }
    if size.area() > length as u64 * MAX_PIXELS_PER_BYTE {
        return Err(truncated(format));
    }
    Ok(size)
}

pub(super) fn truncated(format: &str) -> ReadError {
    ReadError::new(ErrorKind::Missing, format!("the {format} image is truncated"))
}

pub(super) fn damaged(format: &str) -> ReadError {
    ReadError::new(
        ErrorKind::Damaged,
        format!("the {format} image is damaged, or of a kind that is not supported"),
    )
}

/// Classifies the `pixels` of a whole image, which have one byte for each channel.
pub(super) fn classify(
    format: &'static str,
    size: Size,
    pixels: &[u8],
    rule: Rule,
) -> Result<Image> {
    let samples = Samples { max: 255, channels: pixels.len() / size.area() as usize };
    let mut classifier = Classifier::new(rule, samples);
    for row in pixels.chunks_exact(size.cols() * samples.channels) {
        classifier.push(row)?;
        classifier.end_row();
    }
    let planes = classifier.take(size);
    Ok(classifier.finish(format, planes))
}
