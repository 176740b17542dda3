//! JPEG images, turned as their Exif data says.

use exif::{In, Tag};
use gridreach_core::{Cell, Size};
use gridreach_parse::Result;
use gridreach_parse::source::Source;
use memchr::memmem::{find, rfind};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::pixels::{Image, Rule, Viewer};
use super::whole::{MAX_BYTES, checked_size, classify, damaged, truncated};

const FORMAT: &str = "JPEG";
/// The decoder gives red, green and blue, even for a grey image.
const CHANNELS: usize = 3;

pub(super) fn read(source: &mut Source, rule: Rule) -> Result<Image> {
    let bytes = source.rest("JPEG image", MAX_BYTES)?;
    if !has_its_end(bytes) {
        return Err(truncated(FORMAT));
    }
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(|_| damaged(FORMAT))?;
    let (width, height) = decoder.dimensions().ok_or_else(|| damaged(FORMAT))?;
    let size = checked_size(FORMAT, height, width, bytes.len())?;
    let pixels = decoder.decode().map_err(|_| damaged(FORMAT))?;
    if pixels.len() != size.area() as usize * CHANNELS {
        return Err(damaged(FORMAT));
    }

    match decoder.exif().and_then(|exif| orientation(exif)) {
        Some(orientation @ 2..=8) if rule.viewer == Viewer::Person => {
            let (size, pixels) = upright(orientation, size, &pixels)?;
            classify(FORMAT, size, &pixels, rule)
        }
        _ => classify(FORMAT, size, &pixels, rule),
    }
}

/// Whether the end-of-image marker, `FF D9`, follows the last start-of-scan marker, `FF DA`. If
/// not, the file is truncated, and the decoder would make up the rest.
fn has_its_end(bytes: &[u8]) -> bool {
    // A thumbnail has markers too, and comes before the image's own scans.
    let last_scan = find(bytes, b"\xff\xda").max(rfind(bytes, b"\xff\xda\x00"));
    rfind(bytes, b"\xff\xd9") > last_scan
}

fn orientation(exif: &[u8]) -> Option<u32> {
    let mut reader = exif::Reader::new();
    let read = reader.continue_on_error(true).read_raw(exif.to_vec());
    let fields = read.or_else(|error| error.distill_partial_result(drop)).ok()?;
    fields.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0)
}

/// The pixels as they are meant to be seen. Exif numbers the eight ways to mirror and turn them.
fn upright(orientation: u32, stored: Size, pixels: &[u8]) -> Result<(Size, Vec<u8>)> {
    let is_transposed = orientation >= 5;
    let reverses_rows = matches!(orientation, 3 | 4 | 6 | 7);
    let reverses_cols = matches!(orientation, 2 | 3 | 7 | 8);
    let size = if is_transposed { Size::new(stored.cols(), stored.rows())? } else { stored };

    let mut turned = Vec::with_capacity(pixels.len());
    for seen in size.cells() {
        let Cell { row, col } = if is_transposed { Cell::new(seen.col, seen.row) } else { seen };
        let row = if reverses_rows { stored.rows() - 1 - row } else { row };
        let col = if reverses_cols { stored.cols() - 1 - col } else { col };
        turned.extend(&pixels[(row * stored.cols() + col) * CHANNELS..][..CHANNELS]);
    }
    Ok((size, turned))
}
