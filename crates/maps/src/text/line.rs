//! From the text of a row to its cells, with faults placed in the line.

use std::ops::Range;

use gridreach_parse::source::{Next, Source};
use gridreach_parse::{ErrorKind, ReadError, Result, counted, quoted};

use super::builder::GridBuilder;
use crate::read::split::{clusters, span_in};
use crate::select::token::{Token, is_one_character};

/// Enough for a spaced row of the greatest length.
const MAX_LINE: usize = (1 << 28) + (1 << 10);

/// An error, with the bytes of the line that it is about.
pub(super) struct Fault {
    span: Range<usize>,
    error: ReadError,
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        Self { span: 0..0, error }
    }
}

pub(super) struct Line<'l> {
    pub text: &'l str,
    /// Its place in the input.
    pub offset: u64,
}

/// Hands the line at the cursor to `read`, and moves to the start of the next.
pub(super) fn read_line<T>(
    source: &mut Source,
    read: impl FnOnce(Line) -> std::result::Result<T, Fault>,
) -> Result<T> {
    let offset = source.offset();
    let bytes = source.line_ahead(MAX_LINE);
    let length = bytes.len();
    let outcome = match str::from_utf8(bytes) {
        _ if length == MAX_LINE => Err(ReadError::new(
            ErrorKind::TooLarge,
            format!("a line is past the limit of {MAX_LINE} bytes"),
        )
        .into()),
        Ok(text) => read(Line { text, offset }),
        Err(error) => {
            let at = error.valid_up_to();
            let error = ReadError::new(ErrorKind::Unexpected, "unknown character");
            Err(Fault {
                span: at..at,
                error: error.with_found_expected(Next::Byte(bytes[at]), "text in UTF-8"),
            })
        }
    };
    let value = outcome.map_err(|Fault { span, error }| source.locate_ahead(span, error))?;
    source.skip(length);
    source.take();
    Ok(value)
}

impl Line<'_> {
    /// `error`, about `part` of this line.
    pub(super) fn fault(&self, part: &str, error: ReadError) -> Fault {
        Fault { span: span_in(self.text, part), error }
    }

    /// Adds a cell for each character of `row`, a part of this line.
    pub(super) fn push_characters(
        &self,
        builder: &mut GridBuilder,
        row: &str,
        allowed: Option<&str>,
    ) -> std::result::Result<(), Fault> {
        // What follows an ASCII character may be an accent on it.
        let taken = if row.is_ascii() {
            builder.push_ascii(row.as_bytes(), allowed, self.span(row).start)?
        } else {
            0
        };
        clusters(&row[taken..]).try_for_each(|cell| self.push_cell(builder, cell, allowed))
    }

    /// Adds one character, or one field of a table.
    pub(super) fn push_cell(
        &self,
        builder: &mut GridBuilder,
        cell: &str,
        allowed: Option<&str>,
    ) -> std::result::Result<(), Fault> {
        let row = builder.at.row + 1;
        let is_cell = |c: char| allowed.map_or(is_visible(c), |allowed| allowed.contains(c));
        if let Some(unknown) = cell.chars().next().filter(|&c| !is_cell(c)) {
            let expected =
                allowed.map_or("a printable character".into(), |all| format!("one of `{all}`"));
            let error =
                ReadError::new(ErrorKind::Unexpected, format!("unknown character in row {row}"));
            return Err(self.fault(cell, error.with_found_expected(Next::Char(unknown), expected)));
        }
        let token = Token::of_field(cell).ok_or_else(|| {
            let error =
                ReadError::new(ErrorKind::Unexpected, format!("this is not a cell, in row {row}"));
            self.fault(
                cell,
                error.with_found_expected(quoted(cell), "one character or a whole number"),
            )
        })?;
        if !cell.is_empty() && !is_one_character(cell) {
            builder.has_values = true;
        }
        Ok(builder.push(token, self.span(cell))?)
    }

    /// Where `part` of this line is in the input.
    pub(super) fn span(&self, part: &str) -> Range<u64> {
        let span = span_in(self.text, part);
        self.offset + span.start as u64..self.offset + span.end as u64
    }
}

fn is_visible(c: char) -> bool {
    let has_no_width =
        matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    !c.is_control() && !has_no_width && c != char::REPLACEMENT_CHARACTER
}

/// The error for the row that `builder` has just read, unless it has `width` cells.
pub(super) fn wrong_length(builder: &GridBuilder, width: usize) -> Option<ReadError> {
    let (row, length) = (builder.at.row + 1, builder.at.col);
    (length != width).then(|| {
        let cause = format!("row {row} is too {}", if length < width { "short" } else { "long" });
        ReadError::new(ErrorKind::RowLength, cause)
            .with_found_expected(counted(length, "cell"), counted(width, "cell"))
    })
}
