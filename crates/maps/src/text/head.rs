//! The first rows of a text map, with any line of sizes above them.

use std::collections::HashSet;
use std::ops::Range;

use gridreach_parse::{Hint, ReadError};

use super::alphabet::inked;
use super::is_filled;
use super::layout::{Blanks, RowLayout, Separation};
use super::margins::has_a_margin;
use crate::MapOptions;
use crate::refusal::{ambiguous, unsupported};
use crate::split::FIELD_SEPARATORS;
use crate::token::{Token, is_number};

pub(super) struct Head<'t> {
    /// The line of the sizes, or else of the first row.
    pub first_line: usize,
    /// The one or two numbers on a line above the rows.
    pub sizes: Vec<usize>,
    /// Those that are not blank: at least one.
    pub rows: Vec<&'t str>,
    pub layout: RowLayout,
}

/// How much of the map some lines are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coverage {
    Whole,
    Start,
}

impl<'t> Head<'t> {
    /// The `body` of `lines` starts and ends with a row. `separator` is the one that the file states.
    pub(super) fn of(
        lines: &[&'t str],
        body: Range<usize>,
        coverage: Coverage,
        separator: Option<char>,
        options: &MapOptions,
    ) -> Self {
        // A row of blanks may lie outside the body.
        let end = (body.end..lines.len()).find(|&at| is_filled(lines[at])).unwrap_or(lines.len());
        let sketch = |first_line, lines: &[&'t str], sizes| Self {
            first_line,
            sizes,
            layout: RowLayout::of(lines, separator, options),
            rows: lines.iter().copied().filter(|line| is_filled(line)).collect(),
        };
        let above = lines[..body.start].iter().rposition(|line| is_filled(line));
        for at in above.into_iter().chain([body.start]).filter(|&at| at + 1 < body.end) {
            if let Some(sizes) = sizes_on(lines[at]) {
                let head = sketch(at, &lines[at + 1..end], sizes);
                if head.has_sizes(lines[at], coverage) {
                    return head;
                }
            }
        }
        sketch(body.start, &lines[above.map_or(0, |at| at + 1)..end], Vec::new())
    }

    /// Whether the numbers on `line` are sizes and not a row. Above a map of digits, they must fit, or be
    /// too few for a row.
    fn has_sizes(&self, line: &str, coverage: Coverage) -> bool {
        let (rows, width) = (self.rows.len(), self.layout.width);
        let fits = |height, cols| match coverage {
            Coverage::Whole => height == rows && cols == width,
            Coverage::Start => height > rows && (cols == width || rows == 1),
        };
        let is_spaced =
            matches!(self.layout.separation, Separation::Alternate(_) | Separation::Words);
        let width_as_a_row = if is_spaced { 2 } else { 3 };
        match self.sizes[..] {
            _ if !self.rows.iter().any(|row| row.contains(|c: char| c.is_ascii_digit())) => true,
            [a, b] if fits(a, b) || fits(b, a) => true,
            [_, _] if line.contains('x') => !self.rows.iter().any(|row| row.contains('x')),
            [_, _] => width > width_as_a_row,
            [a] => a > 1 && fits(a, width) && a.to_string().len() != width,
            _ => false,
        }
    }

    /// What stands in the text, but is not taken for cells.
    pub(super) fn left_out(&self) -> impl Iterator<Item = &'static str> {
        let any_row = |test: &dyn Fn(&str) -> bool| {
            self.layout.blanks == Blanks::Ignored && self.rows.iter().any(|row| test(row))
        };
        let margins = match self.layout.separation {
            Separation::Fields(separator) => any_row(&|row| row.ends_with(separator))
                .then_some("the empty last field is no cell"),
            Separation::Words => None,
            _ => any_row(&|row| row != row.trim()).then_some("blanks round the rows are no cells"),
        };
        (!self.sizes.is_empty()).then_some("the first line is its size").into_iter().chain(margins)
    }

    /// The refusal of rows that seem to hold more than cells, unless the layout is stated.
    pub(super) fn doubt(&self, options: &MapOptions) -> Option<ReadError> {
        let cause = if options.layout.is_some() {
            return None;
        } else if self.is_wrapped(options) {
            return Some(unsupported(
                "the rows are in quotes or brackets, but not in a list; remove them",
            ));
        } else if self.is_a_table_of_words() {
            return Some(unsupported(
                "this is a table of words, but a cell is one character or a whole number",
            ));
        } else if self.has_an_odd_end(options) {
            "the first or the last line is spaced unlike the rest, and could be a title, a header or a remark"
        } else if self.has_column_names() {
            "row 1 counts up like a header of column names; if it is one, remove it and any index"
        } else if self.has_row_numbers() {
            "the rows seem to start with row numbers, as in a table's index; if so, remove them"
        } else if self.has_a_markdown_rule() {
            "row 2 looks like the rule of a Markdown table; if it is one, remove it and any header"
        } else if self.is_widely_spaced() {
            "the cells seem to be set apart by several blanks, which could be floor as well"
        } else if has_a_margin(&self.rows, self.layout, options) {
            "the cells along an edge are unlike the rest, and could be floor, or a frame, labels or empty margins"
        } else {
            return None;
        };
        Some(ambiguous(cause, Hint::StateTheLayout))
    }

    /// As in `{0, 0, 1},`, copied from a program without the start of its list.
    fn is_wrapped(&self, options: &MapOptions) -> bool {
        let entries = options.legend_or_default().entries;
        let is_wrapped = |row: &&str| {
            let row = row.trim().trim_end_matches([',', ';']);
            row.starts_with(|c| "\"'[{".contains(c) && !entries.names(c))
                && row.ends_with(['"', '\'', ']', '}'])
        };
        !matches!(self.layout.separation, Separation::Fields(_)) && self.rows.iter().all(is_wrapped)
    }

    /// Whether each row has as many fields, and most of them are words.
    fn is_a_table_of_words(&self) -> bool {
        let is_word = |field: &&str| {
            let letters: HashSet<char> = field.chars().filter(|c| c.is_alphabetic()).collect();
            letters.len() > 2 && !is_number(field.trim())
        };
        let is_table = |separator: char| {
            let fields = |row: &&'t str| row.split(separator).filter(|field| is_filled(field));
            let width = fields(&self.rows[0]).count();
            width > 1
                && self.rows.iter().all(|row| fields(row).count() == width)
                && 2 * self.rows.iter().flat_map(fields).filter(is_word).count()
                    > width * self.rows.len()
        };
        FIELD_SEPARATORS.into_iter().chain([' ']).any(is_table)
    }

    /// Whether the rows draw their floor, and a line at an end brings in blanks or lacks their separator.
    fn has_an_odd_end(&self, options: &MapOptions) -> bool {
        let [first, inner @ .., last] = &self.rows[..] else { return false };
        let cells = || inner.iter().take(100).flat_map(|row| inked(row));
        let stands_twice = |cell: &Token| cells().filter(|other| other == cell).nth(1).is_some();
        let repeated: Vec<Token> =
            cells().collect::<HashSet<_>>().into_iter().filter(stands_twice).collect();
        if self.layout.separation != Separation::Packed || repeated.len() < 2 {
            return false;
        }
        let has_a_blank = |row: &&str| row.trim().contains(' ');
        let adds_blanks = [first, last].into_iter().any(has_a_blank)
            && !inner.iter().any(|row| row.contains(' '));
        adds_blanks
            || repeated.iter().any(|cell| cell.is_plain_floor())
                && RowLayout::of(&inner[..inner.len().min(100)], None, options).separation
                    != Separation::Packed
    }

    fn has_column_names(&self) -> bool {
        let [first, below @ ..] = &self.rows[..] else { return false };
        let mut names = self.layout.cells(first.trim_matches(' '));
        let has_a_corner = names.first().is_some_and(|name| !is_filled(name));
        names.retain(|name| is_filled(name));
        // On a map of digits or letters, a row that counts up uses the same ones as the rest.
        let is_of_the_map = |name: &str| {
            self.layout.separation == Separation::Packed
                && !first.starts_with(' ')
                && below.iter().any(|row| row.contains(name))
        };
        let is_long_enough =
            names.len() > 2 || names.len() == 2 && has_a_corner && counts_up(&labels(below));
        !below.is_empty()
            && is_long_enough
            && counts_up(&names)
            && !is_of_the_map(names[names.len() - 1])
    }

    fn has_row_numbers(&self) -> bool {
        let is_numbered = |rows: &[&str]| {
            let mut labels = labels(rows);
            let are_the_only_digits =
                || rows.iter().all(|row| row.matches(char::is_numeric).count() == 1);
            let is_long_enough = rows.len() > 2 || rows.len() == 2 && are_the_only_digits();
            let counts = counts_up(&labels);
            labels.reverse();
            is_long_enough && (counts || rows.len() > 3 && counts_up(&labels))
        };
        is_numbered(&self.rows) || self.rows.len() > 3 && is_numbered(&self.rows[1..])
    }

    fn has_a_markdown_rule(&self) -> bool {
        let [first, rule, rest @ ..] = &self.rows[..] else { return false };
        let is_rule =
            rule.contains('|') && rule.contains('-') && rule.chars().all(|c| "|-: ".contains(c));
        is_rule
            && [first].into_iter().chain(rest).all(|row| row.contains('|') && !row.contains("--"))
    }

    fn is_widely_spaced(&self) -> bool {
        let has_pitch = |pitch: usize| {
            let fits = |row: &&str| {
                row.trim_end()
                    .chars()
                    .enumerate()
                    .all(|(at, c)| c == ' ' || at.is_multiple_of(pitch))
            };
            self.rows.iter().all(fits)
                && self.rows.iter().any(|row| row.trim().chars().count() > 2 * pitch)
        };
        self.layout.separation.keeps_blanks() && (3..=4).any(has_pitch)
    }
}

/// The number, or the lone letter, that each of `rows` starts with, where more follows it.
fn labels<'t>(rows: &[&'t str]) -> Vec<&'t str> {
    let label = |row: &'t str| {
        let row = row.trim().trim_start_matches(['"', '|', ' ']);
        let is_part =
            if row.starts_with(char::is_numeric) { char::is_numeric } else { char::is_alphabetic };
        row.find(|c| !is_part(c)).map_or("", |end| &row[..end])
    };
    rows.iter().map(|row| label(row)).collect()
}

/// As in `0 1 2`, `A B C`, or a ruler that goes on `8 9 0`.
fn counts_up(labels: &[&str]) -> bool {
    let counts_from = |first: usize| {
        let fits = |(at, label): (usize, &&str)| {
            label.parse().is_ok_and(|n: usize| n == at || n == at % 10)
        };
        (first..).zip(labels).all(fits)
    };
    let spells_from =
        |first: char| labels.iter().zip(first..).all(|(label, letter)| label.chars().eq([letter]));
    counts_from(0) || counts_from(1) || spells_from('A') || spells_from('a')
}

/// The numbers of `12`, `3 4` or `3,4`; or of `3x4`, whatever follows that.
fn sizes_on(line: &str) -> Option<Vec<usize>> {
    if !line.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if let Some((rows, rest)) = line.split_once(['x', '×']) {
        let cols = rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        return Some(vec![rows.trim().parse().ok()?, cols.parse().ok()?]);
    }
    let words = line
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .filter(|word| !word.is_empty());
    let sizes =
        words.take(3).map(|word| word.parse().ok().filter(|_| !word.starts_with(['0', '+'])));
    sizes.collect::<Option<Vec<usize>>>().filter(|sizes| matches!(sizes.len(), 1 | 2))
}
