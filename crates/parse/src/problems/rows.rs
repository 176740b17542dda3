//! Reads rows of cells. The SIMD scan takes as many cells as it can in one chunk. Whatever stops it
//! (a different separator, the start cell, the end of the buffer, an error) is handled here, and
//! then the scan resumes. So clean and untidy files go through the same code.

use fearless_simd::{Level, dispatch};
use gridreach_core::tuning::Tuning;
use gridreach_core::{Cell, Grid, Size};

use super::alphabet::{Alphabet, Planes, one_of};
use crate::Hint;
use crate::error::{ErrorKind, ReadError, Result, counted};
use crate::hint::look_alike;
use crate::source::{Next, Source};
use crate::text::is_separator;

/// What a separator does to a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gaps {
    /// Separators may stand between the cells of a row: `S . T` is one row.
    Skipped,
    /// A separator ends the row: `S. .T` is two rows.
    EndTheRow,
}

/// Whether a row may be followed by more data on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    /// Each row must end its line.
    OnePerRow,
    /// A separator is enough to end a full row, as in `2 2 .. .t 1 1`.
    Shared,
}

impl Lines {
    /// Moves from the end of a header to the first row. If both are on one line, the whole input
    /// may be, so the result is `Shared`. Otherwise a row must end its line, which catches long
    /// rows.
    pub(super) fn after_header(source: &mut Source) -> Result<Self> {
        source.skip_separators()?;
        let lines = if source.peek().ends_line() { Self::OnePerRow } else { Self::Shared };
        source.skip_blank()?;
        Ok(lines)
    }
}

/// Reads the rows of a map into bit planes, and words the errors about them.
pub(super) struct RowReader<'r, 'a> {
    pub source: &'r mut Source<'a>,
    alphabet: &'r Alphabet,
    level: Level,
    planes: Planes,
    /// The next cell to be read.
    pub at: Cell,
    /// The start cell, once it has been read.
    pub start: Option<Cell>,
    /// The number of rows that a header gave.
    declared_rows: Option<usize>,
}

/// The cells of a map that has been read to its end.
pub(super) struct Grids {
    pub blocked: Grid,
    /// Present if the alphabet has targets.
    pub targets: Option<Grid>,
}

impl<'r, 'a> RowReader<'r, 'a> {
    pub(super) fn new(
        source: &'r mut Source<'a>,
        alphabet: &'r Alphabet,
        declared_rows: Option<usize>,
    ) -> Self {
        let (level, planes) = (Tuning::current().level, Planes::default());
        Self { source, alphabet, level, planes, at: Cell::default(), start: None, declared_rows }
    }

    /// Reads a whole map of a known `size`. The cursor must be just after the header that gave it.
    pub(super) fn read(
        source: &'r mut Source<'a>,
        alphabet: &'r Alphabet,
        size: Size,
    ) -> Result<Grids> {
        let lines = Lines::after_header(source)?;
        let mut rows = Self::new(source, alphabet, Some(size.rows()));
        for _ in 0..size.rows() {
            rows.source.skip_blank()?;
            rows.row(size.cols(), Gaps::Skipped)?;
            rows.end_of_row(size.cols(), lines)?;
        }
        if rows.skip_to_next_row()? {
            return Err(rows.surplus_row());
        }
        Ok(rows.finish(size))
    }

    pub(super) fn finish(self, size: Size) -> Grids {
        let targets = self.alphabet.target.map(|_| self.planes.targets.into_grid(size));
        Grids { blocked: self.planes.blocked.into_grid(size), targets }
    }

    /// Moves past blanks, and says whether another row starts there. A `0` can be a cell in a rats
    /// maze, but here it is taken for the number that follows the rows.
    pub(super) fn skip_to_next_row(&mut self) -> Result<bool> {
        let next = self.source.skip_blank()?;
        Ok(self.alphabet.is_cell(next) && !next.is_digit())
    }

    pub(super) fn is_cell_next(&mut self) -> bool {
        self.alphabet.is_cell(self.source.peek())
    }

    /// Reads cells until the row has `limit` of them, or until something other than a cell comes.
    /// `gaps` says whether a separator is skipped or stops the reading.
    pub(super) fn cells(&mut self, limit: usize, gaps: Gaps) -> Result<()> {
        while self.at.col < limit {
            let next = self.source.peek();
            if self.alphabet.is_start(next) {
                self.take_start()?;
            } else if self.alphabet.is_cell(next) {
                let window = self.source.window();
                // The byte after the first cell says whether this chunk is spaced, and by what.
                let separator =
                    Some(window[1]).filter(|byte| gaps == Gaps::Skipped && b" \t,;".contains(byte));
                let (planes, wanted) = (&mut self.planes, limit - self.at.col);
                let taken = dispatch!(self.level, simd => {
                    self.alphabet.scan_chunk(simd, window, separator, wanted, planes)
                })?;
                self.source.skip(if separator.is_some() { 2 * taken - 1 } else { taken });
                self.at.col += taken;
            } else if gaps == Gaps::EndTheRow || !self.source.skip_separators()? {
                break;
            }
        }
        Ok(())
    }

    /// Reads the rest of a row of `width` cells.
    pub(super) fn row(&mut self, width: usize, gaps: Gaps) -> Result<()> {
        self.cells(width, gaps)?;
        if self.at.col == width {
            return Ok(());
        }
        // The row stopped early, so choose the error. A number or a position where it should start,
        // as in `(1, 1)`, means that it is missing. A line end, a gap or a closing quote after some
        // cells, as in `["S.", "T"]`, means that it is short.
        let next = self.source.peek();
        let number = next.is_digit() || next == Next::Char('(');
        if self.at.col == 0 && (number || next == Next::End) {
            Err(self.missing_row(&format!("a row of {}", counted(width, "cell"))))
        } else if self.at.col > 0
            && (next.ends_line() || is_separator(next) || matches!(next, Next::Char('"' | '\'')))
        {
            let error = self.source.locate(self.source.mark(), self.wrong_length("short"));
            Err(self.with_lengths(error, width))
        } else {
            Err(self.unexpected_char())
        }
    }

    /// Checks that a row of `width` cells ends here, and goes on to the next.
    pub(super) fn end_of_row(&mut self, width: usize, lines: Lines) -> Result<()> {
        let apart = self.source.skip_separators()? && lines == Lines::Shared;
        if !apart && !self.source.peek().ends_line() {
            return Err(self.row_too_long(width));
        }
        self.next_row();
        Ok(())
    }

    pub(super) fn next_row(&mut self) {
        self.planes.blocked.end_row();
        self.planes.targets.end_row();
        self.at = Cell::new(self.at.row + 1, 0);
    }

    /// The error for a row that should have ended at the cursor.
    pub(super) fn row_too_long(&mut self, width: usize) -> ReadError {
        if !self.is_cell_next() {
            return self.unexpected_char();
        }
        let error = self.source.locate(self.source.mark(), self.wrong_length("long"));
        // Read on, only to say how long the row is. Forget the start, so that an `S` among the
        // extra cells does not stop the count.
        self.start = None;
        match self.cells(Size::MAX_SIDE, Gaps::Skipped) {
            Ok(()) if self.at.col < Size::MAX_SIDE => self.with_lengths(error, width),
            _ => error.with_found_expected("more cells", counted(width, "cell")),
        }
    }

    /// The error for a character that is not a cell.
    pub(super) fn unexpected_char(&mut self) -> ReadError {
        let symbols = self.alphabet.canonical;
        let hint = match self.source.peek() {
            Next::Char(found) => look_alike(found, symbols).or(look_alike(found, "\"")),
            _ => None,
        };
        let cause = format!("unknown character in row {}", self.at.row + 1);
        self.source.refuse(ErrorKind::Unexpected, cause, one_of(symbols)).with_hint(hint)
    }

    pub(super) fn missing_row(&mut self, expected: &str) -> ReadError {
        let total = self.declared_rows.map(|rows| format!(" of {rows}")).unwrap_or_default();
        self.source.refuse(
            ErrorKind::Missing,
            format!("row {}{total} is missing", self.at.row + 1),
            expected,
        )
    }

    pub(super) fn surplus_row(&mut self) -> ReadError {
        let error = ReadError::new(ErrorKind::LeftOver, "there are more rows than declared");
        let error = error
            .with_found_expected(format!("row {}", self.at.row + 1), counted(self.at.row, "row"));
        self.source.locate(self.source.mark(), error)
    }

    fn wrong_length(&self, how: &str) -> ReadError {
        ReadError::new(ErrorKind::RowLength, format!("row {} is too {how}", self.at.row + 1))
    }

    /// Adds the actual and expected lengths of the row to `error`.
    fn with_lengths(&self, error: ReadError, width: usize) -> ReadError {
        // Under the header `3 2`, a first row of three cells suggests that the sizes are swapped.
        let swapped = self.at.row == 0 && self.declared_rows == Some(self.at.col);
        error
            .with_found_expected(counted(self.at.col, "cell"), counted(width, "cell"))
            .with_hint(swapped.then_some(Hint::Swapped))
    }

    /// Records the start at the cursor as a floor cell. A second start is an error.
    fn take_start(&mut self) -> Result<()> {
        if let Some(first) = self.start.replace(self.at) {
            let expected =
                format!("only the one in row {}, column {}", first.row + 1, first.col + 1);
            return Err(self.source.refuse(ErrorKind::Start, "there is a second start", expected));
        }
        self.planes.blocked.push_cell(false)?;
        self.planes.targets.push_cell(false)?;
        self.source.skip(1);
        self.at.col += 1;
        Ok(())
    }
}
