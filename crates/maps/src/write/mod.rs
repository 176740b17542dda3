//! Writing maps: any grid in a plain format, or a map that was read with some of its cells changed.

mod formats;
mod pixels;
#[cfg(feature = "ros")]
mod ros;

use std::io::Read;

use gridreach_core::Grid;
use gridreach_parse::source::{Source, decoded};
use gridreach_parse::{ReadError, Result};

use crate::options::Family;
use crate::read::read_from;
use crate::read::refusal::unsupported;
use crate::text::SourceSpans;
use crate::{Map, MapOptions, Tone};
pub use formats::MapFormat;
#[cfg(feature = "ros")]
pub use ros::RosFiles;

/// A map's file, from which to write the map again with some cells opened or closed.
#[derive(Debug)]
pub struct Original<'a> {
    bytes: &'a [u8],
    options: &'a MapOptions,
    map: Map,
}

impl<'a> Original<'a> {
    /// Reads the file in `bytes` with `options`.
    ///
    /// # Errors
    /// If the map cannot be read, as for [`Map::read`].
    pub fn new(bytes: &'a [u8], options: &'a MapOptions) -> Result<Self> {
        let map = Map::read(bytes, &MapOptions { keeps_pixels: true, ..options.clone() })?.value;
        Ok(Self { bytes, options, map })
    }

    /// Whether it is made of characters, which [`Self::as_text`] keeps.
    pub fn is_text(&self) -> bool {
        self.map.family == Family::Text
    }

    /// The text with the cells of `open` as floor and all others as walls, and every other
    /// character as it was.
    ///
    /// # Errors
    /// If it is no text, or the changed text would not be read back as `open`.
    pub fn as_text(&self, open: &Grid) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        decoded(self.bytes).read_to_end(&mut text)?;
        let mut spans = SourceSpans::new(self.map.open.clone(), open.clone());
        read_from(Source::new(&text[..]), self.options, Some(&mut spans))?;
        let written = spans.apply(&text, self.options).ok_or_else(no_way_to_write)?;
        // A change can alter the layout, as when the only space of a map is closed.
        let again = read_from(Source::new(&written[..]), self.options, None);
        if !again.is_ok_and(|again| again.parsed.value.open == *open) {
            return Err(unsupported(
                "the changed text would not be read back as the same map; state its layout, or write another format",
            ));
        }
        Ok(written)
    }

    /// A file of `format` with the cells of `open` as floor. From an image to a PNG, each pixel
    /// that does not change is kept; any other file has just two kinds of cell.
    ///
    /// # Errors
    /// If the same options would read it back as another map.
    pub fn as_format(&self, open: &Grid, format: MapFormat) -> Result<Vec<u8>> {
        let mut written = Vec::new();
        let is_image = matches!(format, MapFormat::Pbm | MapFormat::Png);
        if format == MapFormat::Png && self.map.family == Family::Image {
            let spare = pixels::Spare::for_image(self.options, self.map.white);
            pixels::write_png(
                open.size(),
                &pixels::changed(&self.map, open, spare),
                self.map.white,
                &mut written,
            )?;
        } else if is_image && self.options.open_tone == Tone::Dark {
            format.write(&open.clone().complement(), &mut written)?;
        } else {
            format.write(open, &mut written)?;
        }
        // Only a silent misreading is an error. If the same options make the new file fail to read,
        // nobody is misled.
        if Map::read(&written[..], self.options).is_ok_and(|again| again.value.open != *open) {
            return Err(unsupported(format!(
                "with the same options, a .{} would be read back as another map; write another format",
                format.extension()
            )));
        }
        Ok(written)
    }
}

fn no_way_to_write() -> ReadError {
    unsupported("the legend leaves no way to write the changed cells")
}
