//! Checks for rows that hold more than cells, such as row numbers, quotes or column names. Those
//! would be read as floor, and could make an unreachable cell seem reachable.

use std::collections::HashSet;

use gridreach_parse::{Hint, ReadError};

use super::alphabet::{Alphabet, non_blank};
use super::separation::dialect_of;
use super::{about_lines, margins};
use crate::MapOptions;
use crate::read::refusal::ambiguous;
use crate::read::split::FIELD_SEPARATORS;
use crate::select::legend::Reading;
use crate::select::token::{Token, is_number};
use crate::text::dialect::{Dialect, Separation};
use crate::text::is_non_blank;

const STATE_THE_LAYOUT: Hint = Hint::UseOption(
    "remove what is not the map, or give --layout chars, spaced or table \
    to have every column read as cells",
);

/// The rows in the first MiB of a file. There is at least one, and none is blank.
pub(super) struct Sample<'t> {
    pub rows: &'t [&'t str],
    pub dialect: Dialect,
    pub options: &'t MapOptions,
}

/// The option with which the user overrules a check, and says that the rows are meant as they
/// stand.
#[derive(Clone, Copy)]
enum SettledBy {
    Lines,
    Layout,
}

/// A test that is true of a suspect sample, the option that overrules it, and its message.
struct Check(fn(&Sample) -> bool, SettledBy, &'static str);

/// Each check, with the cause that its refusal gives. The first that applies is reported.
#[rustfmt::skip]
const CHECKS: &[Check] = &[
    Check(is_wrapped, SettledBy::Layout,
        "the rows are in quotes or brackets, but not in a list"),
    Check(is_a_table_of_words, SettledBy::Layout,
        "this is a table of words, but a cell is one character or a whole number"),
    Check(has_an_odd_end, SettledBy::Lines,
        "the first or the last line is spaced unlike the rest, and could be a title, a header or a remark"),
    Check(pads_a_comment, SettledBy::Lines,
        "the first or the last line is unlike the rest, and could be a row to pad, or a title or a comment"),
    Check(has_column_names, SettledBy::Lines,
        "row 1 counts up like a header of column names"),
    Check(has_row_numbers, SettledBy::Layout,
        "the rows seem to start with row numbers, as in a table's index"),
    Check(has_a_markdown_rule, SettledBy::Lines,
        "row 2 looks like the rule below the header of a Markdown table"),
    Check(is_widely_spaced, SettledBy::Layout,
        "the cells seem to be set apart by several blanks, which could be floor as well"),
    Check(margins::has_an_odd_column, SettledBy::Layout,
        "the cells along an edge are unlike the rest, and could be floor, or a frame, labels or empty margins"),
    Check(margins::has_a_caption, SettledBy::Lines,
        "the first or the last row is mostly empty, and could be floor, or a caption"),
    Check(could_be_one_column, SettledBy::Layout,
        "each line could be a row of digits, or one number of a table with a single column"),
];

/// The error from the first check that applies and that the options do not overrule.
pub(super) fn refusal(sample: &Sample) -> Option<ReadError> {
    CHECKS.iter().find_map(|&Check(applies, settled_by, cause)| match settled_by {
        SettledBy::Lines if sample.options.lines.is_none() && applies(sample) => {
            Some(about_lines(cause))
        }
        SettledBy::Layout if sample.options.layout.is_none() && applies(sample) => {
            Some(ambiguous(cause, STATE_THE_LAYOUT))
        }
        _ => None,
    })
}

/// How many of the first rows are a header: two in a Markdown table, one for column names, or none.
pub(super) fn header_rows(sample: &Sample) -> usize {
    if has_a_markdown_rule(sample) { 2 } else { usize::from(has_column_names(sample)) }
}

/// Whether padding is on, and the first or the last row looks like a comment. Padding gives any
/// line the width of a row, so `!Name: Nib`, which has a word, would pass for one. So would a bare
/// `!`, which has no cell that the full rows have.
fn pads_a_comment(&Sample { rows, dialect, options }: &Sample) -> bool {
    let alphabet = Alphabet::new(options);
    let is_comment = |end: &&str| {
        let full_rows = || rows.iter().filter(|row| dialect.length(row) == dialect.width);
        let is_drawn = |cell| full_rows().any(|row| non_blank(row).any(|other| other == cell));
        alphabet.is_prose(end)
            || alphabet.known_cells(end, None) == 0 && !non_blank(end).any(is_drawn)
    };
    options.pads && [rows[0], rows[rows.len() - 1]].iter().any(is_comment)
}

/// Whether rows of packed digits could be a single column of numbers. With the legend `11,`, `10`
/// above `11` is more likely two numbers than four digits. A 64-bit value has at most 19 digits.
fn could_be_one_column(&Sample { dialect, options, .. }: &Sample) -> bool {
    let listed = options.legend_or_default().entries.set(dialect.reading);
    let has_long_value = listed.tokens.iter().any(|token| matches!(token, Token::Number(10..)))
        || listed.ranges.iter().any(|range| *range.start() > 9);
    let is_digits = dialect.separation == Separation::Packed && dialect.reading == Reading::Lists;
    is_digits && has_long_value && (2..=19).contains(&dialect.width)
}

/// Whether every row is in quotes or brackets, such as `{0, 0, 1},` copied from a program without
/// the start of its list.
fn is_wrapped(sample: &Sample) -> bool {
    let entries = sample.options.legend_or_default().entries;
    let is_wrapped = |row: &&str| {
        let row = row.trim().trim_end_matches([',', ';']);
        row.starts_with(|c| "\"'[{".contains(c) && !entries.names(c))
            && row.ends_with(['"', '\'', ']', '}'])
    };
    !matches!(sample.dialect.separation, Separation::Fields(_))
        && sample.rows.iter().all(is_wrapped)
}

/// Whether the rows are a table with a fixed number of fields, most of them words, such as
/// `rock,sand`. Read as a drawing, each letter would be a cell.
fn is_a_table_of_words<'t>(sample: &Sample<'t>) -> bool {
    let is_word = |field: &&str| {
        let letters: HashSet<char> = field.chars().filter(|c| c.is_alphabetic()).collect();
        letters.len() > 2 && !is_number(field.trim())
    };
    let is_table = |separator: char| {
        let fields = |row: &&'t str| row.split(separator).filter(|field| is_non_blank(field));
        let width = fields(&sample.rows[0]).count();
        width > 1
            && sample.rows.iter().all(|row| fields(row).count() == width)
            && 2 * sample.rows.iter().flat_map(fields).filter(is_word).count()
                > width * sample.rows.len()
    };
    FIELD_SEPARATORS.into_iter().chain([' ']).any(is_table)
}

/// Whether the first or the last of some packed rows is spaced unlike the rows between them. Either
/// it has a space where they have none, as `#  #` below `#..#`, or they have a separator that it
/// lacks.
fn has_an_odd_end(sample: &Sample) -> bool {
    let [first, inner @ .., last] = sample.rows else { return false };
    let cells = || inner.iter().take(100).flat_map(|row| non_blank(row));
    let stands_twice = |cell: &Token| cells().filter(|other| other == cell).nth(1).is_some();
    let repeated: Vec<Token> =
        cells().collect::<HashSet<_>>().into_iter().filter(stands_twice).collect();
    if sample.dialect.separation != Separation::Packed || repeated.len() < 2 {
        return false;
    }
    let has_a_blank = |row: &&str| row.trim().contains(' ');
    let adds_blanks =
        [first, last].into_iter().any(has_a_blank) && !inner.iter().any(|row| row.contains(' '));
    adds_blanks
        || repeated.iter().any(|cell| cell.is_plain_floor())
            && dialect_of(&inner[..inner.len().min(100)], None, sample.options).separation
                != Separation::Packed
}

/// Whether the first row counts up like column names, such as the `,0,1,2` that pandas writes above
/// a table.
fn has_column_names(sample: &Sample) -> bool {
    let [first, below @ ..] = sample.rows else { return false };
    let mut names = sample.dialect.cells(first.trim_matches(' '));
    let has_a_corner = names.first().is_some_and(|name| !is_non_blank(name));
    names.retain(|name| is_non_blank(name));
    // On a map of digits or letters, a row that counts up uses the same ones as the rest.
    let is_of_the_map = |name: &str| {
        sample.dialect.separation == Separation::Packed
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

/// Whether the rows start with labels that count up, as in `1 S.#` above `2 ..#`. Four or more may
/// also count down, as on a chessboard.
fn has_row_numbers(sample: &Sample) -> bool {
    let is_numbered = |rows: &[&str]| {
        let mut labels = labels(rows);
        let are_the_only_digits =
            || rows.iter().all(|row| row.matches(char::is_numeric).count() == 1);
        let is_long_enough = rows.len() > 2 || rows.len() == 2 && are_the_only_digits();
        let counts = counts_up(&labels);
        labels.reverse();
        is_long_enough && (counts || rows.len() > 3 && counts_up(&labels))
    };
    is_numbered(sample.rows) || sample.rows.len() > 3 && is_numbered(&sample.rows[1..])
}

/// Whether the second row is the rule below the header of a Markdown table, such as `|-|-|`.
fn has_a_markdown_rule(sample: &Sample) -> bool {
    let [first, rule, rest @ ..] = sample.rows else { return false };
    let is_rule =
        rule.contains('|') && rule.contains('-') && rule.chars().all(|c| "|-: ".contains(c));
    is_rule && [first].into_iter().chain(rest).all(|row| row.contains('|') && !row.contains("--"))
}

/// Whether only every third or fourth column is non-blank, as in `#  #  #`. The spaces could then
/// be separators or floor.
fn is_widely_spaced(sample: &Sample) -> bool {
    let has_pitch = |pitch: usize| {
        let fits = |row: &&str| {
            row.trim_end().chars().enumerate().all(|(at, c)| c == ' ' || at.is_multiple_of(pitch))
        };
        sample.rows.iter().all(fits)
            && sample.rows.iter().any(|row| row.trim().chars().count() > 2 * pitch)
    };
    matches!(sample.dialect.separation, Separation::Packed | Separation::Alternate(_))
        && (3..=4).any(has_pitch)
}

/// The digits or the letters that each of `rows` starts with. A label is empty if nothing else
/// follows it.
fn labels<'t>(rows: &[&'t str]) -> Vec<&'t str> {
    let label = |row: &'t str| {
        let row = row.trim().trim_start_matches(['"', '|', ' ']);
        let is_part =
            if row.starts_with(char::is_numeric) { char::is_numeric } else { char::is_alphabetic };
        row.find(|c| !is_part(c)).map_or("", |end| &row[..end])
    };
    rows.iter().map(|row| label(row)).collect()
}

/// Whether `labels` count up, as in `0 1 2`, `1 2 3` or `A B C`. Numbers may wrap as on a ruler:
/// `8 9 0`.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Layout;
    use crate::text::sniff::tests::outcome;

    #[test]
    fn each_check_refuses_its_smallest_file_until_its_option_is_given() {
        let walls = |walls| MapOptions::default().with_walls(walls);
        let files = [
            ("'#.'\n'.#'", walls("#")),
            ("rock,sand", walls("#")),
            ("#..#\n#..#\n#  #", walls("#")),
            ("!a.nib.\n!www.a.org\n#", walls("#").with_padding()),
            ("0,1,2\n#,0,1\n#,2,1", walls("#")),
            ("1#.\n2.#", walls("#")),
            ("|#|.|\n|-|-|\n|.|#|", walls("#")),
            ("#  #  #", walls("#")),
            ("#.;\n.#;\n..;", walls("#")),
            ("#,,\n.,#,.\n.,#,.", walls("#")),
            ("10\n11", walls("11,")),
        ];
        assert_eq!(files.len(), CHECKS.len());
        for (Check(_, settled_by, cause), (file, options)) in CHECKS.iter().zip(files) {
            assert!(
                outcome(file, &options).contains(cause),
                "{file:?}: {}",
                outcome(file, &options)
            );
            let settled = match settled_by {
                SettledBy::Lines => options.with_lines(1..),
                SettledBy::Layout => options.with_layout(Layout::Chars),
            };
            assert!(!outcome(file, &settled).contains(cause), "{file:?}");
        }
    }
}
