//! BMP images.

use std::io::Cursor;

use gridreach_parse::Result;
use gridreach_parse::source::Source;
use image::codecs::bmp::BmpDecoder;
use image::{ImageDecoder, ImageError};

use super::pixels::{Image, Rule};
use super::whole::{MAX_BYTES, checked_size, classify, damaged, truncated};

const FORMAT: &str = "BMP";

pub(super) fn read(source: &mut Source, rule: Rule) -> Result<Image> {
    let bytes = source.rest("BMP image", MAX_BYTES)?;
    let refusal = |error| match error {
        ImageError::IoError(_) => truncated(FORMAT),
        _ => damaged(FORMAT),
    };
    let decoder = BmpDecoder::new(Cursor::new(bytes)).map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    let size = checked_size(FORMAT, height as usize, width as usize, bytes.len())?;
    let mut pixels = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut pixels).map_err(refusal)?;
    classify(FORMAT, size, &pixels, rule)
}
