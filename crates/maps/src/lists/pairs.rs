//! Lists with two points a line, and Moving AI scenarios.

use std::io::Read;

use gridreach_core::{Cell, Size};
use gridreach_parse::{ErrorKind, Parsed, ReadError, quoted};

use super::{Entry, read_list, words};
use crate::read::refusal::unsupported;
use crate::{Point, PointError, Waypoint};

/// Two points from one line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pair {
    /// Where a walk starts.
    pub from: Waypoint,
    /// Where it should end.
    pub to: Waypoint,
    /// The line of the file, counted from one.
    pub line: u64,
    /// The size of map that a scenario is for.
    pub map_size: Option<Size>,
}

impl Pair {
    /// Reads a Moving AI scenario, or two [`Point`]s a line: at least one pair. Column names such
    /// as `from_row` or `x1` are obeyed. Linear time.
    ///
    /// # Errors
    /// If `input` fails or is empty, and at the first line that is neither a title nor a pair.
    pub fn read_all(input: impl Read) -> Result<Parsed<Vec<Self>>, ReadError> {
        let (mut is_scenario, mut has_a_pair) = (false, false);
        read_list(input, 2, |Entry { text, line, columns, .. }| {
            if let Some(version) =
                text.strip_prefix("version").filter(|_| !has_a_pair && !is_scenario)
            {
                is_scenario = true;
                return match version.trim() {
                    "1" | "1.0" => Ok(None),
                    other => Err(unsupported("unknown scenario version")
                        .with_found_expected(quoted(other), "1 or 1.0")),
                };
            }
            let pair = match columns {
                _ if is_scenario => scenario(text, line)?,
                Some(columns) if words(text).any(|word| word.parse::<f64>().is_ok()) => {
                    let mut ends = columns.read(text)?;
                    Self::new(ends.remove(0), ends.remove(0), line)
                }
                _ => two_points(text, line)?,
            };
            has_a_pair = true;
            Ok(Some(pair))
        })
    }

    fn new(from: impl Into<Waypoint>, to: impl Into<Waypoint>, line: u64) -> Self {
        let unnamed = |end: Waypoint| Waypoint { name: None, line: Some(line), ..end };
        Self { from: unnamed(from.into()), to: unnamed(to.into()), line, map_size: None }
    }
}

/// Parses a line of a Moving AI scenario: bucket, map name, width, height, the x and y of each end,
/// and a length.
fn scenario(text: &str, line: u64) -> Result<Pair, ReadError> {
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
    let point = |x, y| Ok::<_, ReadError>(Point::Cell(Cell::new(number(y)?, number(x)?)));
    let map_size = Some(Size::new(number(height)?, number(width)?)?);
    Ok(Pair { map_size, ..Pair::new(point(x0, y0)?, point(x1, y1)?, line) })
}

fn two_points(text: &str, line: u64) -> Result<Pair, ReadError> {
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
        [Err(error), _] | [_, Err(error)] => {
            // A line with a character that could be a point is a damaged pair, and no title.
            let has_a_symbol = words(text.trim_start_matches('#')).any(|word| symbol(word).is_ok());
            let kind = if has_a_symbol { ErrorKind::Ambiguous } else { ErrorKind::Unexpected };
            Err(ReadError::new(kind, error)
                .with_found_expected(quoted(text), "two points, as in `3,7 5,9`"))
        }
    }
}

/// Parses a point of one word, such as `G` or `value=12`. A lone digit is refused, since it could
/// be half of `3,7`.
fn symbol(word: &str) -> Result<Point, PointError> {
    word.parse()
        .ok()
        .filter(|point| !matches!(point, Point::Symbol('0'..='9')))
        .ok_or(PointError::Syntax)
}
