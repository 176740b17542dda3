//! How a text map is laid out, judged from its first rows. The rest must then agree.

use std::collections::HashSet;

use super::Legend;
use crate::error::{ErrorKind, ReadError, Result};

const FIELD_SEPARATORS: [char; 3] = [',', ';', '\t'];
const COLUMN_SEPARATORS: [char; 3] = [' ', '\u{a0}', '|'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub cells: Cells,
    pub margins: Margins,
    /// Cells in a row.
    pub width: usize,
}

/// How the cells of a row are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cells {
    /// Each character is one.
    Packed,
    /// Every second character is this separator.
    Alternate(char),
    /// CSV with this separator. A field may be padded or quoted; an empty one is a space.
    Fields(char),
}

/// What blank space round the rows is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Margins {
    /// Indentation and empty rows, since the map draws its floor with something else.
    Ignored,
    /// Floor.
    Floor,
}

impl Layout {
    /// `lines` holds at least one that is not blank.
    pub(super) fn of(lines: &[&str], legend: &Legend) -> Result<Self> {
        let rows: Vec<&str> =
            lines.iter().copied().filter(|line| !line.trim().is_empty()).collect();
        let usable = |separator: &char| !legend.symbols().contains(separator);
        if is_table_of_numbers(&rows) {
            let cause = "this table has numbers of several characters, but a cell is one character";
            return Err(ReadError::new(ErrorKind::Unsupported, cause));
        }
        if let Some(layout) =
            FIELD_SEPARATORS.into_iter().filter(usable).find_map(|s| Self::of_fields(&rows, s))
        {
            return Ok(layout);
        }

        if rows.iter().all(|row| is_wrapped(row, legend)) {
            let cause =
                "the rows are in quotes or brackets, which would be read as floor; remove them";
            return Err(ReadError::new(ErrorKind::Unsupported, cause));
        }

        let rows: Vec<&str> = rows.iter().map(|row| row.trim_start_matches('\t')).collect();
        let trimmed: Vec<&str> = rows.iter().map(|row| row.trim()).collect();
        if let Some(inner) =
            trimmed.iter().map(|row| row.strip_prefix('|')).collect::<Option<Vec<_>>>()
            && let cells @ Cells::Alternate('|') = Cells::of(&inner, legend)
        {
            return Ok(Self {
                cells,
                margins: Margins::Ignored,
                width: cells.split(inner[0]).count(),
            });
        }
        let rectangular = all_same(rows.iter().map(|row| length(row)));
        let cells = Cells::of(&trimmed, legend);
        let symbols = || trimmed.iter().flat_map(|row| cells.split(row));
        let margins = |row: &&str| [length(row.trim_start()), length(row.trim())];
        let is_row_of_spaces =
            |line: &&str| line.trim().is_empty() && length(line) == length(rows[0]);

        let spaces_inside = symbols().any(char::is_whitespace);
        let spaces_fill_it_out = rectangular
            && (!all_same(rows.iter().map(margins)) || lines.iter().any(is_row_of_spaces));
        // A letter that stands only once marks a place, and does not draw the floor.
        let mut marks = HashSet::new();
        let no_other_floor = symbols()
            .all(|cell| legend.is_wall(cell) || cell.is_alphabetic() && marks.insert(cell));
        if !(spaces_inside
            || spaces_fill_it_out
            || no_other_floor
            || legend.symbols().contains(&' '))
        {
            return Ok(Self {
                cells,
                margins: Margins::Ignored,
                width: cells.split(trimmed[0]).count(),
            });
        }
        let cells = Cells::of(&rows, legend);
        let width_of = |row: &str| cells.split(row).count();
        // Trailing spaces on only some rows are not part of the map.
        let widest = rows.iter().map(|row| width_of(row.trim_end())).max().unwrap_or(0);
        let width = if rectangular { width_of(rows[0]) } else { widest.min(width_of(rows[0])) };
        Ok(Self { cells, margins: Margins::Floor, width })
    }

    fn of_fields(rows: &[&str], separator: char) -> Option<Self> {
        let fields = |row| fields(row, separator);
        let single = |field: &str| field.chars().nth(1).is_none();
        let clean = rows.iter().all(|row| row.contains(separator) && fields(row).all(single));
        // A table with a few longer fields is still a table, so that they are refused.
        let mostly_cells = |row| {
            2 * fields(row).filter(|field| field.chars().count() == 1).count() > fields(row).count()
        };
        let table = rows.len() > 1
            && all_same(rows.iter().map(|row| fields(row).count()))
            && rows.iter().all(|row| row.contains(separator))
            && 2 * rows.iter().filter(|row| mostly_cells(row)).count() > rows.len();
        if !clean && !table {
            return None;
        }
        let filled: Vec<&str> =
            rows.iter().copied().filter(|row| fields(row).any(|f| !f.is_empty())).collect();
        let first = filled.first()?;
        let trailing = filled.iter().all(|row| fields(row).last() == Some(""));
        let dotted =
            filled.iter().any(|row| row.contains(|c: char| c == '.' || c.is_ascii_digit()));
        let width = fields(first).count();
        let has_blanks = filled
            .iter()
            .any(|row| fields(row).take(width - usize::from(trailing)).any(str::is_empty));
        let cells = Cells::Fields(separator);
        if separator == '\t' && filled.iter().all(|row| !row.trim().contains('\t')) {
            // Tabs only before or after a single column are indentation.
            None
        } else if dotted && !has_blanks {
            Some(Self { cells, margins: Margins::Ignored, width: width - usize::from(trailing) })
        } else {
            Some(Self { cells, margins: Margins::Floor, width })
        }
    }

    /// The characters of `row`, less separators, quotes and spaces.
    pub(super) fn symbols(self, row: &str) -> impl Iterator<Item = char> {
        let separator = match self.cells {
            Cells::Packed => None,
            Cells::Alternate(separator) | Cells::Fields(separator) => Some(separator),
        };
        row.chars().filter(move |&c| Some(c) != separator && !c.is_whitespace() && c != '"')
    }
}

impl Cells {
    fn of(rows: &[&str], legend: &Legend) -> Self {
        let alternates = |separator: &char| {
            !legend.symbols().contains(separator)
                && rows.iter().any(|row| row.trim_end().chars().nth(2).is_some())
                && rows
                    .iter()
                    .all(|row| row.trim_end().chars().skip(1).step_by(2).all(|c| c == *separator))
        };
        COLUMN_SEPARATORS.into_iter().find(alternates).map_or(Self::Packed, Self::Alternate)
    }

    fn split(self, row: &str) -> impl Iterator<Item = char> {
        row.chars().step_by(if self == Self::Packed { 1 } else { 2 })
    }
}

fn length(row: &str) -> usize {
    row.chars().count()
}

fn fields(row: &str, separator: char) -> impl Iterator<Item = &str> {
    row.split(separator).map(|field| field.trim().trim_matches('"').trim())
}

/// As in `"..#",` or `[0, 0, 1],`, copied from a program; or a lone bracket round such rows.
fn is_wrapped(row: &str, legend: &Legend) -> bool {
    let row = row.trim().trim_end_matches([',', ';']);
    let opens = row.starts_with(|c| "\"'[{".contains(c) && !legend.symbols().contains(&c));
    matches!(row, "[" | "{" | "]" | "}") || opens && row.ends_with(['"', '\'', ']', '}'])
}

/// As in `100 0 -1`, which read by characters would be a map of nonsense.
fn is_table_of_numbers(rows: &[&str]) -> bool {
    let words = |row| str::split(row, [' ', ',', ';', '\t']).filter(|word: &&str| !word.is_empty());
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    rows.iter().all(|row| words(row).count() > 1 && words(row).all(is_number))
        && rows.iter().any(|row| words(row).any(|word| word.len() > 1))
}

fn all_same<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}
