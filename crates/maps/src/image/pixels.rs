//! From pixels to planes of cells, for every image format.

use gridreach_core::{Grid, Size};
use gridreach_parse::Result;
use gridreach_parse::plane::Plane;

use crate::token::Token;
use crate::{Map, MapOptions, UnknownCells};

/// What a pixel stands for. Each is a bit, so that 64 pixels are sorted at once.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Occupancy {
    Wall = 0,
    Free = FREE,
    Unknown = UNKNOWN,
    /// Free, but a user should hear about it.
    #[cfg(feature = "ros")]
    Doubtful = FREE | DOUBTFUL,
}

const FREE: u8 = 1;
const UNKNOWN: u8 = 2;
const DOUBTFUL: u8 = 4;

/// A brightness: `value` out of `max`.
#[derive(Clone, Copy)]
pub(crate) struct Shade {
    pub value: u32,
    pub max: u32,
}

/// How red, green and blue make one brightness.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Brightness {
    Mean,
    /// The weights of Rec. 601.
    #[cfg(feature = "ros")]
    Luma,
}

/// How to classify pixels.
pub(crate) struct Rule<'r> {
    occupancy: &'r dyn Fn(Shade) -> Occupancy,
    brightness: Brightness,
    /// Sets of colours to find: the caller's, and then one for each of `marks`.
    sets: Vec<Vec<Token>>,
    marks: Vec<Token>,
}

impl<'r> Rule<'r> {
    pub(crate) fn new(
        occupancy: &'r dyn Fn(Shade) -> Occupancy,
        brightness: Brightness,
        mut sets: Vec<Vec<Token>>,
        options: &MapOptions,
    ) -> Self {
        let colour = |token| match token {
            Token::Number(grey) => Some(Token::Colour([grey.try_into().ok()?; 3])),
            Token::Colour(_) => Some(token),
            Token::Symbol(_) | Token::Cluster(_) => None,
        };
        let marks: Vec<Token> =
            options.wanted_tokens().into_iter().filter(|&token| colour(token).is_some()).collect();
        sets.extend(marks.iter().map(|&token| Vec::from_iter(colour(token))));
        Self { occupancy, brightness, sets, marks }
    }
}

/// A decoded image.
pub(crate) struct Image {
    pub format: &'static str,
    pub free: Grid,
    unknown: Option<Grid>,
    /// The pixels of each of the caller's sets of colours.
    pub sets: Vec<Grid>,
    marks: Vec<(Token, Grid)>,
    #[cfg_attr(not(feature = "ros"), expect(dead_code))]
    pub doubtful: u64,
}

/// How pixels are stored.
#[derive(Clone, Copy)]
pub(crate) struct Samples {
    /// The value of white. Above 255, a sample has two bytes, the most significant first.
    pub max: u32,
    /// Samples in a pixel: grey or three colours, then perhaps alpha.
    pub channels: usize,
}

impl Samples {
    const fn bytes(self) -> usize {
        if self.max > 255 { 2 } else { 1 }
    }

    pub(crate) const fn pixel_bytes(self) -> usize {
        self.bytes() * self.channels
    }

    pub(crate) fn values(self, bytes: &[u8]) -> impl Iterator<Item = u32> {
        bytes
            .chunks_exact(self.bytes())
            .map(|sample| sample.iter().fold(0, |value, &byte| value << 8 | u32::from(byte)))
    }

    /// Red, green and blue, unless it is not opaque.
    #[inline(always)]
    fn colour(self, pixel: &[u8]) -> Option<[u32; 3]> {
        let sample = |index: usize| {
            if self.bytes() == 1 {
                u32::from(pixel[index])
            } else {
                u32::from(pixel[2 * index]) << 8 | u32::from(pixel[2 * index + 1])
            }
        };
        let is_opaque = self.channels % 2 == 1 || sample(self.channels - 1) == self.max;
        is_opaque.then(|| if self.channels < 3 { [sample(0); 3] } else { [0, 1, 2].map(sample) })
    }
}

/// Sorts the pixels of one image into planes, by table.
pub(crate) struct Classifier<'r> {
    rule: Rule<'r>,
    samples: Samples,
    /// For each sum of red, green and blue.
    occupancies: Vec<Occupancy>,
    /// The free pixels; the unknown ones, if there can be any; and each set of colours.
    pub planes: Vec<Plane>,
    has_unknown: bool,
    doubtful: u64,
}

impl<'r> Classifier<'r> {
    pub(crate) fn new(rule: Rule<'r>, samples: Samples) -> Self {
        let max = samples.max * if samples.channels < 3 { 1 } else { 3 };
        let occupancies: Vec<Occupancy> =
            (0..=max).map(|value| (rule.occupancy)(Shade { value, max })).collect();
        let has_unknown =
            samples.channels.is_multiple_of(2) || occupancies.contains(&Occupancy::Unknown);
        let planes =
            (0..1 + usize::from(has_unknown) + rule.sets.len()).map(|_| Plane::default()).collect();
        Self { rule, samples, occupancies, planes, has_unknown, doubtful: 0 }
    }

    /// Whether a grey is free, where that is all that is kept of it.
    pub(crate) fn is_simply_free(&self, grey: usize) -> Option<bool> {
        let occupancy = self.occupancies[grey] as u8;
        (self.planes.len() == 1 && occupancy & DOUBTFUL == 0).then_some(occupancy == FREE)
    }

    /// Appends the pixels in `bytes`, which holds whole pixels, to the current row.
    pub(crate) fn push(&mut self, bytes: &[u8]) -> Result<()> {
        let (samples, length) = (self.samples, self.samples.pixel_bytes());
        for chunk in bytes.chunks(64 * length) {
            let (mut flags, count) = ([0; 64], (chunk.len() / length) as u32);
            if length == 1 {
                flags
                    .iter_mut()
                    .zip(chunk)
                    .for_each(|(flags, &grey)| *flags = self.occupancies[usize::from(grey)] as u8);
            } else {
                flags.iter_mut().zip(chunk.chunks_exact(length)).for_each(|(flags, pixel)| {
                    *flags = self.occupancy(samples.colour(pixel)) as u8
                });
            }
            self.doubtful += u64::from(gather(&flags, DOUBTFUL).count_ones());
            let (sorted, sets) = self.planes.split_at_mut(1 + usize::from(self.has_unknown));
            for (plane, flag) in sorted.iter_mut().zip([FREE, UNKNOWN]) {
                plane.push(gather(&flags, flag), count)?;
            }
            for (plane, set) in sets.iter_mut().zip(&self.rule.sets) {
                let byte = |value: u32| ((value * 255 + samples.max / 2) / samples.max) as u8;
                let is_in = |pixel| {
                    samples
                        .colour(pixel)
                        .is_some_and(|colour| set.contains(&Token::Colour(colour.map(byte))))
                };
                plane.push(
                    chunk
                        .chunks_exact(length)
                        .rev()
                        .fold(0, |word, pixel| word << 1 | u64::from(is_in(pixel))),
                    count,
                )?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn occupancy(&self, colour: Option<[u32; 3]>) -> Occupancy {
        let Some([red, green, blue]) = colour else { return Occupancy::Unknown };
        self.occupancies[match self.rule.brightness {
            _ if self.samples.channels < 3 => red,
            Brightness::Mean => red + green + blue,
            #[cfg(feature = "ros")]
            Brightness::Luma => 3 * ((306 * red + 601 * green + 117 * blue) >> 10),
        } as usize]
    }

    pub(crate) fn end_row(&mut self) {
        self.planes.iter_mut().for_each(Plane::end_row);
    }

    /// The planes so far, which start afresh.
    pub(crate) fn take(&mut self, size: Size) -> Vec<Grid> {
        self.planes.iter_mut().map(|plane| std::mem::take(plane).into_grid(size)).collect()
    }

    /// The image with these planes.
    pub(crate) fn finish(self, format: &'static str, mut planes: Vec<Grid>) -> Image {
        let marks = planes.split_off(planes.len() - self.rule.marks.len());
        let sets = planes.split_off(1 + usize::from(self.has_unknown));
        let unknown = planes.split_off(1).pop().filter(|unknown| !unknown.is_empty());
        let marks = self.rule.marks.into_iter().zip(marks).collect();
        Image { format, free: planes.remove(0), unknown, sets, marks, doubtful: self.doubtful }
    }
}

/// A bit for each byte that has `flag`. One multiplication gathers eight.
#[inline(always)]
fn gather(bytes: &[u8; 64], flag: u8) -> u64 {
    bytes.as_chunks().0.iter().rev().fold(0, |word, &eight| {
        let low_bits = u64::from_le_bytes(eight) >> flag.trailing_zeros() & 0x0101_0101_0101_0101;
        word << 8 | low_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

impl Image {
    /// A clause on the unknown cells, if there are any.
    pub(crate) fn unknown_cells(&self, options: &MapOptions) -> String {
        match (self.unknown.as_ref().map(Grid::count), options.unknown) {
            (None, _) => String::new(),
            (Some(count), UnknownCells::Walls) => format!("; unknown cells ({count}) are walls"),
            (Some(count), UnknownCells::Open) => format!("; unknown cells ({count}) are open"),
        }
    }

    pub(crate) fn into_map(self, options: &MapOptions) -> Map {
        let mut map = Map::plain(match (&self.unknown, options.unknown) {
            (None, _) => self.free,
            (Some(unknown), UnknownCells::Walls) => self.free.difference(unknown),
            (Some(unknown), UnknownCells::Open) => self.free.union(unknown),
        });
        map.locator.marks.extend(self.marks);
        Map { unknown: self.unknown, ..map }
    }
}
