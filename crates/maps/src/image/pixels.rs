//! Classifies the pixels of every image format into *planes*: grids of one bit a cell, one for the
//! free cells, one for the unknown cells, and so on.
//!
//! A *mark* is a colour or a grey that the options name as a point, such as a red start.

use std::collections::HashMap;

use gridreach_core::{Cell, Grid, Size};
use gridreach_parse::Result;
use gridreach_parse::plane::Plane;

use super::samples::{Pass, Samples};
use crate::locate::locator::Marks;
use crate::map::{Map, Pixel};
use crate::options::{Family, MapOptions};
use crate::select::legend::TokenSet;
use crate::select::token::Token;

/// The three greys that nav2's map saver writes.
pub(crate) const SAVER_WALL: u8 = 0;
pub(crate) const SAVER_UNKNOWN: u8 = 205;
pub(crate) const SAVER_FREE: u8 = 254;

/// The flags of a pixel. Each pixel gets a byte of them from a table, and then one flag of 64
/// pixels is gathered into a word of a plane.
const FREE: u8 = 1;
const WALL: u8 = 1 << 1;
const UNKNOWN: u8 = 1 << 2;
const GRADED: u8 = 1 << 3;
const TRANSPARENT: u8 = 1 << 4;
/// Over 2% darker than white.
const NOT_WHITE: u8 = 1 << 5;
/// The pixel is none of the three greys of nav2's map saver.
const NOT_SAVERS: u8 = 1 << 6;
const SAVERS_GREY: u8 = 1 << 7;

/// What a pixel stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
#[cfg_attr(not(feature = "ros"), expect(dead_code))]
pub(crate) enum Occupancy {
    Wall = WALL,
    Free = FREE,
    Unknown = UNKNOWN,
    /// Open, but at some cost.
    Graded = FREE | GRADED,
}

/// Red, green and blue, from zero to the image's white.
type Colour = [u16; 3];

/// A brightness: `value` out of `max`.
#[derive(Clone, Copy)]
pub(crate) struct Shade {
    pub value: u32,
    pub max: u32,
}

/// Whose rules an image is read by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Viewer {
    /// A colour counts by the mean of its channels, and a JPEG is turned as its Exif data says.
    Person,
    /// A colour counts by its luma, with the weights of Rec. 601, and a JPEG is taken as it is
    /// stored.
    #[cfg(feature = "ros")]
    Nav2,
}

/// How to classify pixels.
pub(crate) struct Rule<'r> {
    occupancy: &'r dyn Fn(Shade) -> Occupancy,
    pub viewer: Viewer,
    /// The sets of greys and colours to find.
    sets: Vec<TokenSet>,
    options: &'r MapOptions,
}

impl<'r> Rule<'r> {
    pub(crate) fn new(
        occupancy: &'r dyn Fn(Shade) -> Occupancy,
        viewer: Viewer,
        sets: Vec<TokenSet>,
        options: &'r MapOptions,
    ) -> Self {
        Self { occupancy, viewer, sets, options }
    }
}

/// A summary of an image's opaque pixels, leaving out coloured marks.
#[derive(Clone, Copy)]
pub(crate) struct Tones {
    pub are_several: bool,
    pub are_near_white: bool,
    pub are_the_savers: bool,
    pub has_free: bool,
    pub has_wall: bool,
}

/// A decoded image.
pub(crate) struct Image {
    pub format: &'static str,
    pub free: Grid,
    pub unknown: Option<Grid>,
    /// The pixels of each of the rule's sets of colours.
    pub sets: Vec<Grid>,
    pub tones: Tones,
    pub has_transparency: bool,
    #[cfg_attr(not(feature = "ros"), expect(dead_code))]
    pub has_grades: bool,
    savers_grey: Option<Grid>,
    marks: Marks,
    pixels: Vec<Pixel>,
    white: u16,
}

/// Classifies the pixels of one image into planes, by a lookup table.
pub(crate) struct Classifier<'r> {
    rule: Rule<'r>,
    samples: Samples,
    /// The flags for each brightness: a grey's value, or a colour's on a scale three times as long.
    table: Vec<u8>,
    /// The flags that have a plane, of which `FREE` is the first.
    plane_flags: Vec<u8>,
    /// A plane for each of `plane_flags`, and then one for each set of colours.
    pub planes: Vec<Plane>,
    /// The union of the flags of all pixels so far, leaving out coloured marks.
    seen: u8,
    /// The colours of each of the rule's sets, sorted.
    sets: Vec<Vec<Colour>>,
    first_colour: Option<Colour>,
    has_second_colour: bool,
    marks: HashMap<Colour, Vec<Cell>>,
    /// The pixels by row, if they are kept.
    rows: Vec<Vec<Pixel>>,
    pass: Pass,
    at: Cell,
}

impl<'r> Classifier<'r> {
    pub(crate) fn new(rule: Rule<'r>, samples: Samples) -> Self {
        let max = samples.max * if samples.channels < 3 { 1 } else { 3 };
        let flags = |value: u32| {
            let is_grey = |grey: u8| value * 255 == u32::from(grey) * max;
            let mut flags = (rule.occupancy)(Shade { value, max }) as u8;
            if 50 * value < 49 * max {
                flags |= NOT_WHITE;
            }
            if is_grey(SAVER_UNKNOWN) && rule.viewer == Viewer::Person {
                flags |= SAVERS_GREY;
            } else if !is_grey(SAVER_WALL) && !is_grey(SAVER_FREE) {
                flags |= NOT_SAVERS;
            }
            flags
        };
        let table: Vec<u8> = (0..=max).map(flags).collect();
        let transparent = if samples.channels.is_multiple_of(2) { UNKNOWN } else { 0 };
        let possible = table.iter().fold(FREE | transparent, |all, flags| all | flags);
        let plane_flags: Vec<u8> =
            [FREE, UNKNOWN, SAVERS_GREY].into_iter().filter(|flag| possible & flag != 0).collect();
        Self {
            samples,
            table,
            planes: (0..plane_flags.len() + rule.sets.len()).map(|_| Plane::default()).collect(),
            plane_flags,
            sets: rule.sets.iter().map(|set| colours(set, samples.white())).collect(),
            seen: 0,
            first_colour: None,
            has_second_colour: false,
            marks: rule
                .options
                .marks()
                .iter()
                .filter_map(|token| Some((token.levels(samples.white())?, Vec::new())))
                .collect(),
            rows: Vec::new(),
            pass: Pass::WHOLE,
            at: Cell::default(),
            rule,
        }
    }

    /// Starts a pass over an interlaced image.
    #[cfg(feature = "png")]
    pub(crate) fn begin(&mut self, pass: Pass) {
        (self.pass, self.at) = (pass, Cell::default());
    }

    /// Whether pixels of this `grey` are free. `None` if more than that one bit is needed of them,
    /// in which case they must go through `push`.
    pub(crate) fn is_simply_free(&self, grey: usize) -> Option<bool> {
        let is_simple =
            self.planes.len() == 1 && !self.looks_at_colours() && self.table[grey] & GRADED == 0;
        is_simple.then_some(self.table[grey] & FREE != 0)
    }

    fn looks_at_colours(&self) -> bool {
        !self.marks.is_empty() || !self.rule.sets.is_empty() || self.rule.options.keeps_pixels
    }

    /// Appends the pixels in `bytes`, which holds whole pixels, to the current row.
    pub(crate) fn push(&mut self, bytes: &[u8]) -> Result<()> {
        let length = self.samples.pixel_bytes();
        for chunk in bytes.chunks(64 * length) {
            let (mut flags, count) = ([0; 64], chunk.len() / length);
            if length == 1 {
                for (flags, &grey) in flags.iter_mut().zip(chunk) {
                    *flags = self.table[usize::from(grey)];
                }
            } else {
                for (flags, pixel) in flags.iter_mut().zip(chunk.chunks_exact(length)) {
                    *flags = self.flags(self.samples.colour(pixel));
                }
            }
            for (plane, &flag) in self.planes.iter_mut().zip(&self.plane_flags) {
                plane.push(gather(&flags, flag), count as u32)?;
            }

            // Pixels are looked at one by one only if the options need their colours, or to find
            // the image's second colour. A chunk of equal pixels needs just one look.
            let is_uniform = || chunk[length..] == chunk[..chunk.len() - length];
            if self.looks_at_colours() || !self.has_second_colour && !is_uniform() {
                self.sort_colours(chunk, &mut flags)?;
            } else if !self.has_second_colour {
                self.note_colour(self.samples.rgba(&chunk[..length]));
            }
            self.seen |= flags.iter().fold(0, |all, flags| all | flags);
            self.at.col += count;
        }
        Ok(())
    }

    /// Finds the marks and the sets of colours in `chunk`. A coloured mark loses its `flags`, so
    /// that it does not count among the image's `Tones`.
    fn sort_colours(&mut self, chunk: &[u8], flags: &mut [u8; 64]) -> Result<()> {
        let mut words = vec![0; self.rule.sets.len()];
        let pixels = chunk.chunks_exact(self.samples.pixel_bytes());
        let count = pixels.len() as u32;
        for (index, bytes) in pixels.enumerate() {
            let pixel @ [red, green, blue, opacity] = self.samples.rgba(bytes);
            let (colour, cell) =
                ([red, green, blue], self.pass.place(Cell::new(self.at.row, self.at.col + index)));
            if self.rule.options.keeps_pixels {
                self.keep(cell, pixel);
            }
            if opacity < self.samples.white() {
                continue;
            }
            for (word, set) in words.iter_mut().zip(&self.sets) {
                *word |= u64::from(set.binary_search(&colour).is_ok()) << index;
            }
            match self.marks.get_mut(&colour) {
                Some(cells) => {
                    cells.push(cell);
                    // A grey mark may well be the floor itself, or the wall.
                    if colour != [red; 3] {
                        flags[index] &= GRADED;
                    } else {
                        self.note_colour(pixel);
                    }
                }
                None => self.note_colour(pixel),
            }
        }
        let planes = &mut self.planes[self.plane_flags.len()..];
        planes.iter_mut().zip(words).try_for_each(|(plane, word)| plane.push(word, count))
    }

    fn note_colour(&mut self, [red, green, blue, opacity]: Pixel) {
        if opacity == self.samples.white() {
            let colour = [red, green, blue];
            self.has_second_colour |= *self.first_colour.get_or_insert(colour) != colour;
        }
    }

    fn keep(&mut self, cell: Cell, pixel: Pixel) {
        self.rows.resize(self.rows.len().max(cell.row + 1), Vec::new());
        let row = &mut self.rows[cell.row];
        row.resize(row.len().max(cell.col + 1), pixel);
        row[cell.col] = pixel;
    }

    #[inline(always)]
    fn flags(&self, colour: Option<[u32; 3]>) -> u8 {
        let Some([red, green, blue]) = colour else { return UNKNOWN | TRANSPARENT };
        let brightness = match self.rule.viewer {
            _ if self.samples.channels < 3 => red,
            Viewer::Person => red + green + blue,
            #[cfg(feature = "ros")]
            Viewer::Nav2 => 3 * ((306 * red + 601 * green + 117 * blue) >> 10),
        };
        let is_grey = (red == green) & (green == blue);
        self.table[brightness as usize] | if is_grey { 0 } else { NOT_SAVERS }
    }

    pub(crate) fn end_row(&mut self) {
        self.planes.iter_mut().for_each(Plane::end_row);
        self.at = Cell::new(self.at.row + 1, 0);
    }

    /// Takes the planes that have been built so far, and leaves empty ones for the next pass.
    pub(crate) fn take(&mut self, size: Size) -> Vec<Grid> {
        self.planes.iter_mut().map(|plane| std::mem::take(plane).into_grid(size)).collect()
    }

    /// The image with these planes.
    pub(crate) fn finish(mut self, format: &'static str, mut planes: Vec<Grid>) -> Image {
        let sets = planes.split_off(self.plane_flags.len());
        let mut plane_of = |flag| {
            self.plane_flags.pop_if(|last| *last == flag)?;
            planes.pop().filter(|plane| !plane.is_empty())
        };
        let (savers_grey, unknown) = (plane_of(SAVERS_GREY), plane_of(UNKNOWN));
        self.marks.values_mut().for_each(|cells| cells.sort_unstable());
        let cells_of = |token: &Token| {
            Some((*token, self.marks[&token.levels(self.samples.white())?].clone()))
        };
        let has = |flag| self.seen & flag != 0;
        Image {
            format,
            free: planes.remove(0),
            unknown,
            sets,
            tones: Tones {
                are_several: self.has_second_colour,
                are_near_white: !has(NOT_WHITE),
                are_the_savers: !has(NOT_SAVERS),
                has_free: has(FREE),
                has_wall: has(WALL),
            },
            has_transparency: has(TRANSPARENT),
            has_grades: has(GRADED),
            savers_grey,
            marks: self.rule.options.marks().iter().filter_map(cells_of).collect(),
            pixels: self.rows.concat(),
            white: self.samples.white(),
        }
    }
}

fn colours(set: &TokenSet, white: u16) -> Vec<Colour> {
    let is_in_a_range = |&grey: &u16| set.ranges.iter().any(|range| range.contains(&grey.into()));
    let mut colours: Vec<Colour> =
        (0..=white).filter(is_in_a_range).map(|grey| [grey; 3]).collect();
    colours.extend(set.tokens.iter().filter_map(|token| token.levels(white)));
    colours.sort_unstable();
    colours
}

/// A word whose bit `i` says whether `bytes[i]` has `flag`. Each multiplication gathers eight bits.
#[inline(always)]
fn gather(bytes: &[u8; 64], flag: u8) -> u64 {
    bytes.as_chunks().0.iter().rev().fold(0, |word, &eight| {
        let low_bits = u64::from_le_bytes(eight) >> flag.trailing_zeros() & 0x0101_0101_0101_0101;
        word << 8 | low_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

impl Image {
    /// Makes grey 205 unknown, and says whether there is any.
    pub(crate) fn take_savers_grey_as_unknown(&mut self) -> bool {
        let Some(grey) = self.savers_grey.take() else { return false };
        self.unknown = Some(match &self.unknown {
            Some(transparent) => grey.union(transparent),
            None => grey,
        });
        true
    }

    pub(crate) fn into_map(self, family: Family) -> Map {
        let mut map = Map::new(family, self.free);
        map.locator.marks = self.marks;
        Map { unknown: self.unknown, pixels: self.pixels, white: self.white, ..map }
    }
}
