//! Reading the rows of a text map, once its layout is known.

use std::ops::Range;

use gridreach_core::Size;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::text::Title;
use gridreach_parse::{ErrorKind, Hint, Notice, ReadError, Result, quoted};

use super::caption::{LineKind, RowSymbols, Suspicion};
use super::layout::{Blanks, RowLayout, Separation};
use super::line::{Fault, Line, read_line, wrong_length};
use super::sorter::{Fill, Sorter};
use super::{HEAD_BYTES, could_be_either, is_filled, skip_white_space};
use crate::MapOptions;
use crate::refusal::ambiguous;
use crate::split::clusters;

/// The size of the map, and what became of its short rows.
pub(super) struct RowsRead {
    pub size: Size,
    pub fill: Fill,
    pub filled: Option<&'static str>,
}

enum Found {
    /// With this many cells, its trailing spaces included.
    Row(usize),
    Blank,
    /// The map has ended. A fence has nothing to show.
    Caption(Option<Title>),
}

struct RowReader<'a, 'r> {
    sorter: &'a mut Sorter<'r>,
    layout: RowLayout,
    symbols: &'a RowSymbols,
    is_layout_stated: bool,
    fill: Option<Fill>,
    /// The length of each row, once that is known, unless short rows are filled.
    width: Option<usize>,
    /// Where the blank lines since the last row are in the input.
    blank_lines: Vec<Range<u64>>,
    /// How many rows have blank lines between them and the row before.
    gaps: usize,
    first_gap: Option<u64>,
}

pub(super) fn read(
    source: &mut Source,
    sorter: &mut Sorter,
    layout: RowLayout,
    symbols: &RowSymbols,
    options: &MapOptions,
) -> Result<RowsRead> {
    let is_trimmed =
        layout.blanks == Blanks::Cells && !matches!(layout.separation, Separation::Fields(_));
    let fill = if options.pads { Some(Fill::Walls) } else { is_trimmed.then_some(Fill::Spaces) };
    let mut reader = RowReader {
        sorter,
        layout,
        symbols,
        is_layout_stated: options.layout.is_some(),
        fill,
        width: None,
        blank_lines: Vec::new(),
        gaps: 0,
        first_gap: None,
    };
    // The least and the greatest length with trailing spaces, and the greatest without.
    let (mut shortest, mut longest, mut widest) = (usize::MAX, 0, 0);
    while source.peek() != Next::End {
        let mark = source.mark();
        match read_line(source, |line| reader.line(&line, mark.place.line))? {
            Found::Row(length) => {
                (shortest, longest, widest) =
                    (shortest.min(length), longest.max(length), widest.max(reader.sorter.at.col));
                reader.sorter.end_row();
                source.size(mark, reader.sorter.at.row, longest)?;
            }
            Found::Caption(title) => {
                expect_only_captions(source, title, mark.place.line, symbols)?;
                break;
            }
            Found::Blank if reader.blank_lines.len() < HEAD_BYTES => {}
            Found::Blank => {
                return Err(source.refuse(
                    ErrorKind::TooLarge,
                    "the number of blank lines is past the limit",
                    "a row",
                ));
            }
        }
    }
    // Where blanks are floor, a lone blank line is as likely to be a row as to be spacing.
    if reader.gaps == 1 && layout.blanks == Blanks::Cells {
        return Err(reader.stray_blank_line());
    }
    // Trailing spaces on only some rows are not part of the map.
    let cols = if shortest == longest { longest } else { widest };
    let fill = fill.unwrap_or(Fill::Spaces);
    let filled = match fill {
        Fill::Walls => "short rows are filled with walls",
        Fill::Spaces => "short rows are filled with spaces",
    };
    let size = source.size(source.mark(), reader.sorter.at.row, cols)?;
    Ok(RowsRead { size, fill, filled: (shortest < cols).then_some(filled) })
}

impl RowReader<'_, '_> {
    fn line(&mut self, line: &Line, number: u64) -> std::result::Result<Found, Fault> {
        let whole = self.layout.without_margins(line.text);
        if self.is_blank(whole) {
            self.blank_lines.push(line.span(whole));
            return Ok(Found::Blank);
        }
        let rows = self.sorter.at.row;
        let suspicion = if rows == 0 {
            self.symbols.above(line.text, false)
        } else {
            self.symbols.below(line.text)
        };
        if let Some(suspicion) = suspicion {
            match self.symbols.judge(line.text, suspicion, self.layout) {
                LineKind::Caption if rows > 0 => {
                    return Ok(Found::Caption(
                        (suspicion != Suspicion::Fence).then(|| Title::new(line.text)),
                    ));
                }
                LineKind::Either if !self.is_layout_stated => {
                    return Err(line.fault(whole, could_be_either(whole, rows + 1)));
                }
                _ => {}
            }
        }
        self.settle_blank_lines(number)?;
        self.row(line, whole).map(Found::Row)
    }

    /// A line of spaces, or of separators, is a row of floor if that is how the map draws floor.
    fn is_blank(&self, whole: &str) -> bool {
        match self.layout.separation {
            Separation::Fields(separator) if whole.contains(separator) => {
                !whole.contains(|c: char| c.is_alphanumeric() || ".#".contains(c))
                    && self.layout.cells(whole).is_empty()
            }
            _ => {
                !is_filled(whole)
                    && (self.fill.is_none()
                        || self.layout.cells(whole).len() < self.layout.width.max(1))
            }
        }
    }

    /// Deals with the blank lines above the row on line `number`. They are spacing if every row has them.
    fn settle_blank_lines(&mut self, number: u64) -> Result<()> {
        let (rows, blank_lines) = (self.sorter.at.row, std::mem::take(&mut self.blank_lines));
        if rows > 0 && self.is_layout_stated && self.fill.is_some() {
            for span in blank_lines {
                self.note_row_end(span);
                self.sorter.end_row();
            }
        } else if rows > 0 && !self.is_layout_stated {
            if !blank_lines.is_empty() {
                self.gaps += 1;
                self.first_gap.get_or_insert(number - blank_lines.len() as u64);
            }
            if self.gaps != 0 && self.gaps != rows {
                return Err(self.stray_blank_line());
            }
        }
        Ok(())
    }

    fn stray_blank_line(&self) -> ReadError {
        let line = self.first_gap.unwrap_or_default();
        let cause = format!(
            "the blank line {line} could follow settings above the map, lead to a second map or part, or be a row of floor"
        );
        ambiguous(cause, Hint::StateTheLayout)
    }

    /// Reads the cells of `whole`, and says how many there are.
    fn row(&mut self, line: &Line, whole: &str) -> std::result::Result<usize, Fault> {
        let is_packed = self.layout.separation == Separation::Packed;
        let row = if self.fill == Some(Fill::Spaces) { whole.trim_end() } else { whole };
        let mut spaces = clusters(&whole[row.len()..]).count();
        let mut first_extra = None;
        if is_packed {
            line.push_characters(self.sorter, row, None)?;
        } else {
            let mut cells = self.layout.cells(row);
            if self.width == Some(cells.len().wrapping_sub(1)) {
                cells.pop_if(|last| last.is_empty());
            }
            first_extra = self.width.and_then(|width| cells.get(width).copied());
            cells.iter().try_for_each(|cell| line.push_cell(self.sorter, cell, None))?;
            if spaces > 0 {
                spaces = self.layout.cells(whole).len() - cells.len();
            }
        }
        if self.fill.is_none() {
            let width = *self.width.get_or_insert(self.sorter.at.col);
            if let Some(error) = wrong_length(self.sorter, width) {
                let extra = if is_packed { clusters(row).nth(width) } else { first_extra };
                return Err(line
                    .fault(extra.unwrap_or(&row[row.len()..]), error.with_hint(Some(Hint::Pad))));
            }
        }
        self.note_row_end(line.span(row).end..line.span(whole).end);
        Ok(self.sorter.at.col + spaces)
    }

    fn note_row_end(&mut self, trailing_spaces: Range<u64>) {
        let at = self.sorter.at;
        if let Some(transcript) = self.sorter.transcript() {
            transcript.row_end(at, trailing_spaces, self.layout.separation.separator());
        }
    }
}

/// After a caption on `line`, more rows would be a second map.
fn expect_only_captions(
    source: &mut Source,
    title: Option<Title>,
    line: u64,
    symbols: &RowSymbols,
) -> Result<()> {
    if let Some(title) = title {
        source
            .notices
            .push(Notice::note(format!("the map ends above line {line}: {}", title.shown())));
    }
    for _ in 0..Title::MAX_LINES {
        skip_white_space(source)?;
        if source.peek() == Next::End {
            return Ok(());
        }
        read_line(source, |more| {
            if symbols.below(more.text).is_some() {
                return Ok(());
            }
            let error = ReadError::new(
                ErrorKind::LeftOver,
                format!("the map ends above line {line}, but more follows"),
            );
            Err(more.fault(
                more.text,
                error.with_found_expected(quoted(more.text), "one map in a file"),
            ))
        })?;
    }
    source.expect_end("the map")
}
