//! How a text map is laid out, judged from its first rows. The rest must then agree.

use std::collections::HashSet;

use super::{Legend, unsupported};
use crate::error::Result;

const FIELD_SEPARATORS: [char; 3] = [',', ';', '\t'];
const COLUMN_SEPARATORS: [char; 3] = [' ', '\u{a0}', '|'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub separation: Separation,
    pub margins: Margins,
    /// Cells in a row.
    pub width: usize,
}

/// How the cells of a row are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separation {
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
        if is_table_of_numbers(&rows) {
            return Err(unsupported(
                "this table has numbers of several characters, but a cell is one character",
            ));
        }
        let mut separators = FIELD_SEPARATORS.into_iter().filter(|c| !legend.symbols().contains(c));
        if let Some(layout) = separators.find_map(|separator| Self::of_fields(&rows, separator)) {
            return Ok(layout);
        }
        if rows.iter().all(|row| is_wrapped(row, legend)) {
            return Err(unsupported(
                "the rows are in quotes or brackets, which would be read as floor; remove them",
            ));
        }
        Ok(Self::between_bars(&rows, legend)
            .unwrap_or_else(|| Self::of_characters(lines, &rows, legend)))
    }

    /// As in `|#|.|`.
    fn between_bars(rows: &[&str], legend: &Legend) -> Option<Self> {
        let inner: Vec<&str> =
            rows.iter().map(|row| row.trim().strip_prefix('|')).collect::<Option<_>>()?;
        let separation = Separation::of(&inner, legend);
        let width = separation.split(inner[0]).count();
        (separation == Separation::Alternate('|')).then_some(Self {
            separation,
            margins: Margins::Ignored,
            width,
        })
    }

    fn of_characters(lines: &[&str], rows: &[&str], legend: &Legend) -> Self {
        let rows: Vec<&str> = rows.iter().map(|row| row.trim_start_matches('\t')).collect();
        if !spaces_are_floor(lines, &rows, legend) {
            let trimmed: Vec<&str> = rows.iter().map(|row| row.trim()).collect();
            let separation = Separation::of(&trimmed, legend);
            return Self {
                separation,
                margins: Margins::Ignored,
                width: separation.split(trimmed[0]).count(),
            };
        }
        let separation = Separation::of(&rows, legend);
        let width_of = |row: &str| separation.split(row).count();
        let mut width = width_of(rows[0]);
        if !is_rectangular(&rows) {
            // Trailing spaces on only some rows are not part of the map.
            width = width.min(rows.iter().map(|row| width_of(row.trim_end())).max().unwrap_or(0));
        }
        Self { separation, margins: Margins::Floor, width }
    }

    fn of_fields(rows: &[&str], separator: char) -> Option<Self> {
        if !is_table(rows, separator) {
            return None;
        }
        let fields = |row| fields(row, separator);
        let filled: Vec<&str> =
            rows.iter().copied().filter(|row| fields(row).any(|field| !field.is_empty())).collect();
        let width = fields(filled.first()?).count();
        if separator == '\t' && filled.iter().all(|row| !row.trim().contains('\t')) {
            // Tabs only before or after a single column are indentation.
            return None;
        }
        let ends_every_row = filled.iter().all(|row| fields(row).last() == Some(""));
        let inner_width = width - usize::from(ends_every_row);
        let draws_floor =
            filled.iter().any(|row| row.contains(|c: char| c == '.' || c.is_ascii_digit()));
        let has_blanks = filled.iter().any(|row| fields(row).take(inner_width).any(str::is_empty));
        let separation = Separation::Fields(separator);
        Some(if draws_floor && !has_blanks {
            Self { separation, margins: Margins::Ignored, width: inner_width }
        } else {
            Self { separation, margins: Margins::Floor, width }
        })
    }

    /// The characters of `row`, less separators, quotes and spaces.
    pub(super) fn symbols(self, row: &str) -> impl Iterator<Item = char> {
        let separator = match self.separation {
            Separation::Packed => None,
            Separation::Alternate(separator) | Separation::Fields(separator) => Some(separator),
        };
        row.chars().filter(move |&c| Some(c) != separator && !c.is_whitespace() && c != '"')
    }
}

impl Separation {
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

fn is_table(rows: &[&str], separator: char) -> bool {
    let width = |row| fields(row, separator).count();
    let singles = |row| fields(row, separator).filter(|field| length(field) == 1).count();
    let clean = rows.iter().all(|row| fields(row, separator).all(|field| length(field) <= 1));
    // A table with a few longer fields is still a table, so that they are refused.
    let mostly_clean = rows.len() > 1
        && all_same(rows.iter().map(|row| width(row)))
        && 2 * rows.iter().filter(|row| 2 * singles(row) > width(row)).count() > rows.len();
    rows.iter().all(|row| row.contains(separator)) && (clean || mostly_clean)
}

fn spaces_are_floor(lines: &[&str], rows: &[&str], legend: &Legend) -> bool {
    let trimmed: Vec<&str> = rows.iter().map(|row| row.trim()).collect();
    let separation = Separation::of(&trimmed, legend);
    let symbols = || trimmed.iter().flat_map(|row| separation.split(row));

    let margins = |row: &&str| [length(row.trim_start()), length(row.trim())];
    let is_row_of_spaces = |line: &&str| line.trim().is_empty() && length(line) == length(rows[0]);
    let fill_it_out = is_rectangular(rows)
        && (!all_same(rows.iter().map(margins)) || lines.iter().any(is_row_of_spaces));
    // A letter that stands only once marks a place, and does not draw the floor.
    let mut marks = HashSet::new();
    let no_other_floor =
        symbols().all(|cell| legend.is_wall(cell) || cell.is_alphabetic() && marks.insert(cell));

    legend.symbols().contains(&' ')
        || symbols().any(char::is_whitespace)
        || fill_it_out
        || no_other_floor
}

fn is_rectangular(rows: &[&str]) -> bool {
    all_same(rows.iter().map(|row| length(row)))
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
