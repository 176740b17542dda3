//! Lists with one named point a line.

use std::io::Read;

use gridreach_parse::{ErrorKind, Parsed, ReadError, quoted};

use super::{Entry, read_list, words};
use crate::read::split::{FIELD_SEPARATORS, fields};
use crate::{PointError, Waypoint};

impl Waypoint {
    /// Reads a point from each line: at least one. A line is a waypoint, a name and a point, or
    /// fields under column names such as `name,x_m,y_m`. Linear time.
    ///
    /// # Errors
    /// If `input` fails or is empty, and at the first line that is neither a title nor a point.
    pub fn read_all(input: impl Read) -> Result<Parsed<Vec<Self>>, ReadError> {
        read_list(input, 1, |entry| {
            let waypoint = match entry.columns {
                Some(columns) => columns.read(entry.text)?.remove(0),
                None => named_point(&entry).map_err(|error| {
                    let expected = "a name and a point, as in `dock,3,7`";
                    ReadError::new(ErrorKind::Unexpected, error)
                        .with_found_expected(quoted(entry.text), expected)
                })?,
            };
            Ok(Some(Self { line: Some(entry.line), ..waypoint }))
        })
    }
}

fn named_point(&Entry { text, separator, .. }: &Entry) -> Result<Waypoint, PointError> {
    let error = match text.trim().parse() {
        Ok(waypoint) => return Ok(waypoint),
        Err(error) => error,
    };
    let separator =
        separator.or(FIELD_SEPARATORS.into_iter().find(|&separator| text.contains(separator)));
    let joined = |first, second| format!("{first},{second}").parse::<Waypoint>();
    match separator.map_or_else(|| words(text).collect(), |separator| fields(text, separator))[..] {
        // A lone digit is half a point, or part of a title such as `Level 2`.
        [first, second] if second.parse::<u8>().is_ok() => joined(first, second),
        [first, second] => {
            joined(first, second).or_else(|_| Ok(second.parse::<Waypoint>()?.named(first)))
        }
        [name, first, second] if !second.is_empty() => {
            Ok(joined(first, second)?.named(&name.replace("\"\"", "\"")))
        }
        _ => Err(error),
    }
}
