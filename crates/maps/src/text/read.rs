//! Reading the rows of a text map by its dialect. Nothing here guesses.

use gridreach_parse::Result;
use gridreach_parse::source::Source;

use super::builder::GridBuilder;
use super::dialect::{Dialect, Fill, Separation};
use super::line::{Fault, Line, read_line, wrong_length};
use crate::read::refusal::PAD_HINT;
use crate::read::split::clusters;

pub(super) struct RowReader<'r> {
    pub builder: GridBuilder<'r>,
    pub dialect: Dialect,
    /// The least and the greatest length of a row with its trailing spaces.
    shortest: usize,
    longest: usize,
}

impl<'r> RowReader<'r> {
    /// If the dialect has a width of zero, the first row gives it.
    pub(super) const fn new(builder: GridBuilder<'r>, dialect: Dialect) -> Self {
        Self { builder, dialect, shortest: usize::MAX, longest: 0 }
    }

    /// Reads the line at the cursor as a row.
    pub(super) fn read_row(&mut self, source: &mut Source) -> Result<()> {
        let mark = source.mark();
        let length = read_line(source, |line| self.cells(&line))?;
        (self.shortest, self.longest) = (self.shortest.min(length), self.longest.max(length));
        self.builder.end_row();
        source.size(mark, self.builder.at.row, self.longest.max(1)).map(drop)
    }

    /// The width of the map. Trailing spaces count only if they make all rows equally long.
    pub(super) fn cols(&self) -> usize {
        if self.shortest == self.longest { self.longest } else { self.builder.widest() }
    }

    /// Whether any row is shorter than the map, and so has to be padded.
    pub(super) fn has_short_rows(&self) -> bool {
        self.shortest < self.cols()
    }

    /// Adds the cells of `line`, and says how many it has with its trailing spaces.
    fn cells(&mut self, line: &Line) -> std::result::Result<usize, Fault> {
        let Self { builder, dialect, .. } = self;
        let whole = dialect.without_margins(line.text);
        let row = if dialect.fill == Some(Fill::Spaces) { whole.trim_end() } else { whole };
        let mut cells = Vec::new();
        if dialect.separation == Separation::Packed {
            line.push_characters(builder, row, None)?;
        } else {
            cells = dialect.cells(row);
            if cells.is_empty() && dialect.has_fields(row) {
                cells = vec![&row[..0]; dialect.width];
            } else if dialect.fill.is_none() && cells.len() == dialect.width + 1 {
                cells.pop_if(|last| last.is_empty());
            }
            cells.iter().try_for_each(|cell| line.push_cell(builder, cell, None))?;
        }
        if dialect.width == 0 {
            dialect.width = builder.at.col;
        }
        if let Some(error) = wrong_length(builder, dialect.width).filter(|_| dialect.fill.is_none())
        {
            let extra = if cells.is_empty() {
                clusters(row).nth(dialect.width)
            } else {
                cells.get(dialect.width).copied()
            };
            return Err(
                line.fault(extra.unwrap_or(&row[row.len()..]), error.with_hint(Some(PAD_HINT)))
            );
        }
        if let Some(spans) = &mut builder.spans {
            let trailing_spaces = line.span(row).end..line.span(whole).end;
            spans.row_end(builder.at, trailing_spaces, dialect.separation.separator());
        }
        Ok(if row.len() == whole.len() { builder.at.col } else { dialect.length(whole) })
    }
}
