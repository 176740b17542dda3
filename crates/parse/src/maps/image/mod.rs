//! Images of any format.

mod pixels;
#[cfg(feature = "png")]
mod png;
mod pnm;

use super::{Loaded, Map, MapOptions, Tone, unsupported};
use crate::error::Result;
use crate::source::Source;
pub(super) use pixels::{Image, Occupancy, Rule, Shade};

const PNG_SIGNATURE: &[u8] = b"\x89PNG";

pub(super) fn is_image(head: &[u8]) -> bool {
    head.starts_with(PNG_SIGNATURE) || pnm::recognises(head) || foreign_format(head).is_some()
}

fn foreign_format(head: &[u8]) -> Option<&'static str> {
    match head {
        [0xFF, 0xD8, 0xFF, ..] => Some("JPEG"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("GIF"),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Some("BMP"),
        _ => None,
    }
}

/// Reads an image of any supported format.
pub(super) fn read_image(source: &mut Source, rule: Rule) -> Result<Image> {
    let head = source.ahead(8);
    if pnm::recognises(head) {
        return pnm::read(source, rule);
    }
    if head.starts_with(PNG_SIGNATURE) {
        #[cfg(feature = "png")]
        return png::read(source, rule);
        #[cfg(not(feature = "png"))]
        return Err(unsupported("this is a PNG image, which needs the `png` feature"));
    }
    let found = foreign_format(head).unwrap_or("something else");
    Err(unsupported("this kind of image is not supported")
        .with_found_expected(found, "PNG, PBM, PGM or PPM"))
}

/// Reads an image that is a map by itself.
pub(super) fn read_picture(source: &mut Source, options: &MapOptions) -> Result<Loaded> {
    options.expect_no_characters("an image")?;
    let threshold = options.threshold.unwrap_or(0.5);
    let occupancy = |Shade { value, max }| {
        let light = f64::from(value) >= threshold * f64::from(max);
        if light == (options.open_tone == Tone::Light) { Occupancy::Free } else { Occupancy::Wall }
    };
    let image = read_image(source, Rule { occupancy: &occupancy, unknown: options.unknown })?;
    let side = if options.open_tone == Tone::Light { "at or above" } else { "below" };
    let assumed =
        format!("pixels {side} {threshold} of white are open{}", image.unknown_cells(options));
    Ok(Loaded { map: Map::plain(image.open), format: format!("{} image", image.format), assumed })
}
