//! Building blocks for `validate`, which accepts only the exact layout: single spaces, LF after
//! every line, and no leading zeros.

use std::fmt::Display;

use gridreach_core::{Cell, Size};

use super::alphabet::one_of;
use super::positions::Position;
use crate::Hint;
use crate::error::{ErrorKind, ReadError, Result};
use crate::source::{Next, Source};
use crate::text::Number;

const PACKED_ROWS: Hint = Hint::UseOption("for rows without spaces, use --packed");

/// How the cells of a row are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RowStyle {
    /// `O O X`, as in the examples of the rats problem.
    #[default]
    Spaced,
    /// `OOX`.
    Packed,
}

/// A reader that skips nothing. Each method consumes exactly what it names, or fails.
pub(super) struct Strict<'a> {
    pub source: Source<'a>,
}

impl Strict<'_> {
    /// Reads a number from one to `max`. `what` names it in an error.
    pub(super) fn number(&mut self, what: impl Display, max: usize) -> Result<Number> {
        if matches!(self.source.ahead(2), [b'0', b'0'..=b'9']) {
            return Err(self.source.refuse(
                ErrorKind::Unexpected,
                format!("{what} has a leading zero"),
                "1 to 9",
            ));
        }
        let number = self.source.digits(&what)?;
        if (1..=max).contains(&number.value) {
            return Ok(number);
        }
        let range =
            if number.value == 0 { "at least 1".to_owned() } else { format!("at most {max}") };
        let error = ReadError::new(ErrorKind::OutOfRange, format!("{what} is outside its limits"));
        Err(self.source.locate(number.mark, error.with_found_expected(number.value, range)))
    }

    pub(super) fn position(&mut self, size: Size, whose: impl Display) -> Result<Position> {
        let row = self.number(format_args!("the row of {whose}"), size.rows())?;
        self.space()?;
        let col = self.number(format_args!("the column of {whose}"), size.cols())?;
        Ok(Position { cell: Cell::new(row.value - 1, col.value - 1), mark: row.mark })
    }

    pub(super) fn cell(&mut self, symbols: &str) -> Result<char> {
        match self.source.peek() {
            Next::Char(cell) if symbols.contains(cell) => {
                self.source.take();
                Ok(cell)
            }
            Next::LineBreak | Next::End => {
                Err(self.source.refuse(ErrorKind::Missing, "a cell is missing", one_of(symbols)))
            }
            _ => Err(self.source.refuse(
                ErrorKind::Unexpected,
                "this is not a cell",
                one_of(symbols),
            )),
        }
    }

    /// Reads a row of `width` cells out of `symbols`, and its line feed. Passes each cell to
    /// `keep`.
    pub(super) fn row(
        &mut self,
        width: usize,
        symbols: &str,
        style: RowStyle,
        mut keep: impl FnMut(char) -> Result<()>,
    ) -> Result<()> {
        for col in 0..width {
            if col > 0 && style == RowStyle::Spaced {
                // Only a row that is packed from its start, as `OOX` is, gets the hint. `O OX` has
                // just lost a space.
                let is_packed =
                    col == 1 && matches!(self.source.peek(), Next::Char(c) if symbols.contains(c));
                self.space().map_err(|error| error.with_hint(is_packed.then_some(PACKED_ROWS)))?;
            }
            keep(self.cell(symbols)?)?;
        }
        self.line_end()
    }

    pub(super) fn space(&mut self) -> Result<()> {
        if self.source.take_if(' ') {
            return Ok(());
        }
        Err(self.source.refuse(ErrorKind::Unexpected, "a space is missing", "a single space"))
    }

    pub(super) fn line_end(&mut self) -> Result<()> {
        let cause = match self.source.ahead(1) {
            b"\n" => {
                self.source.take();
                return Ok(());
            }
            b"\r" => {
                let error =
                    ReadError::new(ErrorKind::Unexpected, "the line has the wrong kind of ending");
                return Err(self.source.locate(
                    self.source.mark(),
                    error.with_found_expected("a carriage return", "a line feed"),
                ));
            }
            b"" => "the last line has no line feed",
            b" " => "there is a space where the line should end",
            _ => "the line goes on too long",
        };
        Err(self.source.refuse(ErrorKind::Unexpected, cause, "a line feed"))
    }

    pub(super) fn end(&mut self) -> Result<()> {
        match self.source.peek() {
            Next::End => Ok(()),
            _ => Err(self.source.refuse(
                ErrorKind::LeftOver,
                "the input goes on after its last line",
                Next::End,
            )),
        }
    }
}
