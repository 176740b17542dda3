//! BMP and JPEG images, which are decoded whole.

use std::io::Cursor;

use gridreach_core::Size;
use gridreach_parse::source::Source;
use gridreach_parse::{ErrorKind, ReadError, Result};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::pixels::{Classifier, Image, Rule, Samples};

const MAX_BYTES: usize = 1 << 29;
const MAX_PIXELS: u64 = 1 << 27;
/// A JPEG takes at least a bit for each 64 pixels. A BMP takes more.
const MAX_PIXELS_PER_BYTE: u64 = 512;

pub(super) fn read(source: &mut Source, format: ImageFormat, rule: Rule) -> Result<Image> {
    let name = if format == ImageFormat::Bmp { "BMP" } else { "JPEG" };
    let bytes = source.rest(&format!("{name} image"), MAX_BYTES)?;
    let truncated = || ReadError::new(ErrorKind::Missing, format!("the {name} image is truncated"));
    let refusal = |error| match error {
        ImageError::IoError(_) => truncated(),
        ImageError::Unsupported(_) => ReadError::new(
            ErrorKind::Unsupported,
            format!("this kind of {name} image is not supported"),
        ),
        _ => ReadError::new(ErrorKind::Damaged, format!("the {name} image is damaged")),
    };
    // The decoder would make up the rest of a JPEG whose last scan has no end.
    let last = |marker: &[u8]| memchr::memmem::rfind(bytes, marker);
    if format == ImageFormat::Jpeg
        && last(b"\xff\xd9") <= memchr::memmem::find(bytes, b"\xff\xda").max(last(b"\xff\xda\x00"))
    {
        return Err(truncated());
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    let pixels = Size::new(height as usize, width as usize)?.area();
    if pixels > MAX_PIXELS {
        let error = ReadError::new(
            ErrorKind::TooLarge,
            format!("the image is larger than the limit for {name}"),
        );
        return Err(error.with_found_expected(pixels, format!("at most {MAX_PIXELS} pixels")));
    }
    if pixels > bytes.len() as u64 * MAX_PIXELS_PER_BYTE {
        return Err(truncated());
    }
    let orientation = decoder.orientation().map_err(refusal)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
    image.apply_orientation(orientation);

    let size = Size::new(image.height() as usize, image.width() as usize)?;
    let samples = Samples { max: 255, channels: image.color().channel_count().into() };
    let mut classifier = Classifier::new(rule, samples);
    for row in image.as_bytes().chunks_exact(size.cols() * samples.channels) {
        classifier.push(row)?;
        classifier.end_row();
    }
    let planes = classifier.take(size);
    Ok(classifier.finish(name, planes))
}
