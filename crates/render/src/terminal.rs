//! The picture as lines of characters.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use gridreach_core::Cell;

use crate::{Ink, Picture};

/// A map with more rows than this is scaled down, even if it is narrow enough to fit.
const MAX_LINES: usize = 120;

/// What one character shows: a cell, or a block of cells if the map is scaled down.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Glyph {
    ink: Ink,
    /// Whether the block is floor with some wall in it.
    walled: bool,
}

impl Glyph {
    fn plain(self) -> String {
        let symbol = match self {
            Self { walled: false, .. } => self.ink.look().symbol,
            Self { ink: Ink::Reached, .. } => '=',
            _ => ':',
        };
        symbol.into()
    }

    fn coloured(self) -> String {
        let style = self.ink.look().style;
        format!("{style}{}{style:#}", self.plain())
    }
}

/// Draws `rows` and `cols` of `picture`, with its legend, as text with no colours. They may span up
/// to 120 rows and 40 columns. The cell `focus` is put in brackets.
pub fn excerpt(
    picture: &Picture,
    rows: Range<usize>,
    cols: Range<usize>,
    focus: Option<Cell>,
) -> String {
    let mut part = picture.part(rows.clone(), cols.clone());
    if part.size == picture.size {
        part.caption = None;
    }
    let mut lines: Vec<String> =
        part.lines(80, Glyph::plain).lines().map(|line| format!("  {line} ")).collect();
    if let Some(focus) = focus.filter(|at| rows.contains(&at.row) && cols.contains(&at.col)) {
        // There is a blank on each side of every cell.
        let (line, before) = (&mut lines[focus.row - rows.start], 1 + 2 * (focus.col - cols.start));
        line.replace_range(before..=before, "[");
        line.replace_range(before + 2..=before + 2, "]");
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

impl Picture {
    /// The picture and its legend, with ANSI colours, in lines of at most `width` characters.
    pub fn terminal(&self, width: usize) -> String {
        self.cropped().lines(width, Glyph::coloured)
    }

    fn lines(&self, width: usize, paint: fn(Glyph) -> String) -> String {
        let (rows, cols, width) = (self.size.rows(), self.size.cols(), width.max(20));
        // A character is about twice as tall as it is wide.
        let wide = cols.div_ceil(width);
        let tall = if wide > 1 { 2 * wide } else { 1 }.max(rows.div_ceil(MAX_LINES));
        let gap = if 2 * cols <= width { " " } else { "" };

        let line_length = cols.div_ceil(wide);
        let corners = (0..rows)
            .step_by(tall)
            .flat_map(|row| (0..cols).step_by(wide).map(move |col| Cell::new(row, col)));
        let mut glyphs: Vec<Glyph> = corners.map(|first| self.summary(first, tall, wide)).collect();
        for layer in self.layers.iter().filter(|layer| !layer.ink.is_area()) {
            for cell in layer.cells.cells() {
                glyphs[cell.row / tall * line_length + cell.col / wide] =
                    Glyph { ink: layer.ink, walled: false };
            }
        }

        let mut text = String::new();
        for line in glyphs.chunks(line_length) {
            _ = writeln!(text, "{}", line.iter().copied().map(paint).collect::<Vec<_>>().join(gap));
        }
        let mut length = 0;
        for key in self.legend() {
            let variants = [false, true].map(|walled| Glyph { ink: key.ink, walled });
            for glyph in variants.into_iter().filter(|glyph| glyphs.contains(glyph)) {
                let label =
                    format!("{}{}", key.label, if glyph.walled { " with walls" } else { "" });
                if length > 0 {
                    let fits = length + label.len() + 5 <= width;
                    text.push_str(if fits { "   " } else { "\n" });
                    length = if fits { length + 3 } else { 0 };
                }
                _ = write!(text, "{} {label}", paint(glyph));
                length += label.len() + 2;
            }
        }
        if wide * tall > 1 {
            _ = write!(text, "\nscale: {tall}x{wide} cells");
        }
        if let Some(side) = self.resolution {
            _ = write!(text, "\na cell is {side} m");
        }
        text.extend(self.caption.iter().flat_map(|caption| ["\n", caption]));
        text + "\n"
    }

    /// One glyph for a block of cells: wall if at least three quarters are walls, or else the
    /// commonest other ink. Floor or reached cells show as `walled` if a twelfth or more are walls.
    fn summary(&self, first: Cell, rows: usize, cols: usize) -> Glyph {
        let mut counts = BTreeMap::new();
        self.block(first, rows, cols)
            .for_each(|cell| *counts.entry(self.area_at(cell)).or_insert(0_usize) += 1);
        let all: usize = counts.values().sum();
        let walls = counts.remove(&Ink::Wall).unwrap_or(0);
        match counts.into_iter().max_by_key(|&(_, count)| count) {
            Some((ink, _)) if 4 * walls < 3 * all => {
                Glyph { ink, walled: 12 * walls >= all && matches!(ink, Ink::Floor | Ink::Reached) }
            }
            _ => Glyph { ink: Ink::Wall, walled: false },
        }
    }
}
