//! How the pixels of an image lie in its bytes.

use gridreach_core::Cell;

use crate::map::Pixel;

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

    #[inline(always)]
    fn sample(self, pixel: &[u8], index: usize) -> u32 {
        if self.bytes() == 1 {
            u32::from(pixel[index])
        } else {
            u32::from(pixel[2 * index]) << 8 | u32::from(pixel[2 * index + 1])
        }
    }

    #[inline(always)]
    fn rgb(self, pixel: &[u8]) -> [u32; 3] {
        if self.channels < 3 {
            [self.sample(pixel, 0); 3]
        } else {
            [0, 1, 2].map(|index| self.sample(pixel, index))
        }
    }

    #[inline(always)]
    fn opacity(self, pixel: &[u8]) -> u32 {
        if self.channels % 2 == 1 { self.max } else { self.sample(pixel, self.channels - 1) }
    }

    /// The red, green and blue of `pixel`, or `None` if it is not fully opaque.
    #[inline(always)]
    pub(super) fn colour(self, pixel: &[u8]) -> Option<[u32; 3]> {
        (self.opacity(pixel) == self.max).then(|| self.rgb(pixel))
    }

    pub(super) const fn white(self) -> u16 {
        self.max as u16
    }

    pub(super) fn rgba(self, pixel: &[u8]) -> Pixel {
        let [red, green, blue] = self.rgb(pixel);
        [red, green, blue, self.opacity(pixel)].map(|sample| sample as u16)
    }
}

/// The pixels that one pass over an image holds. Only an interlaced PNG takes several.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub first: Cell,
    pub row_step: usize,
    pub col_step: usize,
}

impl Pass {
    pub(crate) const WHOLE: Self = Self { first: Cell::new(0, 0), row_step: 1, col_step: 1 };

    /// Where a pixel of this pass lies in the image.
    pub(crate) const fn place(self, cell: Cell) -> Cell {
        Cell::new(
            self.first.row + cell.row * self.row_step,
            self.first.col + cell.col * self.col_step,
        )
    }
}
