//! Lists of points: a Moving AI scenario, two points a line, or one named point a line.

mod columns;

use std::io::Read;

use gridreach_core::{Cell, Size};
use gridreach_parse::source::{Next, Source};
use gridreach_parse::text::Title;
use gridreach_parse::{ErrorKind, Parsed, ReadError, Result, quoted};

use super::{Point, PointError, Waypoint, unsupported};
use crate::split::{FIELD_SEPARATORS, fields};
use columns::{Axes, Columns};

const MAX_LINE: usize = 4096;
const MAX_BLANK_LINES: usize = 1 << 20;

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
    pub(super) has_bare_axes: bool,
}

impl Pair {
    /// Reads a Moving AI scenario, or two [`Point`]s a line: at least one pair. Column names such
    /// as `from_row` or `x1` are obeyed. Linear time.
    ///
    /// # Errors
    /// If `input` fails or is empty, and at the first line that is neither a title nor a pair.
    pub fn read_all(input: impl Read) -> std::result::Result<Parsed<Vec<Self>>, ReadError> {
        let (mut is_scenario, mut is_first) = (false, true);
        read_list(input, 2, |text, line, columns| {
            let version = text.strip_prefix("version").map(str::trim).filter(|_| is_first);
            is_first = false;
            match (version, columns) {
                (Some("1" | "1.0"), _) => {
                    is_scenario = true;
                    Ok(None)
                }
                (Some(other), _) => Err(unsupported("unknown scenario version")
                    .with_found_expected(quoted(other), "1 or 1.0")),
                _ if is_scenario => scenario(text, line).map(Some),
                (None, Some(columns)) if words(text).any(|word| word.parse::<f64>().is_ok()) => {
                    let points = columns.read(text)?.points;
                    Ok(Some(Self {
                        has_bare_axes: columns.axes == Axes::Pixels,
                        ..Self::new(points[0], points[1], line)
                    }))
                }
                (None, _) => two_points(text, line).map(Some),
            }
        })
    }

    const fn new(from: Point, to: Point, line: u64) -> Self {
        Self { from, to, line, map_size: None, has_bare_axes: false }
    }
}

impl Waypoint {
    /// Reads a point from each line: at least one. A line is a waypoint, a name and a point, or
    /// fields under column names such as `name,x_m,y_m`. Linear time.
    ///
    /// # Errors
    /// If `input` fails or is empty, and at the first line that is neither a title nor a point.
    pub fn read_all(input: impl Read) -> std::result::Result<Parsed<Vec<Self>>, ReadError> {
        read_list(input, 1, |text, line, columns| {
            let waypoint = match columns {
                Some(columns) => {
                    let record = columns.read(text)?;
                    Self {
                        name: record.name,
                        has_bare_axes: columns.axes == Axes::Pixels,
                        ..record.points[0].into()
                    }
                }
                None => named_point(text).map_err(|error| {
                    ReadError::new(ErrorKind::Unexpected, error)
                        .with_found_expected(quoted(text), "a name and a point, as in `dock,3,7`")
                })?,
            };
            Ok(Some(Self { line: Some(line), ..waypoint }))
        })
    }
}

/// What `parse` makes of each line below any titles and column names, given its number.
fn read_list<T>(
    input: impl Read,
    points: usize,
    mut parse: impl FnMut(&str, u64, Option<&Columns>) -> Result<Option<T>>,
) -> Result<Parsed<Vec<T>>> {
    let mut source = Source::decoding(input);
    let (mut items, mut columns, mut titles) = (Vec::new(), None, 0);
    let mut read = |source: &mut Source| {
        loop {
            // A line may start with an empty field, so only those without any word are skipped whole.
            let mut skipped = 0;
            while skipped < MAX_BLANK_LINES
                && source.peek() != Next::End
                && words(&String::from_utf8_lossy(source.line_ahead(MAX_LINE))).next().is_none()
            {
                source.skip_while(|next| !next.ends_line())?;
                source.take();
                skipped += 1;
            }
            if source.peek() == Next::End {
                return Ok(());
            }
            let mark = source.mark();
            let line = String::from_utf8_lossy(source.line_ahead(MAX_LINE)).into_owned();
            let is_above = items.is_empty()
                && columns.is_none()
                && titles < Title::MAX_LINES
                && !has_numbers(&line);
            let outcome = if line.len() >= MAX_LINE {
                Err(ReadError::new(
                    ErrorKind::TooLarge,
                    "the line is too long for a list of points",
                ))
            } else {
                match if is_above { Columns::of(&line, points) } else { Ok(None) } {
                    Ok(None) => match title(&line).filter(|_| is_above) {
                        Some(title) => {
                            titles += 1;
                            title.skip(source);
                            Ok(())
                        }
                        None => parse(line.trim_matches(' '), mark.place.line, columns.as_ref())
                            .map(|item| items.extend(item)),
                    },
                    found => found.map(|found| columns = found),
                }
            };
            source.skip_while(|next| !next.ends_line() && line.len() < MAX_LINE)?;
            outcome.map_err(|error| source.locate(mark, error))?;
        }
    };
    let result = read(&mut source).and_then(|()| {
        if items.is_empty() {
            Err(source.refuse(ErrorKind::Empty, "the list is empty", "points"))
        } else {
            Ok(items)
        }
    });
    source.finish(result)
}

fn has_numbers(line: &str) -> bool {
    words(line)
        .filter(|word| word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()))
        .count()
        > 1
}

/// A line such as "Doors" or "from,to", but none that could be points with a slip in them.
fn title(line: &str) -> Option<Title> {
    let in_doubt = line.starts_with("version")
        || line.contains('=')
        || line.parse::<Waypoint>().is_ok()
        || words(line.trim_start_matches('#')).any(|word| symbol(word).is_ok());
    Title::of(line, |_| false).filter(|_| !in_doubt)
}

fn named_point(text: &str) -> std::result::Result<Waypoint, PointError> {
    text.trim().parse().or_else(|error| {
        let separator = FIELD_SEPARATORS.into_iter().find(|&separator| text.contains(separator));
        match separator.map_or_else(|| words(text).collect(), |separator| fields(text, separator))[..] {
            [name, point] => format!("{name},{point}").parse().or_else(|_| Ok(point.parse::<Waypoint>()?.named(name))),
            [name, first, second] => Ok(format!("{first},{second}").parse::<Waypoint>()?.named(name)),
            _ => Err(error),
        }
    })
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
    Ok(Pair { map_size, ..Pair::new(point(x0, y0)?, point(x1, y1)?, line) })
}

fn two_points(text: &str, line: u64) -> Result<Pair> {
    let both = |first, second| format!("{first},{second}").parse::<Point>();
    // A point is two words, or one character or value.
    let points = match words(text).collect::<Vec<_>>()[..] {
        [a, b] => [symbol(a), symbol(b)],
        [a, b, c] if symbol(a).is_ok() => [symbol(a), both(b, c)],
        [a, b, c] => [both(a, b), symbol(c)],
        [a, b, c, d] => [both(a, b), both(c, d)],
        _ => [Err(PointError::Syntax), Err(PointError::Syntax)],
    };
    match points {
        [Ok(from), Ok(to)] => Ok(Pair::new(from, to, line)),
        [Err(error), _] | [_, Err(error)] => Err(ReadError::new(ErrorKind::Unexpected, error)
            .with_found_expected(quoted(text), "two points, as in `3,7 5,9`")),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '"');
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// A lone digit could be half a point, so it is no symbol.
fn symbol(word: &str) -> std::result::Result<Point, PointError> {
    word.parse()
        .ok()
        .filter(|point| !matches!(point, Point::Symbol('0'..='9')))
        .ok_or(PointError::Syntax)
}
