//! The planes of a map of characters: walls, hazards, and each character asked for.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use gridreach_core::tuning::Tuning;
use gridreach_core::{Cell, Size};

use super::{Legend, Map, MapOptions};
use crate::error::{ErrorKind, ReadError, Result, counted};
use crate::plane::Plane;
use crate::source::{Next, Source};
use crate::{Hint, Notice, printable};

/// The cells that hold any of some characters.
struct Layer {
    symbols: Vec<char>,
    ascii: Vec<u8>,
    plane: Plane,
}

impl Layer {
    fn of(symbols: &[char]) -> Self {
        let ascii = symbols.iter().filter(|c| c.is_ascii()).map(|&c| c as u8).collect();
        Self { symbols: symbols.to_vec(), ascii, plane: Plane::default() }
    }
}

pub(super) struct Layers {
    legend: Legend,
    /// The only characters allowed, if not all printable ones.
    allowed: Option<&'static str>,
    /// The legend's layer, then the hazards' if there are any, then one for each symbol.
    layers: Vec<Layer>,
    has_hazards: bool,
    level: Level,
    /// The next cell to be read.
    pub at: Cell,
}

impl Layers {
    pub(super) fn new(legend: Legend, allowed: Option<&'static str>, options: &MapOptions) -> Self {
        let has_hazards = !options.hazards.is_empty();
        let mut symbols = options.symbols.clone();
        symbols.sort_unstable();
        symbols.dedup();
        let mut layers = vec![Layer::of(legend.symbols())];
        layers.extend(has_hazards.then(|| Layer::of(&options.hazards)));
        layers.extend(symbols.chunks(1).map(Layer::of));
        Self {
            legend,
            allowed,
            layers,
            has_hazards,
            level: Tuning::current().level,
            at: Cell::default(),
        }
    }

    /// Reads cells that stand side by side, until the row has `limit` or its line ends.
    pub(super) fn packed(&mut self, source: &mut Source, limit: usize) -> Result<()> {
        while self.at.col < limit && !source.peek().ends_line() {
            let (window, wanted) = (source.window(), limit - self.at.col);
            match dispatch!(self.level, simd => self.scan_chunk(simd, window, wanted))? {
                0 => self.cell(source)?,
                taken => source.skip(taken),
            }
        }
        Ok(())
    }

    /// Reads the character at the cursor as a cell.
    pub(super) fn cell(&mut self, source: &mut Source) -> Result<()> {
        let is_cell = |c: char| match self.allowed {
            Some(allowed) => allowed.contains(c),
            None => !c.is_control() && c != char::REPLACEMENT_CHARACTER,
        };
        match source.peek() {
            Next::Char(symbol) if is_cell(symbol) => {
                source.take();
                self.push(symbol)
            }
            _ => {
                let expected = self
                    .allowed
                    .map_or("a printable character".into(), |all| format!("one of `{all}`"));
                Err(source.refuse(
                    ErrorKind::Unexpected,
                    format!("unknown character in row {}", self.at.row + 1),
                    expected,
                ))
            }
        }
    }

    pub(super) fn push(&mut self, symbol: char) -> Result<()> {
        self.at.col += 1;
        self.layers
            .iter_mut()
            .try_for_each(|layer| layer.plane.push_cell(layer.symbols.contains(&symbol)))
    }

    /// Checks that the row has `width` cells and that its line ends, and goes on to the next row.
    pub(super) fn end_row(&mut self, source: &mut Source, width: usize) -> Result<()> {
        let length = |how| {
            ReadError::new(ErrorKind::RowLength, format!("row {} is too {how}", self.at.row + 1))
        };
        source.size(source.mark(), self.at.row + 1, width)?;
        source.skip_while(is_blank)?;
        if self.at.col < width {
            let error = length("short")
                .with_found_expected(counted(self.at.col, "cell"), counted(width, "cell"));
            return Err(source.locate(source.mark(), error));
        }
        if !source.peek().ends_line() {
            let error = length("long").with_found_expected("more cells", counted(width, "cell"));
            return Err(source.locate(source.mark(), error));
        }
        self.layers.iter_mut().for_each(|layer| layer.plane.end_row());
        self.at = Cell::new(self.at.row + 1, 0);
        Ok(())
    }

    /// The legend in words.
    pub(super) fn describe(&self) -> String {
        let symbols = printable(&String::from_iter(self.legend.symbols()));
        match self.legend {
            Legend::Walls(_) => format!("walls are `{symbols}`, all else is floor"),
            Legend::Open(_) => format!("floor is `{symbols}`, all else is wall"),
        }
    }

    pub(super) fn finish(self, source: &mut Source, size: Size) -> Map {
        let mut layers =
            self.layers.into_iter().map(|layer| (layer.symbols, layer.plane.into_grid(size)));
        let (_, listed) = layers.next().expect("the legend has a layer");
        let mut map = Map::plain(if matches!(self.legend, Legend::Walls(_)) {
            listed.complement()
        } else {
            listed
        });
        if self.has_hazards {
            map.hazards = layers.next().map(|(_, hazards)| hazards);
        }
        map.locator.marks = Some(layers.map(|(symbols, cells)| (symbols[0], cells)).collect());

        match &map.hazards {
            Some(hazards) if hazards.is_empty() => {
                source.notices.push(Notice::warning("no cell is a hazard"))
            }
            None if map.open.count() == size.area() => {
                source.notices.push(
                    Notice::warning("nothing on this map is a wall").with_hint(Hint::NameTheWalls),
                );
            }
            _ => {}
        }
        map
    }

    /// Takes up to `limit` ASCII cells from `window`, 64 at a time, and says how many.
    #[inline(always)]
    fn scan_chunk<S: Simd>(&mut self, simd: S, window: &[u8], limit: usize) -> Result<usize> {
        let mut taken = 0;
        for chunk in window.as_chunks().0 {
            let bytes = u8x64::load_array_ref(simd, chunk);
            let valid = match self.allowed {
                Some(allowed) => any_of(bytes, allowed.as_bytes()),
                None => (bytes - b' ').simd_le(b'~' - b' ').to_bitmask(),
            };
            let count = (valid.trailing_ones() as usize).min(limit - taken);
            if count > 0 {
                for layer in &mut self.layers {
                    layer.plane.push(any_of(bytes, &layer.ascii), count as u32)?;
                }
            }
            taken += count;
            if count < 64 {
                break;
            }
        }
        self.at.col += taken;
        Ok(taken)
    }
}

/// Whether it is white space within a line.
pub(super) fn is_blank(next: Next) -> bool {
    matches!(next, Next::Char(c) if c.is_whitespace())
}

#[inline(always)]
fn any_of<S: Simd>(bytes: u8x64<S>, symbols: &[u8]) -> u64 {
    let mut found = 0;
    for &symbol in symbols {
        found |= bytes.simd_eq(symbol).to_bitmask();
    }
    found
}
