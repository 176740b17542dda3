//! Reading the rows of a text map, once its layout is known.

use std::ops::Range;

use gridreach_core::Size;
use gridreach_parse::source::{Next, Source};
use gridreach_parse::{ErrorKind, Hint, Notice, ReadError, Result, quoted};

use super::alphabet::{Alphabet, JUDGED, Look};
use super::layout::{Blanks, RowLayout, Separation};
use super::line::{Fault, Line, read_line, wrong_length};
use super::short_rows::ShortRows;
use super::sorter::{Fill, Sorter};
use super::{HEAD_BYTES, could_be_either, is_filled};
use crate::MapOptions;
use crate::refusal::ambiguous;
use crate::split::clusters;

/// The most lines of text below a map.
const MAX_TEXT_LINES: u64 = 1000;

/// The size of the map, and what became of its short rows.
pub(super) struct RowsRead {
    pub size: Size,
    pub fill: Fill,
    pub filled: Option<&'static str>,
    /// Unless the options say what short rows are.
    pub short_rows: Option<ShortRows>,
}

enum Found {
    /// With this many cells, its trailing spaces included.
    Row(usize),
    Blank,
    /// A line that cannot be a row, in quotes.
    Text(String),
}

struct RowReader<'a, 'r> {
    sorter: &'a mut Sorter<'r>,
    layout: RowLayout,
    alphabet: Alphabet,
    short_rows: Option<ShortRows>,
    /// Each line that starts before this offset has a row below it.
    inner_until: u64,
    /// The line on which text followed the rows.
    ended: Option<u64>,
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
    alphabet: Alphabet,
    options: &MapOptions,
) -> Result<RowsRead> {
    let fill = if options.pads { Fill::Walls } else { Fill::Spaces };
    let is_unsettled = layout.may_be_ragged && !options.pads && options.layout.is_none();
    let mut reader = RowReader {
        sorter,
        layout,
        alphabet,
        short_rows: is_unsettled.then(ShortRows::default),
        inner_until: 0,
        ended: None,
        is_layout_stated: options.layout.is_some(),
        fill: layout.may_be_ragged.then_some(fill),
        width: None,
        blank_lines: Vec::new(),
        gaps: 0,
        first_gap: None,
    };
    // The least and the greatest length with trailing spaces, and the greatest without.
    let (mut shortest, mut longest, mut widest) = (usize::MAX, 0, 0);
    while source.peek() != Next::End {
        let mark = source.mark();
        let look = reader.look_ahead(source);
        match read_line(source, |line| reader.line(&line, look, mark.place.line))? {
            Found::Row(length) => {
                (shortest, longest, widest) =
                    (shortest.min(length), longest.max(length), widest.max(reader.sorter.at.col));
                reader.sorter.end_row();
                source.size(mark, reader.sorter.at.row, longest)?;
            }
            Found::Text(text) if reader.ended.is_none() => {
                let line = *reader.ended.insert(mark.place.line);
                source
                    .notices
                    .push(Notice::note(format!("the map ends above line {line}: {text}")));
            }
            Found::Text(_)
                if reader.ended.is_some_and(|line| mark.place.line - line < MAX_TEXT_LINES) => {}
            Found::Text(_) => {
                return Err(source.refuse(
                    ErrorKind::TooLarge,
                    "too much text follows the map",
                    "its end",
                ));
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
    let filled = match fill {
        Fill::Walls => "short rows are filled with walls",
        Fill::Spaces => "short rows are filled with spaces",
    };
    let size = source.size(source.mark(), reader.sorter.at.row, cols)?;
    Ok(RowsRead {
        size,
        fill,
        filled: (shortest < cols).then_some(filled),
        short_rows: reader.short_rows,
    })
}

impl RowReader<'_, '_> {
    /// How the line at the cursor looks. If it is unlike the rows, this also finds the next row below it.
    fn look_ahead(&mut self, source: &mut Source) -> Look {
        let look = |line: &[u8]| match self.alphabet.draws_all(line) {
            true => Look::Row,
            false => {
                self.alphabet.look(&String::from_utf8_lossy(&line[..line.len().min(JUDGED + 4)]))
            }
        };
        let (offset, found) = (source.offset(), look(source.line_ahead(JUDGED + 4)));
        if found != Look::Row && offset >= self.inner_until && self.ended.is_none() {
            let ahead = source.ahead(HEAD_BYTES);
            let is_row = |line: &[u8]| !line.trim_ascii().is_empty() && look(line) == Look::Row;
            let lines = ahead.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
            let before_a_row: usize =
                lines.take_while(|line| !is_row(line.trim_ascii_end())).map(<[u8]>::len).sum();
            if before_a_row < ahead.len() || ahead.len() == HEAD_BYTES {
                self.inner_until = offset + before_a_row as u64;
            }
        }
        found
    }

    fn line(&mut self, line: &Line, look: Look, number: u64) -> std::result::Result<Found, Fault> {
        let (whole, rows) = (self.layout.without_margins(line.text), self.sorter.at.row);
        if self.is_blank(whole) {
            self.blank_lines.push(line.span(whole));
            return Ok(Found::Blank);
        }
        if look != Look::Row && rows > 0 && !self.layout.could_hold(line.text, &self.alphabet) {
            return Ok(Found::Text(quoted(line.text.trim())));
        }
        if let Some(end) = self.ended {
            let error = ReadError::new(
                ErrorKind::LeftOver,
                format!("the map ends above line {end}, but more follows, as of a second map"),
            );
            return Err(line.fault(
                line.text,
                error.with_found_expected(quoted(line.text), "one map in a file"),
            ));
        }
        let is_inner = rows > 0 && line.offset < self.inner_until;
        if look != Look::Row && !is_inner && !self.is_layout_stated {
            return Err(line.fault(whole, could_be_either(whole, rows + 1)));
        }
        if !self.alphabet.draws_all(line.text.as_bytes()) {
            self.alphabet.learn(line.text);
        }
        self.settle_blank_lines(number)?;
        let length = self.row(line, whole)?;
        if let Some(short_rows) = &mut self.short_rows {
            let has_a_blank = match self.layout.separation {
                Separation::Packed => whole.contains(char::is_whitespace),
                _ => self.layout.cells(whole).iter().any(|cell| !is_filled(cell)),
            };
            short_rows.push(number, whole, length, has_a_blank);
        }
        Ok(Found::Row(length))
    }

    /// A line of spaces is a row of floor, if that is how the map draws floor.
    fn is_blank(&self, whole: &str) -> bool {
        let has_fields = matches!(self.layout.separation, Separation::Fields(separator) if whole.contains(separator));
        !has_fields
            && !is_filled(whole)
            && (self.fill.is_none() || self.layout.cells(whole).len() < self.layout.width.max(1))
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
            "the blank line {line} could follow settings above the map, lead to a second map or \
             part, or be a row of floor"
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
            if cells.is_empty() && matches!(self.layout.separation, Separation::Fields(_)) {
                if !self.is_layout_stated {
                    let cause = "this row has only empty fields, and could be floor, or spacing";
                    return Err(line.fault(whole, ambiguous(cause, Hint::StateTheLayout)));
                }
                cells = vec![&row[..0]; self.layout.width];
            }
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
