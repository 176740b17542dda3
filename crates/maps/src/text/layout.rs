//! How the cells of a text map are set apart. The first rows decide, and the rest must agree.

use std::collections::HashSet;
use std::fmt;

use super::alphabet::{Alphabet, Look};
use super::is_filled;
use crate::legend::{Legend, Reading};
use crate::split::{FIELD_SEPARATORS, clusters, fields};
use crate::token::{Token, is_number, is_one_character};
use crate::{Layout, MapOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RowLayout {
    pub separation: Separation,
    pub blanks: Blanks,
    /// Whether short rows are filled: with walls under padding, and else with blanks.
    pub may_be_ragged: bool,
    /// The cells in a row of full width.
    pub width: usize,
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
    /// A bar with blanks round it.
    Bars,
}

/// What the spaces round a row are, or its empty last field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blanks {
    /// Nothing, since the map draws its floor with something else.
    Ignored,
    Cells,
}

impl RowLayout {
    /// `lines` holds at least one that is not blank. `separator` is the one that the file states.
    pub(super) fn of(lines: &[&str], separator: Option<char>, options: &MapOptions) -> Self {
        let legend = options.legend_or_default();
        let rows: Vec<&str> = lines.iter().copied().filter(|line| is_filled(line)).collect();
        let trimmed: Vec<&str> = rows.iter().map(|row| row.trim()).collect();
        let is_free = |separator: &char| !legend.entries.names(*separator);
        let characters = |rows: &[&str]| {
            let gap =
                [' ', '\u{a0}', '|'].into_iter().filter(is_free).find(|&gap| alternates(rows, gap));
            gap.filter(|_| options.layout != Some(Layout::Chars))
                .map_or(Separation::Packed, Separation::Alternate)
        };
        let is_packed = characters(&trimmed) == Separation::Packed;
        let has_bars = is_free(&'|') && has_padded_bars(&trimmed);

        let separator = separator.or_else(|| match options.layout {
            None => FIELD_SEPARATORS
                .into_iter()
                .filter(is_free)
                .find(|&separator| is_table(&rows, separator)),
            Some(Layout::Table) => {
                FIELD_SEPARATORS.into_iter().find(|&separator| trimmed[0].contains(separator))
            }
            Some(Layout::Spaced | Layout::Chars) => None,
        });
        let has_words = || match options.layout {
            None => is_table_of_numbers(&rows) || is_packed && is_loosely_spaced(&rows),
            Some(Layout::Table) => true,
            Some(Layout::Spaced) => is_packed,
            Some(Layout::Chars) => false,
        };
        let (separation, blanks) = match (separator, characters(&trimmed)) {
            (Some(separator), _) => (Separation::Fields(separator), blank_fields(&rows, separator)),
            _ if has_bars && options.layout != Some(Layout::Chars) => {
                (Separation::Bars, Blanks::Ignored)
            }
            _ if has_words() => (Separation::Words, Blanks::Ignored),
            (_, bars @ Separation::Alternate('|'))
                if trimmed.iter().all(|row| row.starts_with('|')) =>
            {
                (bars, Blanks::Ignored)
            }
            (_, separation) if !options.pads && !spaces_are_floor(lines, separation, &legend) => {
                (separation, Blanks::Ignored)
            }
            _ => {
                let indented: Vec<&str> =
                    rows.iter().map(|row| row.trim_start_matches('\t')).collect();
                (characters(&indented), Blanks::Cells)
            }
        };
        let is_trimmed = blanks == Blanks::Cells && !matches!(separation, Separation::Fields(_));
        let layout =
            Self { separation, blanks, may_be_ragged: options.pads || is_trimmed, width: 0 };
        let mut widths = rows.iter().map(|row| layout.cells(layout.without_margins(row)).len());
        let width =
            if layout.may_be_ragged { widths.max() } else { widths.find(|&width| width > 0) };
        Self { width: width.unwrap_or(0), ..layout }
    }

    /// Whether `line` is a row, or could be one in other characters than the rest.
    pub(super) fn could_hold(self, line: &str, alphabet: &Alphabet) -> bool {
        if alphabet.look(line) != Look::Foreign {
            return true;
        }
        let cells = self.cells(self.without_margins(line));
        let tokens: Vec<Token> = cells
            .iter()
            .filter(|cell| is_filled(cell))
            .filter_map(|cell| Token::of_field(cell))
            .collect();
        let is_all_cells = tokens.len() == cells.len();
        match cells.len().abs_diff(self.width) {
            // The fence of a Markdown code block.
            _ if line.trim_start().starts_with("```") => false,
            0 => !tokens.is_empty(),
            // A row with a slip in it.
            1 if is_all_cells => true,
            _ => self.may_be_ragged && tokens.last().is_some_and(|&last| alphabet.is_wall(last)),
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
            let is_blank = cells.iter().all(|cell| cell.is_empty());
            cells.truncate(if is_blank {
                0
            } else {
                cells.len() - usize::from(cells.last() == Some(&""))
            });
        }
        cells
    }
}

impl Separation {
    /// Whether a blank within a row can be a cell.
    pub(super) fn keeps_blanks(self) -> bool {
        matches!(self, Self::Packed | Self::Alternate(_))
    }

    pub(super) fn separator(self) -> Option<char> {
        match self {
            Self::Packed => None,
            Self::Alternate(separator) | Self::Fields(separator) => Some(separator),
            Self::Words => Some(' '),
            Self::Bars => Some('|'),
        }
    }

    fn split(self, row: &str) -> Vec<&str> {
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

/// Whether every second character of each row is `gap`. A bar may start each row too.
fn alternates(rows: &[&str], gap: char) -> bool {
    let is_framed = gap == '|' && rows.iter().all(|row| row.starts_with(gap));
    let rows = || rows.iter().map(|row| &row.trim_end()[usize::from(is_framed)..]);
    rows().all(|row| clusters(row).skip(1).step_by(2).all(|between| between.chars().eq([gap])))
        && rows().any(|row| clusters(row).nth(2).is_some())
}

/// As in `S | . | #`.
fn has_padded_bars(rows: &[&str]) -> bool {
    let is_cell = |field: &&str| field.is_empty() || Token::of_field(field).is_some();
    rows.iter().all(|row| row.contains(" | ") && Separation::Bars.split(row).iter().all(is_cell))
}

/// As in `S . .` over `#  # #`: the floor is drawn, so the blanks only set the cells apart.
fn is_loosely_spaced(rows: &[&str]) -> bool {
    let words = || rows.iter().flat_map(|row| row.split_whitespace());
    rows.iter().all(|row| row.trim().contains(' '))
        && words().all(|word| clusters(word).nth(2).is_none())
        && words().any(|word| word == ".")
        && 4 * words().filter(|word| !is_one_character(word)).count() < words().count()
}

/// Whether each row has `separator` between cells. A few fields that are no cells make no
/// difference, so that they are refused.
fn is_table(rows: &[&str], separator: char) -> bool {
    if !rows.iter().all(|row| row.contains(separator))
        || separator == '\t' && !rows.iter().any(|row| row.trim().contains('\t'))
    {
        return false;
    }
    let is_cell = |field: &&&str| is_one_character(field) || is_number(field);
    let table: Vec<Vec<&str>> = rows.iter().map(|row| fields(row, separator)).collect();
    let is_mostly_cells = |row: &&Vec<&str>| 2 * row.iter().filter(is_cell).count() > row.len();
    let filled = || table.iter().flatten().filter(|field| !field.is_empty());
    filled().next().is_some() && filled().all(|field| is_cell(&field))
        || rows.len() > 1
            && all_same(table.iter().map(Vec::len))
            && 2 * table.iter().filter(is_mostly_cells).count() > rows.len()
}

/// As in `12 -1 3`, which read by characters would be nonsense; but not a maze drawn with one digit.
fn is_table_of_numbers(rows: &[&str]) -> bool {
    let words = || rows.iter().flat_map(|row| row.split_whitespace());
    let counts = || rows.iter().map(|row| row.split_whitespace().count());
    let is_aligned = || all_same(counts()) && rows.iter().any(|row| row.trim().contains("  "));
    counts().all(|count| count > 1)
        && words().all(|word| is_number(word) || is_one_character(word))
        && 2 * words().filter(|word| is_number(word)).count() > words().count()
        && (words().any(|word| !is_one_character(word)) || is_aligned())
        && !all_same(words().flat_map(str::chars).filter(|c| !c.is_alphabetic()))
}

/// An empty field is a cell, unless the map draws its floor and has such fields only at the ends of rows.
fn blank_fields(rows: &[&str], separator: char) -> Blanks {
    let mut table: Vec<Vec<&str>> = rows.iter().map(|row| fields(row, separator)).collect();
    table.retain(|row| row.iter().any(|field| !field.is_empty()));
    let draws_floor = table.iter().flatten().any(|field| *field == "." || is_number(field));
    let width = table.first().map_or(0, |row| row.len() - usize::from(row.last() == Some(&"")));
    let is_full = |row: &Vec<&str>| {
        row.iter().position(|field| field.is_empty()).is_none_or(|at| at + 1 == row.len())
    };
    let ends_alike =
        table.iter().all(|row| row.iter().filter(|field| !field.is_empty()).count() == width)
            || !all_same(table.iter().map(Vec::len));
    if draws_floor && ends_alike && table.iter().all(is_full) {
        Blanks::Ignored
    } else {
        Blanks::Cells
    }
}

/// Whether the legend names a space, one stands within a row, spaces square off the rows, or
/// nothing else could be floor.
fn spaces_are_floor(lines: &[&str], separation: Separation, legend: &Legend) -> bool {
    let rows =
        || lines.iter().filter(|line| is_filled(line)).map(|row| row.trim_start_matches('\t'));
    let length = |text: &str| clusters(text).count();
    let listed = legend.entries.set(Reading::Lists);
    let has_inner_space = |row: &str| match separation {
        Separation::Packed => row.trim().contains(char::is_whitespace),
        _ => separation.split(row.trim()).iter().any(|cell| !is_filled(cell)),
    };
    let squares_off = || {
        let width = rows().next().map(length);
        // Blanks above or below the rows are no evidence, since an editor may have left them.
        let (first, last) = (
            lines.iter().position(|line| is_filled(line)),
            lines.iter().rposition(|line| is_filled(line)),
        );
        let inner = &lines[first.unwrap_or(0)..last.unwrap_or(0)];
        let has_a_blank_row =
            inner.iter().any(|line| !is_filled(line) && Some(length(line)) == width);
        let margins =
            |row: &str| [row.len() - row.trim_start().len(), row.len() - row.trim_end().len()];
        (has_a_blank_row || !all_same(rows().map(margins))) && all_same(rows().map(length))
    };
    // A letter that stands only once marks a place, and does not draw the floor.
    let mut marks = HashSet::new();
    let is_no_floor = |cell| {
        listed.contains(Token::of_cluster(cell)) == legend.lists_walls()
            || cell.starts_with(char::is_alphabetic) && marks.insert(cell)
    };
    listed.contains(Token::SPACE)
        || rows().any(has_inner_space)
        || squares_off()
        || rows().flat_map(|row| separation.split(row.trim())).all(is_no_floor)
}

fn all_same<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}
