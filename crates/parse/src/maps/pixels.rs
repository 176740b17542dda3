//! From pixels to open cells, for every image format.

use gridreach_core::{Grid, Size};

use super::{Loaded, Map, MapOptions, Tone, UnknownCells, pnm, unsupported};
use crate::error::Result;
use crate::plane::Plane;
use crate::source::Source;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";

/// What a pixel stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Free,
    Wall,
    Unknown,
}

/// A brightness: `value` out of `max`.
#[derive(Clone, Copy)]
pub(super) struct Shade {
    pub value: u32,
    pub max: u32,
}

/// How to judge pixels.
#[derive(Clone, Copy)]
pub(super) struct Rule<'r> {
    pub ground: &'r dyn Fn(Shade) -> Ground,
    pub unknown: UnknownCells,
}

/// A decoded image.
pub(super) struct Image {
    pub open: Grid,
    pub format: &'static str,
    pub tally: Tally,
}

/// Counts of the pixels that a user should hear about.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub unknown: u64,
    /// Free pixels of grey 205 out of 255, which ROS tools write for unexplored cells.
    pub free_grey: u64,
}

/// Judges the pixels of one image by table. A pixel is the sum of its colour channels, or
/// `None` if it is not opaque.
pub(super) struct Judge {
    grounds: Vec<Ground>,
    unknown: UnknownCells,
    grey: Option<u32>,
    pub tally: Tally,
}

impl Judge {
    pub(super) fn new(rule: Rule, max: u32) -> Self {
        let grounds: Vec<Ground> =
            (0..=max).map(|value| (rule.ground)(Shade { value, max })).collect();
        let grey = Some(max / 255 * 205)
            .filter(|&grey| max.is_multiple_of(255) && grounds[grey as usize] == Ground::Free);
        Self { grounds, unknown: rule.unknown, grey, tally: Tally::default() }
    }

    #[inline]
    pub(super) fn is_open(&mut self, pixel: Option<u32>) -> bool {
        let ground = pixel.map_or(Ground::Unknown, |value| self.grounds[value as usize]);
        self.tally.unknown += u64::from(ground == Ground::Unknown);
        self.tally.free_grey += u64::from(pixel.is_some() && pixel == self.grey);
        (ground == Ground::Free)
            | ((ground == Ground::Unknown) & (self.unknown == UnknownCells::Open))
    }

    /// Appends the pixels in `bytes`, which holds whole pixels, to `plane`.
    pub(super) fn push(&mut self, plane: &mut Plane, samples: Samples, bytes: &[u8]) -> Result<()> {
        bytes.chunks(64 * samples.pixel_bytes()).try_for_each(|chunk| {
            let add = |word, pixel| word << 1 | u64::from(self.is_open(pixel));
            let word = match samples.pixel_bytes() {
                1 => chunk.iter().rev().map(|&grey| Some(u32::from(grey))).fold(0, add),
                length => {
                    chunk.chunks_exact(length).rev().map(|pixel| samples.pixel(pixel)).fold(0, add)
                }
            };
            plane.push(word, (chunk.len() / samples.pixel_bytes()) as u32)
        })
    }
}

/// How pixels are stored.
#[derive(Clone, Copy)]
pub(super) struct Samples {
    /// Bytes in a sample, most significant first.
    pub bytes: usize,
    pub colours: usize,
    /// Samples in a pixel: the colours, then alpha if there is one more.
    pub channels: usize,
}

impl Samples {
    pub(super) const fn pixel_bytes(self) -> usize {
        self.bytes * self.channels
    }

    pub(super) fn values(self, bytes: &[u8]) -> impl Iterator<Item = u32> {
        bytes
            .chunks_exact(self.bytes)
            .map(|sample| sample.iter().fold(0, |value, &byte| value << 8 | u32::from(byte)))
    }

    fn pixel(self, bytes: &[u8]) -> Option<u32> {
        let (colours, alpha) = bytes.split_at(self.bytes * self.colours);
        alpha.iter().all(|&byte| byte == u8::MAX).then(|| self.values(colours).sum())
    }
}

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
        return super::png::read(source, rule);
        #[cfg(not(feature = "png"))]
        return Err(unsupported("this is a PNG image, which needs the `png` feature"));
    }
    let found = foreign_format(head).unwrap_or("something else");
    Err(unsupported("this kind of image is not supported")
        .contrasting(found, "PNG, PBM, PGM or PPM"))
}

/// Reads an image that is a map by itself.
pub(super) fn read_picture(source: &mut Source, options: &MapOptions) -> Result<Loaded> {
    options.expect_no_characters("an image")?;
    let threshold = options.threshold.unwrap_or(0.5);
    let ground = |Shade { value, max }| {
        let light = f64::from(value) >= threshold * f64::from(max);
        if light == (options.open_tone == Tone::Light) { Ground::Free } else { Ground::Wall }
    };
    let image = read_image(source, Rule { ground: &ground, unknown: options.unknown })?;
    let side = if options.open_tone == Tone::Light { "at or above" } else { "below" };
    let assumed =
        format!("pixels {side} {threshold} of white are open{}", image.unknown_cells(options));
    Ok(Loaded { map: Map::plain(image.open), format: format!("{} image", image.format), assumed })
}

impl Image {
    pub(super) fn new(plane: Plane, size: Size, format: &'static str, judge: &Judge) -> Self {
        Self { open: plane.into_grid(size), format, tally: judge.tally }
    }

    /// A clause on the unknown cells, if there are any.
    pub(super) fn unknown_cells(&self, options: &MapOptions) -> String {
        match (self.tally.unknown, options.unknown) {
            (0, _) => String::new(),
            (count, UnknownCells::Walls) => format!("; unknown cells ({count}) are walls"),
            (count, UnknownCells::Open) => format!("; unknown cells ({count}) are open"),
        }
    }
}
