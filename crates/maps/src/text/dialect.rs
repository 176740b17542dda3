//! How the rows of a text map split into cells. `sniff` works this out once, and `read` follows it.

use std::fmt;

use super::is_non_blank;
use crate::read::split::{clusters, fields};
use crate::select::legend::Reading;

/// How to read each row of one file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Dialect {
    pub separation: Separation,
    pub blanks: Blanks,
    /// What short rows are filled with. With none, they are refused.
    pub fill: Option<Fill>,
    /// The cells in a row of full width.
    pub width: usize,
    /// Whether the legend lists characters or values.
    pub reading: Reading,
}

/// What stands in for the cells that a short row lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    Spaces,
    Walls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separation {
    /// Each character is a cell.
    Packed,
    /// Every second character is this separator.
    Alternate(char),
    /// CSV with this separator.
    Fields(char),
    /// Any white space.
    Words,
    /// A `|` with spaces round it, as in `S | . | #`.
    Bars,
}

/// Whether the spaces round a row, or its empty last field, are cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blanks {
    /// They are not cells, since the map draws its floor with something else.
    Ignored,
    Cells,
}

impl Dialect {
    /// Whether `line` has no cells. A line of spaces is a row, if spaces are floor and it is as
    /// wide as one.
    pub(super) fn is_blank(self, line: &str) -> bool {
        !self.has_fields(line)
            && !is_non_blank(line)
            && (self.fill.is_none() || self.length(line) < self.width.max(1))
    }

    /// Whether `line` has the separator of a table, which may be a tab.
    pub(super) fn has_fields(self, line: &str) -> bool {
        matches!(self.separation, Separation::Fields(separator) if line.contains(separator))
    }

    /// Whether `line` is a row of a table with nothing in any field, such as `,,,`.
    pub(super) fn has_only_empty_fields(self, line: &str) -> bool {
        line.chars().all(|c| c == ' ' || self.is_field_syntax(c)) && self.has_fields(line)
    }

    /// Whether `c` separates or quotes the fields of a table.
    pub(super) fn is_field_syntax(self, c: char) -> bool {
        matches!(self.separation, Separation::Fields(separator) if c == separator || c == '"')
    }

    /// How many cells `line` has.
    pub(super) fn length(self, line: &str) -> usize {
        match self.without_margins(line) {
            row if self.separation == Separation::Packed && row.is_ascii() => row.len(),
            row => self.cells(row).len(),
        }
    }

    /// The part of `line` that holds cells.
    pub(super) fn without_margins(self, line: &str) -> &str {
        match (self.separation, self.blanks) {
            (Separation::Fields(_), _) => line,
            (_, Blanks::Ignored) => line.trim(),
            (_, Blanks::Cells) => line.trim_start_matches('\t'),
        }
    }

    /// The cells of `row`. Where a separator is missing, one of them is several characters.
    pub(super) fn cells(self, row: &str) -> Vec<&str> {
        let mut cells = self.separation.split(row);
        if self.blanks == Blanks::Ignored && matches!(self.separation, Separation::Fields(_)) {
            cells.pop_if(|last| last.is_empty());
            if cells.iter().all(|cell| cell.is_empty()) {
                cells.clear();
            }
        }
        cells
    }
}

impl Separation {
    pub(super) fn separator(self) -> Option<char> {
        match self {
            Self::Packed => None,
            Self::Alternate(separator) | Self::Fields(separator) => Some(separator),
            Self::Words => Some(' '),
            Self::Bars => Some('|'),
        }
    }

    pub(super) fn split(self, row: &str) -> Vec<&str> {
        match self {
            Self::Packed => clusters(row).collect(),
            Self::Fields(separator) => fields(row, separator),
            Self::Words => row.split_whitespace().collect(),
            Self::Bars => {
                let row =
                    row.strip_prefix('|').and_then(|row| row.strip_suffix('|')).unwrap_or(row);
                row.split('|').map(str::trim).collect()
            }
            Self::Alternate(gap) => {
                let mut rest = if gap == '|' { row.strip_prefix(gap).unwrap_or(row) } else { row };
                let next = || {
                    let first = clusters(rest).next()?.len();
                    let (cell, after) = rest
                        .split_at(first + rest[first..].find(gap).unwrap_or(rest.len() - first));
                    rest = after.strip_prefix(gap).unwrap_or(after);
                    Some(cell)
                };
                std::iter::from_fn(next).collect()
            }
        }
    }
}

impl fmt::Display for Separation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Packed => f.write_str("text map"),
            Self::Alternate(separator) | Self::Fields(separator) => {
                write!(f, "text map separated by {separator:?}")
            }
            Self::Words => f.write_str("text map separated by spaces"),
            Self::Bars => f.write_str("text map separated by bars"),
        }
    }
}
