//! Applies the legend: a plane for the walls, one for the hazards, and one for each token asked for.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use gridreach_core::tuning::Tuning;
use gridreach_core::{Cell, Grid, Size};
use gridreach_parse::Result;
use gridreach_parse::plane::Plane;

use crate::legend::{Entries, Reading};
use crate::rewrite::Transcript;
use crate::token::Token;
use crate::{Legend, Map, MapOptions};

/// The cells that hold any of some tokens.
struct Layer {
    tokens: Vec<Token>,
    ascii: Vec<u8>,
    plane: Plane,
}

/// Rows of one length that follow each other.
struct Rows {
    length: usize,
    count: usize,
}

/// What stands in for the cells that a short row lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fill {
    Spaces,
    Walls,
}

pub(crate) struct Layers<'r> {
    legend: Legend,
    options: &'r MapOptions,
    /// The first cell of several characters turns lists into values, so there is a layer for either.
    pub reading: Reading,
    layers: Vec<Layer>,
    rows: Vec<Rows>,
    level: Level,
    transcript: Option<&'r mut Transcript>,
    /// The next cell to be read.
    pub at: Cell,
}

impl<'r> Layers<'r> {
    pub(crate) fn new(
        legend: Legend,
        reading: Reading,
        options: &'r MapOptions,
        transcript: Option<&'r mut Transcript>,
    ) -> Self {
        let level = Tuning::current().level;
        let mut layers = Self {
            legend,
            options,
            reading,
            layers: Vec::new(),
            rows: Vec::new(),
            level,
            transcript,
            at: Cell::default(),
        };
        for entries in [layers.legend.entries(), options.hazard_entries()] {
            layers.add(entries.tokens(reading));
            if reading == Reading::Lists {
                layers.add(entries.tokens(Reading::Values));
            }
        }
        options.wanted_tokens().into_iter().for_each(|token| layers.add(vec![token]));
        layers
    }

    fn add(&mut self, tokens: Vec<Token>) {
        if !tokens.is_empty() && self.layers.iter().all(|layer| layer.tokens != tokens) {
            let ascii = tokens.iter().filter_map(|token| token.ascii()).collect();
            self.layers.push(Layer { tokens, ascii, plane: Plane::default() });
        }
    }

    /// Adds a cell, whose text has `span` in the input.
    pub(crate) fn push(&mut self, token: Token, span: Range<u64>) -> Result<()> {
        if let Some(transcript) = &mut self.transcript {
            transcript.cell(self.at, token, span);
        }
        self.at.col += 1;
        self.layers
            .iter_mut()
            .try_for_each(|layer| layer.plane.push_cell(layer.tokens.contains(&token)))
    }

    /// Adds a cell for each of `bytes`, which start at `offset` in the input, up to the first that
    /// is not printable ASCII or not `allowed`. Says how many it took.
    pub(crate) fn push_ascii(
        &mut self,
        bytes: &[u8],
        allowed: Option<&str>,
        offset: u64,
    ) -> Result<usize> {
        let taken = dispatch!(self.level, simd => self.scan(simd, bytes, allowed))?;
        if let Some(transcript) = &mut self.transcript {
            for ((col, at), &byte) in (self.at.col..).zip(offset..).zip(&bytes[..taken]) {
                transcript.cell(
                    Cell::new(self.at.row, col),
                    Token::of_char(byte.into()),
                    at..at + 1,
                );
            }
        }
        self.at.col += taken;
        Ok(taken)
    }

    #[inline(always)]
    fn scan<S: Simd>(&mut self, simd: S, bytes: &[u8], allowed: Option<&str>) -> Result<usize> {
        let (chunks, tail) = bytes.as_chunks();
        let mut last = [0; 64];
        last[..tail.len()].copy_from_slice(tail);
        let mut taken = 0;
        for chunk in chunks.iter().chain([&last]) {
            let bytes = u8x64::load_array_ref(simd, chunk);
            let valid = match allowed {
                Some(allowed) => any_of(bytes, allowed.as_bytes()),
                None => (bytes - b' ').simd_le(b'~' - b' ').to_bitmask(),
            };
            let count = valid.trailing_ones();
            if count > 0 {
                for layer in &mut self.layers {
                    layer.plane.push(any_of(bytes, &layer.ascii), count)?;
                }
            }
            taken += count as usize;
            if count < 64 {
                break;
            }
        }
        Ok(taken)
    }

    /// Goes on to the next row.
    pub(crate) fn end_row(&mut self) {
        match self.rows.last_mut() {
            Some(rows) if rows.length == self.at.col => rows.count += 1,
            _ => self.rows.push(Rows { length: self.at.col, count: 1 }),
        }
        self.layers.iter_mut().for_each(|layer| layer.plane.end_row());
        self.at = Cell::new(self.at.row + 1, 0);
    }

    /// The transcript, if one is being made.
    pub(crate) fn transcript(&mut self) -> Option<&mut Transcript> {
        self.transcript.as_deref_mut()
    }

    /// The legend in words.
    pub(crate) fn describe(&self) -> String {
        self.legend.describe(self.reading)
    }

    /// The map, with its short rows filled.
    pub(crate) fn finish(mut self, size: Size, fill: Fill) -> Result<Map> {
        let lengths =
            || self.rows.iter().flat_map(|rows| std::iter::repeat_n(rows.length, rows.count));
        let is_ragged = self.rows.iter().any(|rows| rows.length != size.cols());
        let mut grids = Vec::new();
        for Layer { tokens, plane, .. } in self.layers {
            let fill = fill == Fill::Spaces && tokens.contains(&Token::SPACE);
            grids.push((
                tokens,
                if is_ragged {
                    plane.into_filled_grid(size, lengths(), fill)?
                } else {
                    plane.into_grid(size)
                },
            ));
        }
        let copy = |tokens: &[Token]| {
            grids.iter().find(|(known, _)| known == tokens).map(|(_, cells)| cells.clone())
        };
        let tokens = |entries: Entries| entries.tokens(self.reading);
        let hazards = copy(&tokens(self.options.hazard_entries()));

        let (listed, wanted) = (tokens(self.legend.entries()), self.options.wanted_tokens());
        let mut map = Map::plain(Grid::empty(size));
        for (tokens, cells) in grids {
            let mark = tokens.first().filter(|token| tokens.len() == 1 && wanted.contains(token));
            if tokens == listed {
                map.locator.marks.extend(mark.map(|&token| (token, cells.clone())));
                map.open = cells;
            } else {
                map.locator.marks.extend(mark.map(|&token| (token, cells)));
            }
        }
        if self.legend.lists_walls() {
            map.open = map.open.complement();
        }
        if is_ragged && fill == Fill::Walls {
            for (row, length) in lengths().enumerate() {
                (length..size.cols()).for_each(|col| map.open.remove(Cell::new(row, col)));
            }
        }
        if let Some(transcript) = &mut self.transcript {
            transcript.use_legend(&self.legend, self.reading);
        }
        map.locator.has_tokens = true;
        Ok(Map { hazards, ..map })
    }
}

#[inline(always)]
fn any_of<S: Simd>(bytes: u8x64<S>, symbols: &[u8]) -> u64 {
    let mut found = 0;
    for &symbol in symbols {
        found |= bytes.simd_eq(symbol).to_bitmask();
    }
    found
}
