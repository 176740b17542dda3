//! Reads lists with one point or one pair on each line. Titles and column names may come first.

mod columns;
mod pairs;
mod targets;

use std::io::Read;

use gridreach_parse::source::{Next, Source};
use gridreach_parse::text::Title;
use gridreach_parse::{ErrorKind, Parsed, ReadError, Result};

use crate::read::split::{FIELD_SEPARATORS, stated_separator};
use columns::Columns;
pub use pairs::Pair;

const MAX_ITEMS: usize = 1 << 21;
const MAX_LINE: usize = 4096;
const MAX_BLANK_LINES: usize = 1 << 20;

/// A line that is not blank.
struct Entry<'l> {
    text: &'l str,
    /// Counted from one.
    line: u64,
    /// The separator that a first line such as `sep=;` states.
    separator: Option<char>,
    columns: Option<&'l Columns>,
}

/// Reads a list with `points` points a line, and collects what `parse` returns for each entry.
/// Titles, column names and blank lines give no item. Nor does a line for which `parse` returns
/// `None`, such as the `version 1` of a scenario.
fn read_list<T>(
    input: impl Read,
    points: usize,
    parse: impl FnMut(Entry) -> Result<Option<T>>,
) -> Result<Parsed<Vec<T>>> {
    let mut source = Source::decoding(input);
    let items = read_lines(&mut source, points, parse);
    source.finish(items)
}

fn read_lines<T>(
    source: &mut Source,
    points: usize,
    mut parse: impl FnMut(Entry) -> Result<Option<T>>,
) -> Result<Vec<T>> {
    let separator = stated_separator(source)?;
    let (mut items, mut columns, mut skipped) = (Vec::new(), None, 0);
    while source.peek() != Next::End {
        let mark = source.mark();
        let line = String::from_utf8_lossy(source.line_ahead(MAX_LINE)).into_owned();
        let limits = [
            (line.len(), MAX_LINE - 1, "bytes in a line"),
            (skipped, MAX_BLANK_LINES, "blank lines"),
            (items.len() + usize::from(!line.is_empty()), MAX_ITEMS, "entries"),
        ];
        if let Some((_, limit, unit)) = limits.iter().find(|(count, limit, _)| count > limit) {
            let cause =
                format!("this is too long for a list of points, whose limit is {limit} {unit}");
            return Err(source.locate(mark, ReadError::new(ErrorKind::TooLarge, cause)));
        }
        let may_be_a_heading = items.is_empty()
            && columns.is_none()
            && skipped < Title::MAX_LINES
            && !has_a_number_field(&line);
        skipped += 1;
        if may_be_a_heading
            && let Some(names) =
                Columns::of(&line, separator, points).map_err(|error| source.locate(mark, error))?
        {
            columns = Some(names);
        } else if words(&line).next().is_some() {
            match parse(Entry {
                text: line.trim_matches(' '),
                line: mark.place.line,
                separator,
                columns: columns.as_ref(),
            }) {
                Ok(item) => {
                    items.extend(item);
                    skipped = 0;
                }
                Err(error)
                    if may_be_a_heading
                        && error.kind() == ErrorKind::Unexpected
                        && looks_like_a_title(&line) =>
                {
                    Title::new(&line).skip(source)
                }
                Err(error) => return Err(source.locate(mark, error)),
            }
        }
        source.skip_while(|next| !next.ends_line())?;
        source.take();
    }
    if items.is_empty() {
        return Err(source.refuse(ErrorKind::Empty, "the list is empty", "points"));
    }
    Ok(items)
}

/// Whether a field after the first starts with a number, as in `dock,3,7`. Such a line is data, and
/// is never taken for a title or a header.
fn has_a_number_field(line: &str) -> bool {
    let is_number = |field: &str| {
        field.trim_start_matches([' ', '"', '-', '+']).starts_with(|c: char| c.is_ascii_digit())
    };
    line.split(FIELD_SEPARATORS).skip(1).any(is_number)
}

/// Whether `line` reads as a title, and not as a point with a typo in it, such as `dock 3 l`, `x=1`
/// or `dock:3`. To skip such a point would leave it unchecked.
fn looks_like_a_title(line: &str) -> bool {
    // A lone letter may be a mistyped digit.
    let could_be_a_number = |word: &&str| {
        word.contains(|c: char| c.is_ascii_digit())
            || matches!(word.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z'])
    };
    let is_named_point = line
        .split_once(':')
        .is_some_and(|(_, rest)| rest.starts_with(|c: char| !c.is_whitespace()));
    line.contains(char::is_alphabetic)
        && words(line).filter(could_be_a_number).count() < 2
        && !is_named_point
        && !line.contains('=')
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '"');
    text.split(is_gap).filter(|word| !word.is_empty())
}
