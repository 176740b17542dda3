//! From pixels to open cells, for every image format.

use gridreach_core::{Grid, Size};

use crate::error::Result;
use crate::plane::Plane;
use crate::{MapOptions, UnknownCells};

/// What a pixel stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occupancy {
    Free,
    Wall,
    Unknown,
}

/// A brightness: `value` out of `max`.
#[derive(Clone, Copy)]
pub(crate) struct Shade {
    pub value: u32,
    pub max: u32,
}

/// How to classify pixels.
#[derive(Clone, Copy)]
pub(crate) struct Rule<'r> {
    pub occupancy: &'r dyn Fn(Shade) -> Occupancy,
    pub unknown: UnknownCells,
}

/// A decoded image.
pub(crate) struct Image {
    pub open: Grid,
    pub format: &'static str,
    pub tally: Tally,
}

/// Counts of the pixels that a user should hear about.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub unknown: u64,
    /// Free pixels of grey 205 out of 255, which ROS tools write for unexplored cells.
    pub free_grey: u64,
}

/// Classifies the pixels of one image by table. A pixel is the sum of its colour channels, or
/// `None` if it is not opaque.
pub(crate) struct Classifier {
    occupancies: Vec<Occupancy>,
    unknown: UnknownCells,
    grey: Option<u32>,
    pub tally: Tally,
}

impl Classifier {
    pub(crate) fn new(rule: Rule, max: u32) -> Self {
        let occupancies: Vec<Occupancy> =
            (0..=max).map(|value| (rule.occupancy)(Shade { value, max })).collect();
        let grey = Some(max / 255 * 205).filter(|&grey| {
            max.is_multiple_of(255) && occupancies[grey as usize] == Occupancy::Free
        });
        Self { occupancies, unknown: rule.unknown, grey, tally: Tally::default() }
    }

    #[inline]
    pub(crate) fn is_open(&mut self, pixel: Option<u32>) -> bool {
        let occupancy = pixel.map_or(Occupancy::Unknown, |value| self.occupancies[value as usize]);
        self.tally.unknown += u64::from(occupancy == Occupancy::Unknown);
        self.tally.free_grey += u64::from(pixel.is_some() && pixel == self.grey);
        (occupancy == Occupancy::Free)
            | ((occupancy == Occupancy::Unknown) & (self.unknown == UnknownCells::Open))
    }

    /// Appends the pixels in `bytes`, which holds whole pixels, to `plane`.
    pub(crate) fn push(&mut self, plane: &mut Plane, samples: Samples, bytes: &[u8]) -> Result<()> {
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
pub(crate) struct Samples {
    /// Bytes in a sample, most significant first.
    pub bytes: usize,
    pub colours: usize,
    /// Samples in a pixel: the colours, then alpha if there is one more.
    pub channels: usize,
}

impl Samples {
    pub(crate) const fn pixel_bytes(self) -> usize {
        self.bytes * self.channels
    }

    pub(crate) fn values(self, bytes: &[u8]) -> impl Iterator<Item = u32> {
        bytes
            .chunks_exact(self.bytes)
            .map(|sample| sample.iter().fold(0, |value, &byte| value << 8 | u32::from(byte)))
    }

    fn pixel(self, bytes: &[u8]) -> Option<u32> {
        let (colours, alpha) = bytes.split_at(self.bytes * self.colours);
        alpha.iter().all(|&byte| byte == u8::MAX).then(|| self.values(colours).sum())
    }
}

impl Image {
    pub(crate) fn new(
        plane: Plane,
        size: Size,
        format: &'static str,
        classifier: &Classifier,
    ) -> Self {
        Self { open: plane.into_grid(size), format, tally: classifier.tally }
    }

    /// A clause on the unknown cells, if there are any.
    pub(crate) fn unknown_cells(&self, options: &MapOptions) -> String {
        match (self.tally.unknown, options.unknown) {
            (0, _) => String::new(),
            (count, UnknownCells::Walls) => format!("; unknown cells ({count}) are walls"),
            (count, UnknownCells::Open) => format!("; unknown cells ({count}) are open"),
        }
    }
}
