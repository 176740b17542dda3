//! Lenient reading of separators, numbers and sizes.

use std::fmt::Display;

use gridreach_core::{Size, SizeError};

use crate::error::{ErrorKind, ReadError, Result};
use crate::source::{Checkpoint, Next, Source};

/// The most consecutive separators and line breaks. It makes endless blank input an error.
const MAX_BLANKS: usize = 1 << 24;
/// Any number of this many digits fits a `u64`.
const MAX_DIGITS: usize = 19;

/// A number, and where it stood.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: usize,
    pub mark: Checkpoint,
}

/// Whether `next` may stand between two cells or numbers on a line. Commas and semicolons may, so a
/// row saved as CSV, such as `O,O,X`, reads as `O O X` does.
#[inline]
pub fn is_separator(next: Next) -> bool {
    match next {
        Next::Char(c) => c.is_whitespace() || matches!(c, ',' | ';'),
        // A no-break space in the Windows code pages. As UTF-8, this byte alone is invalid.
        Next::Byte(byte) => byte == 0xA0,
        Next::LineBreak | Next::End => false,
    }
}

impl Source<'_> {
    /// Moves past blank characters that `skippable` accepts, and says how many there were.
    #[inline]
    pub fn skip_while(&mut self, mut skippable: impl FnMut(Next) -> bool) -> Result<usize> {
        for skipped in 0..=MAX_BLANKS {
            let next = self.peek();
            if next == Next::End || !skippable(next) {
                return Ok(skipped);
            }
            self.take();
        }
        let cause =
            format!("this stretch without data is past the limit of {MAX_BLANKS} characters");
        Err(self.locate(self.mark(), ReadError::new(ErrorKind::TooLarge, cause)))
    }

    /// Moves past separators on this line, and says whether there were any.
    pub fn skip_separators(&mut self) -> Result<bool> {
        Ok(self.skip_while(is_separator)? > 0)
    }

    /// Moves past separators and line breaks, and returns what follows them.
    pub fn skip_blank(&mut self) -> Result<Next> {
        self.skip_while(|next| next == Next::LineBreak || is_separator(next))?;
        Ok(self.peek())
    }

    /// Reads the decimal number that starts exactly at the cursor. `what` names it in an error.
    pub fn digits(&mut self, what: impl Display) -> Result<Number> {
        let mark = self.mark();
        let mut value = 0_u64;
        for length in 0..=MAX_DIGITS {
            match self.peek() {
                Next::Char(digit @ '0'..='9') if length < MAX_DIGITS => {
                    value = value * 10 + u64::from(digit as u8 - b'0');
                    self.skip(1);
                }
                Next::Char('0'..='9') => break,
                next if length == 0 => {
                    let kind =
                        if next == Next::End { ErrorKind::Missing } else { ErrorKind::Unexpected };
                    return Err(self.refuse(
                        kind,
                        format_args!("{what} is missing"),
                        "a whole number",
                    ));
                }
                _ => {
                    return Ok(Number {
                        value: usize::try_from(value).unwrap_or(usize::MAX),
                        mark,
                    });
                }
            }
        }
        Err(self
            .locate(mark, ReadError::new(ErrorKind::TooLarge, format_args!("{what} is too large"))))
    }

    /// Reads the next number, on this line or a later one. `what` names it in an error.
    pub fn number(&mut self, what: impl Display) -> Result<Number> {
        self.skip_blank()?;
        let number = self.digits(&what)?;
        // The number must end cleanly, or `1.5` would be read as 1 with `.5` left for the next
        // reader. A `)` may follow for the sake of positions such as `(1, 2)`.
        let next = self.peek();
        if next.ends_line() || is_separator(next) || next == Next::Char(')') {
            return Ok(number);
        }
        let cause = format_args!("{what} is not a whole number");
        Err(self.refuse(ErrorKind::Unexpected, cause, "a digit or a space"))
    }

    /// Checks `rows` and `cols` against the limits. An error marks the text from `mark` to the
    /// cursor.
    pub fn size(&mut self, mark: Checkpoint, rows: usize, cols: usize) -> Result<Size> {
        Size::new(rows, cols).map_err(|error| self.locate(mark, error.into()))
    }

    /// Refuses anything but blanks from here on.
    pub fn expect_end(&mut self, after: impl Display) -> Result<()> {
        if self.skip_blank()? == Next::End {
            return Ok(());
        }
        Err(self.refuse(
            ErrorKind::LeftOver,
            format_args!("data is left over after {after}"),
            Next::End,
        ))
    }

    /// Moves past blanks and returns what follows them. Fails if that is the end of the input.
    pub fn expect_data(&mut self) -> Result<Next> {
        match self.skip_blank()? {
            Next::End => Err(self.refuse(ErrorKind::Empty, "the input is empty", "a map")),
            next => Ok(next),
        }
    }
}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        Self::new(
            if error == SizeError::Empty { ErrorKind::OutOfRange } else { ErrorKind::TooLarge },
            error,
        )
    }
}
