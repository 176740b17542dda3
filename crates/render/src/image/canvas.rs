//! Pixels, and their encoding as PNG.

use std::io::{self, Write};

use png::{ColorType, Encoder};

use super::viewport::Position;
use crate::ink::{BLACK, Corner, Rgb, WHITE};

pub(crate) struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Rgb>,
}

impl Canvas {
    pub(crate) fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: gridreach_core::filled(WHITE, width * height) }
    }

    pub(crate) fn set(&mut self, x: usize, y: usize, colour: Rgb) {
        if x < self.width && y < self.height {
            self.pixels[y * self.width + x] = colour;
        }
    }

    /// Paints the pixels that `covers` accepts, in the square that reaches `radius` from `centre`.
    /// Each is passed to `covers` as a [`Corner`], with x and y from -1 to 1.
    pub(crate) fn stamp(
        &mut self,
        centre: Position,
        radius: f64,
        colour: Rgb,
        covers: impl Fn(Corner) -> bool,
    ) {
        let span =
            |middle: f64| (middle - radius).round() as usize..(middle + radius).round() as usize;
        for y in span(centre.y) {
            for x in span(centre.x) {
                if covers([
                    (x as f64 + 0.5 - centre.x) / radius,
                    (y as f64 + 0.5 - centre.y) / radius,
                ]) {
                    self.set(x, y, colour);
                }
            }
        }
    }

    /// Writes ASCII `text` in letters of `letter` pixels square, with the first centred on `first`.
    pub(crate) fn write(&mut self, first: Position, letter: usize, text: &str) {
        for (index, byte) in text.bytes().enumerate() {
            let glyph = font8x8::legacy::BASIC_LEGACY[usize::from(byte)];
            let dot = |along: f64| ((along + 1.0) * 4.0).min(7.0) as usize;
            let centre = Position { x: first.x + (index * letter) as f64, ..first };
            self.stamp(centre, letter as f64 / 2.0, BLACK, |[x, y]| {
                glyph[dot(y)] >> dot(x) & 1 == 1
            });
        }
    }

    pub(crate) fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = Encoder::new(out, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }
}

/// Whether a point is inside an outline: a ray from it then crosses an odd number of sides.
pub(crate) fn inside(outline: &[Corner], [x, y]: Corner) -> bool {
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossings = sides.filter(|&(&[x0, y0], &[x1, y1])| {
        (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    });
    crossings.count() % 2 == 1
}
