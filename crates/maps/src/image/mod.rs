//! Images of any format.

#[cfg(feature = "bmp-jpeg")]
mod bmp;
#[cfg(feature = "bmp-jpeg")]
mod jpeg;
mod pixels;
#[cfg(feature = "png")]
mod png;
mod pnm;
#[cfg(feature = "bmp-jpeg")]
mod whole;

use gridreach_parse::source::Source;
use gridreach_parse::{Hint, Notice, Result};

use super::format::foreign_format;
use super::legend::{Entries, Reading};
use super::options::Setting;
use super::token::Token;
use super::{Loaded, MapOptions, Tone, unsupported};

pub(super) use pixels::{Brightness, Image, Occupancy, Rule, Shade};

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
            [b'B', b'M', _, _, _, _, _, _, _, _, _, _, _, 0, _, 0, 0, 0, ..] => Some(Self::Bmp),
            _ => pnm::recognises(head).then_some(Self::Netpbm),
        }
    }
}

pub(super) fn recognises(head: &[u8]) -> bool {
    Format::of(head).is_some()
}

/// Reads an image of any supported format.
pub(super) fn read_image(source: &mut Source, rule: Rule) -> Result<Image> {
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

/// Reads an image that is a map by itself.
pub(super) fn read_picture(source: &mut Source, options: &MapOptions) -> Result<Loaded> {
    let colours = |entries: Entries| {
        entries.parse_all(Token::of_colour).filter(|colours| !colours.is_empty())
    };
    let legend =
        options.legend.as_ref().and_then(|legend| Some((legend, colours(legend.entries())?)));
    let hazards = colours(options.hazard_entries());
    let is_in_colours = legend.is_some() == options.legend.is_some()
        && hazards.is_some() != options.hazards.is_empty();
    match (is_in_colours, &legend) {
        (false, _) => options.expect_only("an image", &[Setting::Tones])?,
        (true, None) => options.expect_only("an image", &[Setting::Tones, Setting::Legend])?,
        (true, Some(_)) => {
            options.expect_only("an image with a legend of colours", &[Setting::Legend])?
        }
    }

    let threshold = options.threshold.unwrap_or(0.5);
    let occupancy = |Shade { value, max }| {
        let light = f64::from(value) >= threshold * f64::from(max);
        if light == (options.open_tone == Tone::Light) { Occupancy::Free } else { Occupancy::Wall }
    };
    let sets: Vec<Vec<Token>> =
        legend.iter().map(|(_, colours)| colours.clone()).chain(hazards.clone()).collect();
    let mut image = read_image(source, Rule::new(&occupancy, Brightness::Mean, sets, options))?;
    let hazards = hazards.and_then(|_| image.sets.pop());
    let assumed = if let Some(((legend, _), listed)) = legend.zip(image.sets.pop()) {
        image.free = if legend.lists_walls() { listed.complement() } else { listed };
        legend.describe(Reading::Characters)
    } else {
        let light = if options.open_tone == Tone::Light {
            image.free.count()
        } else {
            image.free.size().area() - image.free.count()
        };
        if light == 0 && options.threshold.is_none() && image.format != "PBM" {
            source
                .notices
                .push(Notice::warning("no pixel is light").with_hint(Hint::LowerTheThreshold));
        }
        format!(
            "pixels {} {threshold} of white are open",
            if options.open_tone == Tone::Light { "at or above" } else { "below" }
        )
    };
    let (format, assumed) =
        (format!("{} image", image.format), assumed + &image.unknown_cells(options));
    let mut map = image.into_map(options);
    map.hazards = hazards;
    Ok(Loaded { map, format, assumed })
}
