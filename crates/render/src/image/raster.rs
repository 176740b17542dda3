//! The picture as a PNG image.

use std::io::{self, Write};

use gridreach_core::Cell;

use super::canvas::{Canvas, inside};
use super::viewport::{Note, Position, ROUTE_CASING, Viewport};
use crate::ink::{BLACK, GRID_LINE, Rgb, WHITE};
use crate::{Ink, Picture};

impl Picture {
    /// Writes the picture and its legend as PNG.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        self.cropped().encode_png(out)
    }

    fn encode_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let viewport = Viewport::of(self);
        let mut canvas = Canvas::new(viewport.width, viewport.height);
        self.paint_areas(&viewport, &mut canvas);
        for line in viewport.grid_lines() {
            for y in line.y..line.y + line.height {
                (line.x..line.x + line.width).for_each(|x| canvas.set(x, y, GRID_LINE));
            }
        }
        for (number, centre) in &viewport.numbers {
            let x = centre.x - ((number.len() - 1) * viewport.letter) as f64 / 2.0;
            canvas.write(Position { x, ..*centre }, viewport.letter, number);
        }

        self.paint_route(&viewport, &mut canvas, ROUTE_CASING * viewport.route_radius(), WHITE);
        self.paint_route(&viewport, &mut canvas, viewport.route_radius(), Ink::Route.look().colour);
        // Each mark has a white rim. All rims are painted first, so that none covers a nearby mark.
        for paint in [paint_rim, paint_sample] {
            for layer in self.layers.iter().filter(|layer| layer.ink > Ink::Route) {
                let radius = viewport.mark_radius(layer);
                layer
                    .cells
                    .cells()
                    .for_each(|cell| paint(&mut canvas, layer.ink, viewport.centre(cell), radius));
            }
        }
        let letter = viewport.letter as f64;
        for &(ref key, position) in &viewport.legend {
            paint_sample(&mut canvas, key.ink, position, letter / 2.0);
            canvas.write(
                Position { x: position.x + 1.5 * letter, ..position },
                viewport.letter,
                &key.label,
            );
        }
        for Note { position, bar, text } in &viewport.notes {
            for along in 0..*bar as usize {
                (0..viewport.letter / 3).for_each(|down| {
                    canvas.set(
                        position.x as usize + along,
                        position.y as usize - viewport.letter / 6 + down,
                        BLACK,
                    )
                });
            }
            canvas.write(
                Position {
                    x: position.x + bar + letter * if *bar > 0.0 { 1.0 } else { 0.5 },
                    ..*position
                },
                viewport.letter,
                text,
            );
        }
        canvas.write_png(out)
    }

    fn paint_route(&self, viewport: &Viewport, canvas: &mut Canvas, radius: f64, colour: Rgb) {
        for step in self.route.windows(2) {
            let (from, to) = (viewport.centre(step[0]), viewport.centre(step[1]));
            for share in (0..=viewport.zoom).map(|part| part as f64 / viewport.zoom as f64) {
                let position = Position {
                    x: from.x + (to.x - from.x) * share,
                    y: from.y + (to.y - from.y) * share,
                };
                canvas.stamp(position, radius.max(0.5), colour, |_| true);
            }
        }
    }

    pub(crate) fn paint_areas(&self, viewport: &Viewport, canvas: &mut Canvas) {
        let Viewport { zoom, shrink, .. } = *viewport;
        for y in 0..viewport.map_height {
            for x in 0..viewport.map_width {
                let block =
                    self.block(Cell::new(y / zoom * shrink, x / zoom * shrink), shrink, shrink);
                canvas.set(
                    viewport.left + x,
                    viewport.top + y,
                    mean(block.map(|cell| self.area_at(cell).look().colour)),
                );
            }
        }
    }
}

fn paint_rim(canvas: &mut Canvas, ink: Ink, centre: Position, radius: f64) {
    if let Some(outline) = ink.look().outline.filter(|_| radius >= 4.0) {
        canvas.stamp(centre, radius * 1.25, WHITE, |corner| inside(outline, corner));
    }
}

/// Paints the shape of a mark. An ink with no outline gets a framed square, for the legend.
fn paint_sample(canvas: &mut Canvas, ink: Ink, centre: Position, radius: f64) {
    let look = ink.look();
    let covers = |corner| look.outline.is_none_or(|outline| inside(outline, corner));
    if look.outline.is_none() {
        canvas.stamp(centre, radius + 1.0, BLACK, covers);
    }
    canvas.stamp(centre, radius, look.colour, |corner| radius < 2.0 || covers(corner));
}

fn mean(colours: impl Iterator<Item = Rgb>) -> Rgb {
    let (mut sums, mut count) = ([0_u64; 3], 0);
    for colour in colours {
        sums.iter_mut().zip(colour).for_each(|(sum, channel)| *sum += u64::from(channel));
        count += 1;
    }
    sums.map(|sum| (sum / count) as u8)
}
