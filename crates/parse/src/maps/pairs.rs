//! Lists of pairs of points: a Moving AI scenario, or two points a line.

use std::io::Read;

use gridreach_core::{Cell, Size};

use super::{Point, PointError, unsupported};
use crate::Parsed;
use crate::error::{ErrorKind, ReadError, Result};
use crate::excerpt::printable;
use crate::source::{Next, Source};
use crate::text::Title;

const MAX_LINE: usize = 4096;

/// Reads the pair in a text, given its line number.
type ParsePair = fn(&str, u64) -> Result<Pair>;

/// Two points from one line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pair {
    /// Where a walk starts.
    pub from: Point,
    /// Where it should end.
    pub to: Point,
    /// The line of the file, counted from one.
    pub line: u64,
    /// The size of map that a scenario is for.
    pub map_size: Option<Size>,
}

impl Pair {
    /// Reads a Moving AI scenario, or two [`Point`]s a line: at least one pair. Linear time.
    ///
    /// # Errors
    /// If `input` fails or is empty, and at the first line that is neither a title nor a pair.
    pub fn read_all(input: impl Read) -> std::result::Result<Parsed<Vec<Self>>, ReadError> {
        let mut source = Source::new(input);
        source.decode_text();
        let result = skip_titles(&mut source).and_then(|parse| read(&mut source, parse));
        source.finish(result)
    }
}

/// Skips lines such as "Doors" and "from,to", but none that could be a pair with a slip in it.
fn skip_titles(source: &mut Source) -> Result<ParsePair> {
    let mut parse: ParsePair = two_points;
    for _ in 0..Title::MAX_LINES {
        source.skip_blank()?;
        let line = String::from_utf8_lossy(source.line_ahead(MAX_LINE)).into_owned();
        let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        let in_doubt = line.starts_with("version")
            || line.contains('=')
            || words(&line).filter(is_number).count() > 1
            || words(line.trim_start_matches('#')).any(|word| symbol(word).is_ok());
        match Title::of(&line, |_| false) {
            Some(title) if !in_doubt => title.skip(source),
            _ => break,
        }
        if names_other_axes(&line) {
            parse = labelled_points;
        }
    }
    Ok(parse)
}

/// As in `x1,y1`, `startY startX` or `col,row`: column names that bare numbers would contradict.
fn names_other_axes(title: &str) -> bool {
    const AXES: [[&str; 2]; 4] = [["x", "y"], ["r", "c"], ["row", "col"], ["row", "column"]];
    let title = title.to_lowercase();
    let names: Vec<&str> = words(&title).collect();
    let first_axis = names.array_windows().find_map(|&[name, next]| {
        let renames = |&[axis, other]: &[&str; 2]| {
            let renamed = |at| [&name[..at], other, &name[at + axis.len()..]].concat();
            name.match_indices(axis).any(|(at, _)| renamed(at) == next)
        };
        AXES.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).find(renames)
    });
    first_axis.is_some_and(|[axis, _]| !axis.starts_with('r'))
}

fn read(source: &mut Source, mut parse: ParsePair) -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    while source.skip_blank()? != Next::End {
        let mark = source.mark();
        let line = String::from_utf8_lossy(source.line_ahead(MAX_LINE)).into_owned();
        let outcome = match line.strip_prefix("version").map(str::trim) {
            _ if line.len() >= MAX_LINE => {
                Err(ReadError::new(ErrorKind::TooLarge, "the line is too long for a pair"))
            }
            Some("1" | "1.0") if pairs.is_empty() => {
                parse = scenario;
                Ok(())
            }
            Some(other) if pairs.is_empty() => Err(unsupported("unknown scenario version")
                .with_found_expected(quoted(other), "1 or 1.0")),
            _ => parse(&line, mark.place.line).map(|pair| pairs.push(pair)),
        };
        source.skip_while(|next| !next.ends_line() && line.len() < MAX_LINE)?;
        outcome.map_err(|error| source.locate(mark, error))?;
    }
    if pairs.is_empty() {
        return Err(source.refuse(ErrorKind::Empty, "the list of pairs is empty", "two points"));
    }
    Ok(pairs)
}

/// Bucket, map name, width, height, then x and y of each end, and a length.
fn scenario(text: &str, line: u64) -> Result<Pair> {
    let fields: Vec<&str> = text.split_whitespace().collect();
    let malformed = || {
        let expected = "bucket, map, width, height, x, y, x, y and length";
        ReadError::new(ErrorKind::Unexpected, "this is not a line of a scenario")
            .with_found_expected(quoted(text), expected)
    };
    let [_, _, .., width, height, x0, y0, x1, y1, length] = fields[..] else {
        return Err(malformed());
    };
    length.parse::<f64>().map_err(|_| malformed())?;
    let number = |field: &str| field.parse::<usize>().map_err(|_| malformed());
    let point = |x, y| -> Result<Point> { Ok(Point::Cell(Cell::new(number(y)?, number(x)?))) };
    let map_size = Some(Size::new(number(height)?, number(width)?)?);
    Ok(Pair { from: point(x0, y0)?, to: point(x1, y1)?, line, map_size })
}

fn two_points(text: &str, line: u64) -> Result<Pair> {
    let both = |first, second| format!("{first},{second}").parse::<Point>();
    // A point is two words, or one character.
    let points = match words(text).collect::<Vec<_>>()[..] {
        [a, b] => [symbol(a), symbol(b)],
        [a, b, c] if symbol(a).is_ok() => [symbol(a), both(b, c)],
        [a, b, c] => [both(a, b), symbol(c)],
        [a, b, c, d] => [both(a, b), both(c, d)],
        _ => [Err(PointError::Syntax), Err(PointError::Syntax)],
    };
    match points {
        [Ok(from), Ok(to)] => Ok(Pair { from, to, line, map_size: None }),
        [Err(error), _] | [_, Err(error)] => Err(ReadError::new(ErrorKind::Unexpected, error)
            .with_found_expected(quoted(text), "two points, as in `3,7 5,9`")),
    }
}

/// Two points, each of which has to name its own convention.
fn labelled_points(text: &str, line: u64) -> Result<Pair> {
    if words(text).any(|word| word.parse::<usize>().is_ok()) {
        let cause = "bare numbers are a row and then a column, but the title names other axes";
        return Err(ReadError::new(ErrorKind::Unexpected, cause).with_found_expected(
            quoted(text),
            "points counted from zero, as in `x=6,y=2 x=8,y=4`",
        ));
    }
    two_points(text, line)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '"');
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// A lone digit could be half a point, so it is no symbol.
fn symbol(word: &str) -> std::result::Result<Point, PointError> {
    let symbol = word.parse().ok().filter(|c: &char| !c.is_ascii_digit());
    symbol.map(Point::Symbol).ok_or(PointError::Syntax)
}

fn quoted(text: &str) -> String {
    format!("`{}`", printable(&text.trim().chars().take(60).collect::<String>()))
}
