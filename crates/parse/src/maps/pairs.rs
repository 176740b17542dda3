//! Lists of pairs of points: a Moving AI scenario, or two points a line.

use std::io::Read;

use gridreach_core::{Cell, Size};

use super::{Point, PointError, unsupported};
use crate::error::{ErrorKind, ReadError, Result};
use crate::excerpt::printable;
use crate::source::{Next, Source};

const MAX_LINE: usize = 4096;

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

/// The pairs of a file, in order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pairs {
    /// At least one.
    pub list: Vec<Pair>,
}

impl Pairs {
    /// Reads a Moving AI scenario, or two [`Point`]s a line. Linear time.
    ///
    /// # Errors
    /// If `input` fails or is empty, and at the first line that is not a pair.
    pub fn read(input: impl Read) -> std::result::Result<Self, ReadError> {
        let mut source = Source::new(input);
        source.decode_text();
        let result = read(&mut source);
        source.finish(result).map(|parsed| Self { list: parsed.value })
    }
}

fn read(source: &mut Source) -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    let mut parse: fn(&str, u64) -> Result<Pair> = two_points;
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
            Some(other) if pairs.is_empty() => {
                Err(unsupported("unknown scenario version").contrasting(quoted(other), "1 or 1.0"))
            }
            _ => parse(&line, mark.place.line).map(|pair| pairs.push(pair)),
        };
        source.skip_while(|next| !next.ends_line() && line.len() < MAX_LINE)?;
        outcome.map_err(|error| source.blame(mark, error))?;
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
            .contrasting(quoted(text), expected)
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
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '"');
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    // A point is two words, or one character. A lone digit could be half a point, so it is no symbol.
    let symbol =
        |word: &str| word.parse().ok().filter(|c: &char| !c.is_ascii_digit()).map(Point::Symbol);
    let symbol = |word| symbol(word).ok_or(PointError::Syntax);
    let both = |first, second| format!("{first},{second}").parse::<Point>();
    let points = match words[..] {
        [a, b] => [symbol(a), symbol(b)],
        [a, b, c] if symbol(a).is_ok() => [symbol(a), both(b, c)],
        [a, b, c] => [both(a, b), symbol(c)],
        [a, b, c, d] => [both(a, b), both(c, d)],
        _ => [Err(PointError::Syntax), Err(PointError::Syntax)],
    };
    match points {
        [Ok(from), Ok(to)] => Ok(Pair { from, to, line, map_size: None }),
        [Err(error), _] | [_, Err(error)] => Err(ReadError::new(ErrorKind::Unexpected, error)
            .contrasting(quoted(text), "two points, as in `3,7 5,9`")),
    }
}

fn quoted(text: &str) -> String {
    format!("`{}`", printable(&text.trim().chars().take(60).collect::<String>()))
}
