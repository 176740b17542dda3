//! An image with some of its pixels changed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};

use gridreach_core::{Grid, Size};

use crate::map::Pixel;
use crate::select::token::Token;
use crate::{Map, MapOptions, Tone};

/// An opaque pixel.
pub(super) const fn grey(value: u16, white: u16) -> Pixel {
    [value, value, value, white]
}

/// The bytes of `samples` as PNG and PGM have them: one each, or two if `white` needs that.
#[cfg(any(feature = "png", feature = "ros"))]
pub(super) fn sample_bytes(samples: impl Iterator<Item = u16>, white: u16) -> Vec<u8> {
    if white > 255 {
        samples.flat_map(u16::to_be_bytes).collect()
    } else {
        samples.map(|sample| sample as u8).collect()
    }
}

/// The pixels for a wall and for floor, where the image has none to copy.
#[derive(Clone, Copy)]
pub(super) struct Spare {
    pub wall: Pixel,
    pub floor: Pixel,
}

impl Spare {
    pub(super) fn for_image(options: &MapOptions, white: u16) -> Self {
        let (dark, light) = (grey(0, white), grey(white, white));
        let mut spare = match options.open_tone {
            Tone::Light => Self { wall: dark, floor: light },
            Tone::Dark => Self { wall: light, floor: dark },
        };
        if let Some(legend) = &options.legend()
            && let Some([red, green, blue]) =
                legend.entries.items().find_map(|item| Token::of_pixel(item)?.levels(white))
        {
            let listed = if legend.lists_walls() { &mut spare.wall } else { &mut spare.floor };
            *listed = [red, green, blue, white];
        }
        spare
    }
}

/// The pixels of `map`, with the commonest wall or floor in each cell that `open` changes.
pub(super) fn changed(map: &Map, open: &Grid, spare: Spare) -> Vec<Pixel> {
    let mut special = Grid::from_cells(map.size(), map.locator.marks.values().flatten().copied());
    if let Some(unknown) = &map.unknown {
        special = special.union(unknown);
    }
    let commonest = |is_open: bool| {
        let mut counts: HashMap<Pixel, u64> = HashMap::new();
        for (cell, &pixel) in map.size().cells().zip(&map.pixels) {
            if map.open.contains(cell) == is_open && !special.contains(cell) {
                *counts.entry(pixel).or_default() += 1;
            }
        }
        counts
            .into_iter()
            .max_by_key(|&(pixel, count)| (count, Reverse(pixel)))
            .map(|(pixel, _)| pixel)
    };
    let (wall, floor) =
        (commonest(false).unwrap_or(spare.wall), commonest(true).unwrap_or(spare.floor));

    let pixel = |(cell, &old)| match (map.open.contains(cell), open.contains(cell)) {
        (true, false) => wall,
        (false, true) => floor,
        _ => old,
    };
    map.size().cells().zip(&map.pixels).map(pixel).collect()
}

#[cfg(feature = "png")]
pub(super) fn write_png(
    size: Size,
    pixels: &[Pixel],
    white: u16,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, size.cols() as u32, size.rows() as u32);
    match white {
        ..=255 => {}
        u16::MAX => encoder.set_depth(png::BitDepth::Sixteen),
        _ => {
            return Err(io::Error::other(format!(
                "a PNG cannot keep the {white} levels of this image; write another format"
            )));
        }
    }
    // A PNG has no maximum of its own, so an image of fewer levels is stretched to 255.
    let stretched =
        |sample: u16| if white < 255 { (sample * 255 + white / 2) / white } else { sample };
    let bytes = if pixels.iter().all(|&pixel| pixel == grey(pixel[0], white)) {
        sample_bytes(pixels.iter().map(|pixel| stretched(pixel[0])), white)
    } else {
        encoder.set_color(png::ColorType::Rgba);
        sample_bytes(pixels.as_flattened().iter().copied().map(stretched), white)
    };
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}

#[cfg(not(feature = "png"))]
pub(super) fn write_png(_: Size, _: &[Pixel], _: u16, _: &mut dyn Write) -> io::Result<()> {
    Err(io::Error::other("writing a PNG map needs the `png` feature"))
}
