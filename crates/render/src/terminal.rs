//! The picture as lines of characters.

use std::collections::BTreeMap;
use std::fmt::Write;

use gridreach_core::Cell;

use crate::{Ink, Picture};

/// A taller map is scaled down even if it is narrow.
const MAX_LINES: usize = 120;

/// What one character shows.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Glyph {
    ink: Ink,
    /// Whether the block is floor with some wall in it.
    walled: bool,
}

impl Glyph {
    fn painted(self) -> String {
        let look = self.ink.look();
        let symbol = match self {
            Self { walled: false, .. } => look.symbol,
            Self { ink: Ink::Reached, .. } => '=',
            _ => ':',
        };
        format!("{}{symbol}{:#}", look.style, look.style)
    }
}

impl Picture {
    /// The picture and its legend, with ANSI colours, in lines of at most `width` characters.
    pub fn terminal(&self, width: usize) -> String {
        self.cropped().lines(width)
    }

    fn lines(&self, width: usize) -> String {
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
            _ = writeln!(
                text,
                "{}",
                line.iter().map(|glyph| glyph.painted()).collect::<Vec<_>>().join(gap)
            );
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
                _ = write!(text, "{} {label}", glyph.painted());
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

    /// One glyph for a block: wall if it is nearly all wall, or else the commonest other ink.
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
