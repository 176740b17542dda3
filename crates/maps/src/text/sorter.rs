//! Takes the cells of a text map one after another, and sorts them by the legend.

use std::collections::BTreeMap;
use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use gridreach_core::tuning::Tuning;
use gridreach_core::{Cell, Grid, Size};
use gridreach_parse::Result;
use gridreach_parse::plane::Plane;

use super::cell_costs::CellCosts;
use super::census::Census;
use super::transcript::Transcript;
use crate::fit::Fit;
use crate::legend::{Entries, Legend, Reading, TokenSet};
use crate::locator::Marks;
use crate::map::Map;
use crate::options::{Family, MapOptions};
use crate::token::Token;

/// The characters that most maps are made of. They are counted 64 at a time, and others one by one.
const COMMON: &[u8] = b".# 01OX@T";

/// The cells that hold any of some tokens.
struct Layer {
    set: TokenSet,
    ascii: Vec<u8>,
    plane: Plane,
}

/// Rows of one length that follow each other.
struct Stretch {
    length: usize,
    rows: usize,
}

/// What stands in for the cells that a short row lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fill {
    Spaces,
    Walls,
}

pub(crate) struct Sorter<'r> {
    legend: Legend,
    options: &'r MapOptions,
    /// A later cell may change this, so there is a layer for each reading that it may come to.
    pub reading: Reading,
    layers: Vec<Layer>,
    /// Likewise for each reading, if there are any costs.
    costs: Vec<CellCosts>,
    marks: Marks,
    /// [`COMMON`], less the marks.
    common: Vec<u8>,
    ascii_counts: [u64; 128],
    other_counts: BTreeMap<Token, u64>,
    stretches: Vec<Stretch>,
    level: Level,
    transcript: Option<&'r mut Transcript>,
    /// The next cell to be read.
    pub at: Cell,
}

/// A map whose cells have all been sorted.
pub(super) struct Sorted<'r> {
    pub map: Map,
    pub fit: Fit,
    pub census: Census<'r>,
}

impl<'r> Sorter<'r> {
    pub(crate) fn new(
        legend: Legend,
        reading: Reading,
        options: &'r MapOptions,
        transcript: Option<&'r mut Transcript>,
    ) -> Self {
        let other_reading =
            if reading == Reading::Characters { Reading::Lists } else { Reading::Values };
        let mut layers: Vec<Layer> = Vec::new();
        for entries in [&legend.entries, &options.hazards] {
            for set in [entries.set(reading), entries.set(other_reading)] {
                if !set.is_empty() && layers.iter().all(|layer| layer.set != set) {
                    let ascii = (0..128_u8)
                        .filter(|&byte| set.contains(Token::of_char(byte.into())))
                        .collect();
                    layers.push(Layer { set, ascii, plane: Plane::default() });
                }
            }
        }
        let mut costs = Vec::new();
        if !options.costs.is_empty() {
            costs.extend(
                [reading, other_reading].map(|reading| CellCosts::new(&options.costs, reading)),
            );
            costs.dedup_by(|other, first| other.has_the_rules_of(first));
        }
        let is_mark = |byte: u8| options.marks.contains(&Token::of_char(byte.into()));
        Self {
            legend,
            options,
            reading,
            layers,
            costs,
            marks: options.marks.iter().map(|&token| (token, Vec::new())).collect(),
            common: COMMON.iter().copied().filter(|&byte| !is_mark(byte)).collect(),
            ascii_counts: [0; 128],
            other_counts: BTreeMap::new(),
            stretches: Vec::new(),
            level: Tuning::current().level,
            transcript,
            at: Cell::default(),
        }
    }

    /// Adds a cell, whose text has `span` in the input.
    pub(crate) fn push(&mut self, token: Token, span: Range<u64>) -> Result<()> {
        if let Some(transcript) = &mut self.transcript {
            transcript.cell(self.at, token, span);
        }
        self.count(token, self.at);
        self.costs.iter_mut().for_each(|costs| costs.push(token));
        self.at.col += 1;
        self.layers
            .iter_mut()
            .try_for_each(|layer| layer.plane.push_cell(layer.set.contains(token)))
    }

    #[inline]
    fn count(&mut self, token: Token, cell: Cell) {
        match token.ascii() {
            Some(byte) => self.ascii_counts[usize::from(byte)] += 1,
            None => *self.other_counts.entry(token).or_default() += 1,
        }
        if let Some(cells) = self.marks.get_mut(&token) {
            cells.push(cell);
        }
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
        self.costs.iter_mut().for_each(|costs| costs.push_ascii(&bytes[..taken]));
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
            if count == 0 {
                break;
            }
            for layer in &mut self.layers {
                layer.plane.push(any_of(bytes, &layer.ascii), count)?;
            }

            let mut uncounted = u64::MAX >> (64 - count);
            for &byte in &self.common {
                let same = bytes.simd_eq(byte).to_bitmask() & uncounted;
                self.ascii_counts[usize::from(byte)] += u64::from(same.count_ones());
                uncounted ^= same;
                if uncounted == 0 {
                    break;
                }
            }
            while uncounted != 0 {
                let index = uncounted.trailing_zeros() as usize;
                let cell = Cell::new(self.at.row, self.at.col + taken + index);
                self.count(Token::of_char(chunk[index].into()), cell);
                uncounted &= uncounted - 1;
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
        match self.stretches.last_mut() {
            Some(stretch) if stretch.length == self.at.col => stretch.rows += 1,
            _ => self.stretches.push(Stretch { length: self.at.col, rows: 1 }),
        }
        self.layers.iter_mut().for_each(|layer| layer.plane.end_row());
        self.at = Cell::new(self.at.row + 1, 0);
    }

    /// The transcript, if one is being made.
    pub(crate) fn transcript(&mut self) -> Option<&mut Transcript> {
        self.transcript.as_deref_mut()
    }

    fn counts(&mut self) -> BTreeMap<Token, u64> {
        let mut census = std::mem::take(&mut self.other_counts);
        for (byte, &count) in (0_u8..).zip(&self.ascii_counts).filter(|&(_, &count)| count > 0) {
            census.insert(Token::of_char(byte.into()), count);
        }
        census
    }

    /// The map, with its short rows filled.
    pub(super) fn finish(mut self, size: Size, fill: Fill) -> Result<Sorted<'r>> {
        let (options, mut census) = (self.options, self.counts());
        let is_number = |token: &Token| matches!(token, Token::Number(_));
        let is_mark = |token: &Token| {
            options.marks.contains(token) || census[token] == 1 && token.is_letter()
        };
        let is_digits = self.reading == Reading::Characters
            && census.keys().any(is_number)
            && census.keys().all(|token| is_number(token) || is_mark(token));
        let reading = if is_digits { Reading::Lists } else { self.reading };

        let lengths = || {
            self.stretches
                .iter()
                .flat_map(|stretch| std::iter::repeat_n(stretch.length, stretch.rows))
        };
        let is_ragged = self.stretches.iter().any(|stretch| stretch.length != size.cols());
        let lacking = || {
            lengths()
                .enumerate()
                .flat_map(|(row, length)| (length..size.cols()).map(move |col| Cell::new(row, col)))
        };

        let mut grids = Vec::new();
        for Layer { set, plane, .. } in self.layers {
            let fills = fill == Fill::Spaces && set.contains(Token::SPACE);
            let grid = if is_ragged {
                plane.into_filled_grid(size, lengths(), fills)?
            } else {
                plane.into_grid(size)
            };
            grids.push((set, grid));
        }
        let cells_of = |entries: &Entries| {
            let wanted = entries.set(reading);
            grids.iter().find(|(set, _)| *set == wanted).map(|(_, grid)| grid.clone())
        };

        let listed = cells_of(&self.legend.entries).unwrap_or_else(|| Grid::empty(size));
        let mut map = Map::new(
            Family::Text,
            if self.legend.lists_walls() { listed.complement() } else { listed },
        );
        map.hazards = cells_of(&options.hazards);
        let costs =
            self.costs.pop_if(|last| last.reading == reading).or(self.costs.into_iter().next());
        let blank = (fill == Fill::Spaces).then_some(Token::SPACE);
        map.costs = costs.map(|costs| costs.into_table(size, lengths(), blank));
        if is_ragged && fill == Fill::Walls {
            lacking().for_each(|cell| map.open.remove(cell));
        } else if is_ragged && let Some(spaces) = self.marks.get_mut(&Token::SPACE) {
            spaces.extend(lacking());
            spaces.sort_unstable();
        }
        map.locator.marks = self.marks;

        if let Some(transcript) = self.transcript {
            transcript.use_legend(&self.legend, reading);
        }
        let blanks =
            size.area() - lengths().map(|length| length.min(size.cols()) as u64).sum::<u64>();
        if fill == Fill::Spaces && blanks > 0 {
            *census.entry(Token::SPACE).or_default() += blanks;
        }
        let census = Census::new(census, self.legend, reading, options);
        let mut fit = census.fit();
        if let Some(error) = census.one_column(size).filter(|_| is_digits) {
            fit.refuse(error);
        }
        Ok(Sorted { map, fit, census })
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
