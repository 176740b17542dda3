//! Takes the cells of a text map one after another, and builds its grids by the legend.

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use gridreach_core::tuning::Tuning;
use gridreach_core::{Cell, Size};
use gridreach_parse::Result;
use gridreach_parse::plane::Plane;

use super::cell_costs::CellCosts;
use super::counts::TokenCounts;
use super::dialect::Fill;
use super::spans::SourceSpans;
use crate::locate::locator::Marks;
use crate::map::Map;
use crate::options::{Family, MapOptions, Tone};
use crate::read::loaded::Loaded;
use crate::select::legend::{Legend, Reading, TokenSet};
use crate::select::token::Token;
use crate::walk::open::WallSource;

/// The characters that most maps are made of. They are counted 64 at a time, and others one by one.
const COMMON: &[u8] = b".# 01OX@T";

/// A grid under construction, with a bit set for each cell whose token is in `set`.
struct TokenPlane {
    set: TokenSet,
    ascii: Vec<u8>,
    plane: Plane,
}

/// A run of consecutive rows that have the same length.
struct RowRun {
    length: usize,
    rows: usize,
}

pub(super) struct GridBuilder<'r> {
    legend: Legend,
    options: &'r MapOptions,
    pub reading: Reading,
    /// The cells that the legend lists; and then the hazards, if there are any.
    layers: Vec<TokenPlane>,
    costs: Option<CellCosts>,
    marks: Marks,
    /// [`COMMON`] without the characters that the options name as points. Those are counted one by
    /// one, since their positions are needed.
    common: Vec<u8>,
    ascii_counts: [u64; 128],
    other_counts: BTreeMap<Token, u64>,
    row_runs: Vec<RowRun>,
    level: Level,
    pub spans: Option<&'r mut SourceSpans>,
    /// Whether some cell is written with several characters, as `12` is.
    pub has_values: bool,
    /// The next cell to be read.
    pub at: Cell,
}

impl<'r> GridBuilder<'r> {
    pub(super) fn new(
        legend: Legend,
        reading: Reading,
        options: &'r MapOptions,
        spans: Option<&'r mut SourceSpans>,
    ) -> Result<Self> {
        options.expect_no_range(reading)?;
        let layer = |set: TokenSet| {
            let ascii =
                (0..128_u8).filter(|&byte| set.contains(Token::of_char(byte.into()))).collect();
            TokenPlane { set, ascii, plane: Plane::default() }
        };
        let hazards = Some(options.hazards().set(reading)).filter(|set| !set.is_empty());
        let is_mark = |byte: u8| options.marks().contains(&Token::of_char(byte.into()));
        Ok(Self {
            layers: [legend.entries.set(reading)].into_iter().chain(hazards).map(layer).collect(),
            legend,
            options,
            reading,
            costs: (!options.costs().is_empty()).then(|| CellCosts::new(&options.costs(), reading)),
            marks: options.marks().iter().map(|&token| (token, Vec::new())).collect(),
            common: COMMON.iter().copied().filter(|&byte| !is_mark(byte)).collect(),
            ascii_counts: [0; 128],
            other_counts: BTreeMap::new(),
            row_runs: Vec::new(),
            level: Tuning::current().level,
            spans,
            has_values: false,
            at: Cell::default(),
        })
    }

    /// Adds a cell, whose text has `span` in the input.
    pub(super) fn push(&mut self, token: Token, span: Range<u64>) -> Result<()> {
        if let Some(spans) = &mut self.spans {
            spans.cell(self.at, token, span);
        }
        self.count(token, self.at);
        if let Some(costs) = &mut self.costs {
            costs.push(token);
        }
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
    pub(super) fn push_ascii(
        &mut self,
        bytes: &[u8],
        allowed: Option<&str>,
        offset: u64,
    ) -> Result<usize> {
        let taken = dispatch!(self.level, simd => self.scan(simd, bytes, allowed))?;
        if let Some(spans) = &mut self.spans {
            for ((col, at), &byte) in (self.at.col..).zip(offset..).zip(&bytes[..taken]) {
                spans.cell(Cell::new(self.at.row, col), Token::of_char(byte.into()), at..at + 1);
            }
        }
        if let Some(costs) = &mut self.costs {
            costs.push_ascii(&bytes[..taken]);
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
    pub(super) fn end_row(&mut self) {
        match self.row_runs.last_mut() {
            Some(run) if run.length == self.at.col => run.rows += 1,
            _ => self.row_runs.push(RowRun { length: self.at.col, rows: 1 }),
        }
        self.layers.iter_mut().for_each(|layer| layer.plane.end_row());
        self.at = Cell::new(self.at.row + 1, 0);
    }

    /// The cells in the longest row so far.
    pub(super) fn widest(&self) -> usize {
        self.row_runs.iter().map(|run| run.length).max().unwrap_or(0)
    }

    /// Finishes the map, and fills its short rows. `format` and `assumed` go into the note on how
    /// it was read.
    pub(super) fn finish(
        mut self,
        size: Size,
        fill: Fill,
        format: impl ToString,
        assumed: &str,
    ) -> Result<Loaded> {
        if self.has_values && self.reading == Reading::Lists {
            self.options.expect_same_as_values()?;
        }
        let lengths = || self.row_runs.iter().flat_map(|run| repeat_n(run.length, run.rows));
        let lacking = || {
            let rows = lengths().enumerate();
            rows.flat_map(|(row, length)| (length..size.cols()).map(move |col| Cell::new(row, col)))
        };
        let (filled, blank) =
            (lacking().count() as u64, (fill == Fill::Spaces).then_some(Token::SPACE));

        let mut grids = self.layers.into_iter().map(|TokenPlane { set, plane, .. }| match filled {
            0 => Ok(plane.into_grid(size)),
            _ => plane.into_filled_grid(size, lengths(), blank.is_some_and(|it| set.contains(it))),
        });
        let listed = grids.next().expect("the legend has a layer")?;
        let mut map = Map::new(
            Family::Text,
            if self.legend.lists_walls() { listed.complement() } else { listed },
        );
        map.hazards = grids.next().transpose()?;
        map.costs = self.costs.map(|costs| costs.into_table(size, lengths(), blank));
        if fill == Fill::Walls {
            lacking().for_each(|cell| map.open.remove(cell));
        } else if let Some(spaces) = self.marks.get_mut(&Token::SPACE) {
            spaces.extend(lacking());
            spaces.sort_unstable();
        }
        map.locator.marks = self.marks;
        if let Some(spans) = self.spans {
            spans.use_legend(&self.legend, self.reading);
        }

        self.ascii_counts[usize::from(b' ')] += blank.map_or(0, |_| filled);
        let ascii = (0_u8..).zip(self.ascii_counts).filter(|&(_, count)| count > 0);
        self.other_counts.extend(ascii.map(|(byte, count)| (Token::of_char(byte.into()), count)));
        let counts = TokenCounts::new(self.other_counts, self.legend, self.reading, self.options);
        let walls = match self.options.legend() {
            Some(_) => WallSource::Stated,
            None => WallSource::Assumed { wall: Tone::Dark },
        };
        let assumed = format!("{assumed}{}", counts.describe());
        Ok(Loaded {
            map,
            walls,
            validation: counts.validation(),
            format: format.to_string(),
            assumed,
        })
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
