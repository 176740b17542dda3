//! The layout of an image, in pixels. The PNG and SVG writers share it.

use gridreach_core::Cell;

use crate::Picture;
use crate::picture::{InkLayer, LegendEntry};

/// A small map is enlarged until its longer side is about this many pixels.
const COMFORTABLE_SIDE: usize = 960;
/// A huge map is reduced until its longer side is at most this many pixels.
const LARGEST_SIDE: usize = 4096;
/// The most marks of one kind that are drawn larger than their cells. More would hide the map.
const FEW_MARKS: u64 = 500;

/// With at least this many pixels to a cell, a map gets grid lines and numbered rows and columns.
const RULED_ZOOM: usize = 16;

/// The route lies on a white band this many times as wide, since a fine maze blurs to a grey that
/// is as bright as the route.
pub(crate) const ROUTE_CASING: f64 = 1.8;

/// A place on the image.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub x: f64,
    pub y: f64,
}

pub(crate) struct Viewport {
    /// Pixels along the side of a cell. It is 1 if the map is reduced.
    pub zoom: usize,
    /// Cells along the side of a pixel. It is 1 unless the map is reduced.
    pub shrink: usize,
    /// The margin to the left of the map, for the row numbers.
    pub left: usize,
    /// The margin above the map, for the column numbers.
    pub top: usize,
    pub map_width: usize,
    pub map_height: usize,
    pub width: usize,
    pub height: usize,
    /// The width and height of a letter, in pixels.
    pub letter: usize,
    /// Each entry of the legend, with the centre of its colour sample.
    pub legend: Vec<(LegendEntry, Position)>,
    /// The scale bar, and the caption that says which part of the map is shown.
    pub notes: Vec<Note>,
    /// The numbers of rows and columns, each with its centre.
    pub numbers: Vec<(String, Position)>,
}

pub(crate) struct GridLine {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// A line below the legend.
pub(crate) struct Note {
    /// Where it starts.
    pub position: Position,
    /// The length in pixels of the scale bar before the text, or zero for none.
    pub bar: f64,
    pub text: String,
}

/// The greatest of 1, 2, 5, 10, 20 and so on that is at most `limit`.
fn round_length(limit: f64) -> f64 {
    let decade = 10_f64.powf(limit.log10().floor());
    [5.0, 2.0]
        .map(|digit| digit * decade)
        .into_iter()
        .find(|&length| length <= limit)
        .unwrap_or(decade)
}

impl Viewport {
    pub(crate) fn of(picture: &Picture) -> Self {
        let (rows, cols) = (picture.size.rows(), picture.size.cols());
        let (zoom, shrink) = (
            (COMFORTABLE_SIDE / rows.max(cols)).clamp(1, 48),
            rows.max(cols).div_ceil(LARGEST_SIDE),
        );
        let (map_width, map_height) =
            ((cols * zoom).div_ceil(shrink), (rows * zoom).div_ceil(shrink));
        let letter = 8 * map_width.max(map_height).div_ceil(600).max(2);
        let is_ruled = zoom >= RULED_ZOOM;
        let digits = |last: usize| last.to_string().len();
        let first = picture.first;
        let (left, top) =
            if is_ruled { ((digits(first.row + rows) + 1) * letter, 2 * letter) } else { (0, 0) };
        let width = (left + map_width + left / 2).max(30 * letter);

        let mut numbers = Vec::new();
        if is_ruled {
            let middle = |index: usize| (index as f64 + 0.5) * zoom as f64;
            // Where the numbers would touch, only every fifth is written.
            let is_written =
                |number: usize, needed: usize| needed <= zoom || number.is_multiple_of(5);
            for row in (0..rows).filter(|row| is_written(first.row + row + 1, letter + 4)) {
                let centre = Position { x: left as f64 / 2.0, y: top as f64 + middle(row) };
                numbers.push(((first.row + row + 1).to_string(), centre));
            }
            for col in (0..cols).filter(|col| {
                is_written(first.col + col + 1, digits(first.col + cols) * letter + 8)
            }) {
                let centre = Position { x: left as f64 + middle(col), y: letter as f64 };
                numbers.push(((first.col + col + 1).to_string(), centre));
            }
        }

        let (mut x, mut y) = (0, top + map_height + letter * 3 / 2);
        let mut legend = Vec::new();
        for key in picture.legend() {
            let length = (key.label.len() + 3) * letter;
            if x + length > width {
                (x, y) = (0, y + 2 * letter);
            }
            legend.push((key, Position { x: (x + letter) as f64, y: y as f64 }));
            x += length;
        }
        // A map with a resolution gets a scale bar in metres. Any other gets one in cells, but only
        // if they are too small to count by eye.
        let scale =
            picture.resolution.map(|side| (side, "m")).or((zoom < 8).then_some((1.0, "cells")));
        let bar = scale.map(|(side, unit)| {
            let pixels_a_unit = zoom as f64 / shrink as f64 / side;
            let length = round_length(width as f64 / 4.0 / pixels_a_unit);
            (length * pixels_a_unit, format!("{} {unit}", length as f32))
        });
        let lines = bar.into_iter().chain(picture.caption.clone().map(|caption| (0.0, caption)));
        let notes = lines
            .map(|(bar, text)| {
                y += 2 * letter;
                Note { position: Position { x: letter as f64 / 2.0, y: y as f64 }, bar, text }
            })
            .collect();
        Self {
            notes,
            numbers,
            left,
            top,
            zoom,
            shrink,
            map_width,
            map_height,
            width,
            height: y + letter * 3 / 2,
            letter,
            legend,
        }
    }

    pub(crate) fn centre(&self, cell: Cell) -> Position {
        let along = |index: usize| (index as f64 + 0.5) * self.cell_side();
        Position { x: self.left as f64 + along(cell.col), y: self.top as f64 + along(cell.row) }
    }

    /// The lines between the cells of a small map, each one pixel thick.
    pub(crate) fn grid_lines(&self) -> Vec<GridLine> {
        let Self { left, top, map_width, map_height, zoom, .. } = *self;
        if zoom < RULED_ZOOM {
            return Vec::new();
        }
        let upright = (0..=map_width).step_by(zoom).map(|x| GridLine {
            x: left + x,
            y: top,
            width: 1,
            height: map_height + 1,
        });
        let level = (0..=map_height).step_by(zoom).map(|y| GridLine {
            x: left,
            y: top + y,
            width: map_width + 1,
            height: 1,
        });
        upright.chain(level).collect()
    }

    /// Half the width of the route: enough to be seen when the whole image is on a screen.
    pub(crate) fn route_radius(&self) -> f64 {
        (0.2 * self.cell_side()).max(self.longer_side() / 700.0)
    }

    pub(crate) fn mark_radius(&self, layer: &InkLayer) -> f64 {
        let least = if layer.cells.count() <= FEW_MARKS { self.longer_side() / 110.0 } else { 1.0 };
        (0.4 * self.cell_side()).max(least)
    }

    fn cell_side(&self) -> f64 {
        self.zoom as f64 / self.shrink as f64
    }

    fn longer_side(&self) -> f64 {
        self.map_width.max(self.map_height) as f64
    }
}
