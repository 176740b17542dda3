//! What stands between the cells of a row, and whether blanks are cells.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use crate::read::split::{FIELD_SEPARATORS, clusters, fields};
use crate::select::legend::{Legend, Reading};
use crate::select::token::{Token, is_number, is_one_character};
use crate::text::dialect::{Blanks, Dialect, Fill, Separation};
use crate::text::is_non_blank;
use crate::{Layout, MapOptions};

/// The dialect of `lines`, which are rows or blank. `separator` is the one that the file states.
pub(super) fn dialect_of(lines: &[&str], separator: Option<char>, options: &MapOptions) -> Dialect {
    let legend = options.legend_or_default();
    let rows: Vec<&str> = lines.iter().copied().filter(|line| is_non_blank(line)).collect();
    let trimmed: Vec<&str> = rows.iter().map(|row| row.trim()).collect();
    let mut separation = match separator {
        Some(separator) => Separation::Fields(separator),
        None => separation_of(&trimmed, options),
    };
    let blanks = match separation {
        Separation::Fields(separator) => blank_fields(&rows, separator),
        Separation::Words | Separation::Bars => Blanks::Ignored,
        Separation::Alternate('|') if trimmed.iter().all(|row| row.starts_with('|')) => {
            Blanks::Ignored
        }
        _ if options.pads || spaces_are_floor(lines, separation, &legend) => {
            // The indentation is cells too, which may shift the separators.
            let indented: Vec<&str> = rows.iter().map(|row| row.trim_start_matches('\t')).collect();
            separation = between_characters(&indented, options);
            Blanks::Cells
        }
        _ => Blanks::Ignored,
    };
    // Editors trim the blanks at the end of a line, but not the separators of a table.
    let may_be_trimmed = blanks == Blanks::Cells && !matches!(separation, Separation::Fields(_));
    let fill =
        if options.pads { Some(Fill::Walls) } else { may_be_trimmed.then_some(Fill::Spaces) };

    let mut dialect = Dialect { separation, blanks, fill, width: 0, reading: Reading::Characters };
    let lengths = rows.iter().map(|row| dialect.length(row)).filter(|&length| length > 0);
    dialect.width = match fill {
        Some(_) => lengths.max().unwrap_or(0),
        // The first row may be the one that is wrong, so the width is the commonest length of the
        // first nine.
        None => commonest(&Vec::from_iter(lengths.take(9))).unwrap_or(0),
    };
    dialect.reading = reading_of(&rows, dialect, options);
    dialect
}

/// The commonest of `items`, or the first of several that are equally common.
pub(super) fn commonest<T: Copy + Ord>(items: &[T]) -> Option<T> {
    let mut counts = BTreeMap::new();
    items.iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    items.iter().copied().min_by_key(|item| Reverse(counts[item]))
}

fn separation_of(rows: &[&str], options: &MapOptions) -> Separation {
    let entries = options.legend_or_default().entries;
    let separator = FIELD_SEPARATORS.into_iter().find(|&separator| match options.layout {
        None => !entries.names(separator) && is_table(rows, separator),
        Some(layout) => layout == Layout::Table && rows[0].contains(separator),
    });
    if let Some(separator) = separator {
        return Separation::Fields(separator);
    }
    if options.layout != Some(Layout::Chars) && !entries.names('|') && has_padded_bars(rows) {
        return Separation::Bars;
    }
    let characters = between_characters(rows, options);
    let is_packed = characters == Separation::Packed;
    let has_words = match options.layout {
        None => is_table_of_numbers(rows) || is_packed && is_loosely_spaced(rows),
        Some(Layout::Table) => true,
        Some(Layout::Spaced) => is_packed,
        Some(Layout::Chars) => false,
    };
    if has_words { Separation::Words } else { characters }
}

/// The one character that stands between all cells, as in `# . #`, unless the legend calls it a
/// cell.
fn between_characters(rows: &[&str], options: &MapOptions) -> Separation {
    let entries = options.legend_or_default().entries;
    let gap =
        [' ', '\u{a0}', '|'].into_iter().find(|&gap| !entries.names(gap) && alternates(rows, gap));
    gap.filter(|_| options.layout != Some(Layout::Chars))
        .map_or(Separation::Packed, Separation::Alternate)
}

/// Decides how the legend is read on these rows. `12` is one value if some cell is written with
/// several characters. `1,2` is two values on a table or a map of digits, and three characters on
/// any other drawing.
fn reading_of(rows: &[&str], dialect: Dialect, options: &MapOptions) -> Reading {
    if dialect.separation != Separation::Packed {
        let mut cells = rows.iter().flat_map(|row| dialect.cells(dialect.without_margins(row)));
        let has_values = cells.any(|cell| !cell.is_empty() && !is_one_character(cell));
        return if has_values { Reading::Values } else { Reading::Lists };
    }
    // A map of digits may still have a letter that occurs once, such as `S`, and whatever the
    // options name as a point.
    let (marks, mut letters) = (options.marks(), HashSet::new());
    let mut is_mark =
        |cell: Token| marks.contains(&cell) || cell.is_letter() && letters.insert(cell);
    let mut cells =
        rows.iter().flat_map(|row| clusters(dialect.without_margins(row)).map(Token::of_cluster));
    let is_digits = cells.all(|cell| matches!(cell, Token::Number(_)) || is_mark(cell))
        && rows.iter().any(|row| row.contains(|c: char| c.is_ascii_digit()));
    if is_digits { Reading::Lists } else { Reading::Characters }
}

/// Whether the tabs in `lines` stand between cells. The same tabs before or after every row are
/// only margins.
pub(in crate::text) fn tabs_separate_cells(lines: &[&str], options: &MapOptions) -> bool {
    let rows: Vec<&str> =
        lines.iter().copied().filter(|it| is_non_blank(it) && it.contains('\t')).collect();
    if let Some(layout) = options.layout {
        return layout == Layout::Table && rows.iter().any(|row| !row.contains([',', ';']));
    }
    let only_margins = all_same(rows.iter().map(|row| margins(row)))
        && !rows.iter().any(|row| row.trim().contains('\t'));
    let is_of_cells =
        |row: &&&str| row.split('\t').all(|it| it.trim().len() < 2 || is_cell(it.trim()));
    !only_margins && 2 * rows.iter().filter(is_of_cells).count() > rows.len()
}

fn is_cell(field: &str) -> bool {
    is_one_character(field) || is_number(field)
}

/// The bytes of white space before and after `row`.
fn margins(row: &str) -> [usize; 2] {
    [row.len() - row.trim_start().len(), row.len() - row.trim_end().len()]
}

/// Whether every second character of each row is `gap`. A bar may start each row too.
fn alternates(rows: &[&str], gap: char) -> bool {
    let is_framed = gap == '|' && rows.iter().all(|row| row.starts_with(gap));
    let rows = || rows.iter().map(|row| &row.trim_end()[usize::from(is_framed)..]);
    rows().all(|row| clusters(row).skip(1).step_by(2).all(|between| between.chars().eq([gap])))
        && rows().any(|row| clusters(row).nth(2).is_some())
}

/// Whether every row has cells between padded bars, as in `S | . | #`.
fn has_padded_bars(rows: &[&str]) -> bool {
    let is_cell = |field: &&str| Token::of_field(field).is_some();
    rows.iter().all(|row| row.contains(" | ") && Separation::Bars.split(row).iter().all(is_cell))
}

/// Whether the cells are separated by uneven runs of spaces, as in `S . .` above `#  # #`. The
/// floor is drawn with `.` there, so the spaces are not floor.
fn is_loosely_spaced(rows: &[&str]) -> bool {
    let words = || rows.iter().flat_map(|row| row.split_whitespace());
    rows.iter().all(|row| row.trim().contains(' '))
        && words().all(|word| clusters(word).nth(2).is_none())
        && words().any(|word| word == ".")
        && 4 * words().filter(|word| !is_one_character(word)).count() < words().count()
}

/// Whether the rows are a table with this `separator`. One with a few bad fields still counts, so
/// that those fields are reported, and it is not read as a drawing.
fn is_table(rows: &[&str], separator: char) -> bool {
    if !rows.iter().all(|row| row.contains(separator)) {
        return false;
    }
    let table: Vec<Vec<&str>> = rows.iter().map(|row| fields(row, separator)).collect();
    let is_mostly_cells =
        |row: &&Vec<&str>| 2 * row.iter().filter(|it| is_cell(it)).count() > row.len();
    let filled = || table.iter().flatten().filter(|field| !field.is_empty());
    filled().next().is_some() && filled().all(|field| is_cell(field))
        || rows.len() > 1
            && all_same(table.iter().map(Vec::len))
            && 2 * table.iter().filter(is_mostly_cells).count() > rows.len()
}

/// Whether the rows are numbers between spaces, such as `12 -1 3`, which would be nonsense if read
/// by characters. A maze drawn with spaces and a single digit, such as `11 1`, does not count.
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

/// Whether a table's empty fields are cells. They are, unless the table draws its floor and has
/// them only at the ends of rows, as in `#,.,` above `.,#,`.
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

/// Whether spaces are cells. They are if the legend names a space, if one stands within a row, if
/// differing margins make the rows equally long (` #.` above `#. `), or if nothing else could be
/// floor.
fn spaces_are_floor(lines: &[&str], separation: Separation, legend: &Legend) -> bool {
    let rows =
        || lines.iter().filter(|line| is_non_blank(line)).map(|row| row.trim_start_matches('\t'));
    let length = |text: &str| clusters(text).count();
    let listed = legend.entries.set(Reading::Lists);
    let has_inner_space = |row: &str| match separation {
        Separation::Packed => row.trim().contains(char::is_whitespace),
        _ => separation.split(row.trim()).iter().any(|cell| !is_non_blank(cell)),
    };
    let squares_off = || {
        let width = rows().next().map(length);
        // Blanks above or below the rows are no evidence, since an editor may have left them.
        let mut inner = lines.iter().skip_while(|line| !is_non_blank(line)).collect::<Vec<_>>();
        while inner.pop_if(|line| !is_non_blank(line)).is_some() {}
        let has_a_blank_row =
            inner.iter().any(|line| !is_non_blank(line) && Some(length(line)) == width);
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

#[cfg(test)]
mod tests {
    use crate::text::sniff::tests::assert_read_as;

    #[test]
    fn each_separation_is_told_from_the_smallest_file_that_has_it() {
        assert_read_as(&[
            ("# .\n. #", "#./.#"),
            ("#|.\n.|#", "#./.#"),
            ("# | .\n. | #", "#./.#"),
            ("# .  .\n. #  .", "#../.#."),
            ("#  0\n0  0\n00 0", "#./../.."),
            ("#,.,\n.,#,", "#./.#"),
            ("#,,\n,#,", "#../.#."),
            ("#\t\t\n\t\t\n\t#\t", "#../.../.#."),
            ("\t#\t\n\t.\t", "#/."),
        ]);
    }

    #[test]
    fn blanks_are_floor_unless_something_else_is() {
        assert_read_as(&[(" #.\n .#", "#./.#"), (" #.\n#. ", ".#./#.."), (" #\n #", ".#/.#")]);
    }
}
