//! The picture as an SVG image.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use gridreach_core::{Cell, Grid};

use super::canvas::Canvas;
use super::viewport::{GridLine, Note, Position, ROUTE_CASING, Viewport};
use crate::ink::{GRID_LINE, Rgb};
use crate::{Ink, Picture};

/// With more cells than this, the map is an embedded PNG, since shapes would take many megabytes.
const MAX_VECTOR_CELLS: u64 = 150_000;

impl Picture {
    /// Writes the picture and its legend as SVG.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        self.cropped().encode_svg(out)
    }

    fn encode_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        let viewport = Viewport::of(self);
        let Viewport { width, height, .. } = viewport;
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">"#
        )?;
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        self.write_areas(&viewport, out)?;
        write_grid(&viewport, out)?;

        let strokes = [("white".into(), ROUTE_CASING), (hex(Ink::Route), 1.0)];
        for (colour, scale) in strokes.into_iter().filter(|_| !self.route.is_empty()) {
            let thickness = 2.0 * scale * viewport.route_radius();
            write!(
                out,
                r#"<polyline fill="none" stroke="{colour}" stroke-width="{thickness:.1}" stroke-linejoin="round" points=""#
            )?;
            self.route
                .iter()
                .map(|&cell| viewport.centre(cell))
                .try_for_each(|Position { x, y }| write!(out, "{x:.1},{y:.1} "))?;
            writeln!(out, r#""/>"#)?;
        }
        // Each mark has a white rim. All rims are drawn first, so that none covers a nearby mark.
        for rim in [Some("white"), None] {
            for layer in self.layers.iter().filter(|layer| layer.ink > Ink::Route) {
                let radius = viewport.mark_radius(layer) * if rim.is_some() { 1.25 } else { 1.0 };
                let fill = rim.map_or_else(|| hex(layer.ink), String::from);
                layer.cells.cells().try_for_each(|cell| {
                    write_sample(out, layer.ink, &fill, viewport.centre(cell), radius)
                })?;
            }
        }
        let letter = viewport.letter as f64;
        for &(ref key, position) in &viewport.legend {
            write_sample(out, key.ink, &hex(key.ink), position, letter / 2.0)?;
            write_text(out, Position { x: position.x + letter, ..position }, letter, &key.label)?;
        }
        for &Note { position: Position { x, y }, bar, ref text } in &viewport.notes {
            writeln!(
                out,
                r#"<path d="M{x} {y}h{bar:.1}" stroke="black" stroke-width="{:.1}"/>"#,
                letter / 3.0
            )?;
            write_text(out, Position { x: x + bar + letter / 2.0, y }, letter, text)?;
        }
        writeln!(out, "</svg>")
    }

    fn write_areas(&self, viewport: &Viewport, out: &mut dyn Write) -> io::Result<()> {
        let Viewport { map_width, map_height, left, top, zoom, shrink, .. } = *viewport;
        if self.size.area() > MAX_VECTOR_CELLS || shrink > 1 {
            let (mut canvas, mut png) = (Canvas::new(map_width, map_height), Vec::new());
            self.paint_areas(viewport, &mut canvas);
            canvas.write_png(&mut png)?;
            write!(out, r#"<image width="{map_width}" height="{map_height}" "#)?;
            return writeln!(
                out,
                r#"href="data:image/png;base64,{}"/>"#,
                BASE64_STANDARD.encode(png)
            );
        }
        for layer in self.layers.iter().filter(|layer| layer.ink.is_area()) {
            write!(
                out,
                r#"<path transform="translate({left} {top}) scale({zoom})" shape-rendering="crispEdges" fill="{}" d=""#,
                hex(layer.ink)
            )?;
            write_runs(out, &layer.cells)?;
            writeln!(out, r#""/>"#)?;
        }
        Ok(())
    }
}

/// Writes the grid lines, and the numbers of the rows and columns.
fn write_grid(viewport: &Viewport, out: &mut dyn Write) -> io::Result<()> {
    let (fill, letter) = (hex_of(GRID_LINE), viewport.letter as f64);
    for GridLine { x, y, width, height } in viewport.grid_lines() {
        writeln!(out, r#"<path fill="{fill}" d="M{x} {y}h{width}v{height}h-{width}z"/>"#)?;
    }
    for (number, centre) in &viewport.numbers {
        // A digit is about 0.7 of a letter wide.
        let x = centre.x - 0.35 * letter * number.len() as f64;
        write_text(out, Position { x, ..*centre }, letter, number)?;
    }
    Ok(())
}

/// Writes path data with one rectangle for each horizontal run of `cells`.
fn write_runs(out: &mut dyn Write, cells: &Grid) -> io::Result<()> {
    let mut cells = cells.cells().peekable();
    while let Some(Cell { row, col }) = cells.next() {
        let length =
            1 + (1..).map_while(|more| cells.next_if_eq(&Cell::new(row, col + more))).count();
        write!(out, "M{col} {row}h{length}v1h-{length}z")?;
    }
    Ok(())
}

fn write_text(
    out: &mut dyn Write,
    Position { x, y }: Position,
    letter: f64,
    text: &str,
) -> io::Result<()> {
    let (y, size, text) = (
        y + 0.4 * letter,
        1.25 * letter,
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
    );
    writeln!(
        out,
        r#"<text x="{x:.1}" y="{y:.1}" font-family="sans-serif" font-size="{size}">{text}</text>"#
    )
}

fn write_sample(
    out: &mut dyn Write,
    ink: Ink,
    fill: &str,
    Position { x, y }: Position,
    radius: f64,
) -> io::Result<()> {
    let Some(outline) = ink.look().outline else {
        let (left, top, side) = (x - radius, y - radius, 2.0 * radius);
        return writeln!(
            out,
            r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" fill="{fill}" stroke="black"/>"#
        );
    };
    write!(out, r#"<polygon fill="{fill}" points=""#)?;
    outline
        .iter()
        .try_for_each(|[dx, dy]| write!(out, "{:.1},{:.1} ", x + dx * radius, y + dy * radius))?;
    writeln!(out, r#""/>"#)
}

fn hex(ink: Ink) -> String {
    hex_of(ink.look().colour)
}

fn hex_of([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
