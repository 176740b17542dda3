//! Images of any format.

#[cfg(feature = "bmp-jpeg")]
mod bmp;
#[cfg(feature = "bmp-jpeg")]
mod jpeg;
mod picture;
mod pixels;
#[cfg(feature = "png")]
mod png;
mod pnm;
mod samples;
#[cfg(feature = "bmp-jpeg")]
mod whole;

use gridreach_parse::Result;
use gridreach_parse::source::Source;

use crate::read::foreign::foreign_format;
use crate::read::refusal::unsupported;
pub(crate) use picture::read_picture;
pub(crate) use pixels::{Image, Rule};
#[cfg(feature = "ros")]
pub(crate) use pixels::{Occupancy, SAVER_FREE, SAVER_UNKNOWN, SAVER_WALL, Shade, Viewer};

#[derive(Clone, Copy)]
enum Format {
    Netpbm,
    Png,
    Bmp,
    Jpeg,
}

impl Format {
    fn of(head: &[u8]) -> Option<Self> {
        match head {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xFF, 0xD8, 0xFF, ..] => Some(Self::Jpeg),
            // A text map could start with `BM` too, so the high bytes of the pixel offset and of
            // the header's size must be zero as well.
            [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, 0, _, 0, 0, 0, ..] => Some(Self::Bmp),
            _ => pnm::recognises(head).then_some(Self::Netpbm),
        }
    }
}

pub(crate) fn recognises(head: &[u8]) -> bool {
    Format::of(head).is_some()
}

/// Reads an image of any supported format.
pub(crate) fn read_image(source: &mut Source, rule: Rule) -> Result<Image> {
    let head = source.ahead(512);
    match Format::of(head) {
        Some(Format::Netpbm) => pnm::read(source, rule),
        #[cfg(feature = "png")]
        Some(Format::Png) => png::read(source, rule),
        #[cfg(not(feature = "png"))]
        Some(Format::Png) => Err(unsupported("this is a PNG image, which needs the `png` feature")),
        #[cfg(feature = "bmp-jpeg")]
        Some(Format::Bmp) => bmp::read(source, rule),
        #[cfg(feature = "bmp-jpeg")]
        Some(Format::Jpeg) => jpeg::read(source, rule),
        #[cfg(not(feature = "bmp-jpeg"))]
        Some(Format::Bmp | Format::Jpeg) => {
            Err(unsupported("this is a BMP or JPEG image, which needs the `bmp-jpeg` feature"))
        }
        None => Err(unsupported("this kind of image is not supported").with_found_expected(
            foreign_format(head).unwrap_or("something else".into()),
            "PNG, BMP, JPEG, PBM, PGM or PPM",
        )),
    }
}
