//! Column names in a list of points, which are obeyed in any order, case and spelling.

use gridreach_core::Cell;
use gridreach_parse::{ErrorKind, ReadError, Result, quoted};

use super::words;
use crate::Point;
use crate::split::{FIELD_SEPARATORS, fields};

/// How two columns give a point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axes {
    /// Row and column, from one.
    RowCol,
    /// X and y, from zero.
    Pixels,
    Metres,
}

/// The spellings of each pair of axes, in the order in which they make a point.
const AXES: [(Axes, [&[&str]; 2]); 3] = [
    (Axes::RowCol, [&["row", "r"], &["column", "col", "c"]]),
    (Axes::Pixels, [&["x"], &["y"]]),
    (Axes::Metres, [&["xm", "xmetres", "xmeters"], &["ym", "ymetres", "ymeters"]]),
];
/// The words for the ends of a pair. Of two columns, the start's comes earlier in this list.
const ENDS: [&[&str]; 5] = [
    &["start", "from", "source", "src", "begin", "origin", "s", "a"],
    &["0"],
    &[""],
    &["1"],
    &[
        "2",
        "to",
        "end",
        "goal",
        "target",
        "destination",
        "dest",
        "dst",
        "finish",
        "t",
        "g",
        "e",
        "b",
    ],
];
const NAMES: [&str; 5] = ["name", "label", "waypoint", "title", "id"];

/// Which columns hold what.
pub(super) struct Columns {
    separator: Option<char>,
    count: usize,
    pub axes: Axes,
    /// The two columns of each point.
    points: Vec<[usize; 2]>,
    name: Option<usize>,
}

/// One line of a list.
pub(super) struct Record {
    pub points: Vec<Point>,
    pub name: Option<String>,
}

impl Columns {
    /// The columns of a list with `points` points a line; none, if `line` names no axis.
    pub(super) fn of(line: &str, points: usize) -> Result<Option<Self>> {
        let separator = FIELD_SEPARATORS.into_iter().find(|&separator| line.contains(separator));
        let line = line.trim_start_matches('#');
        let names =
            separator.map_or_else(|| words(line).collect(), |separator| fields(line, separator));
        let bare: Vec<String> = names
            .iter()
            .map(|name| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), ""))
            .collect();
        let columns = |spellings: &[&str]| {
            let mut found: Vec<_> = bare
                .iter()
                .enumerate()
                .filter_map(|(column, name)| Some((end_of(name, spellings)?, column)))
                .collect();
            found.sort_unstable();
            found
        };
        let named = AXES.map(|(axes, spellings)| (axes, spellings.map(columns)));
        let mut used =
            named.iter().filter(|(_, columns)| columns.iter().any(|found| !found.is_empty()));
        let mentions = names
            .iter()
            .filter(|name| mentions_an_axis(name))
            .count()
            .max(used.clone().flat_map(|(_, columns)| columns).map(Vec::len).sum());
        if mentions < if separator.is_some() { 1 } else { 2 } || line.contains('=') {
            return Ok(None);
        }
        match (used.next(), used.next()) {
            (Some(&(axes, [ref firsts, ref seconds])), None)
                if firsts.len() == points
                    && firsts.iter().map(|(end, _)| end).eq(seconds.iter().map(|(end, _)| end))
                    && (points == 1
                        || firsts[0].0 != firsts[1].0
                        || bare[firsts[0].1] == bare[firsts[1].1]) =>
            {
                let points = firsts
                    .iter()
                    .zip(seconds)
                    .map(|(&(_, first), &(_, second))| [first, second])
                    .collect();
                let name =
                    NAMES.iter().find_map(|word| bare.iter().position(|name| name.ends_with(word)));
                Ok(Some(Self { separator, count: names.len(), axes, points, name }))
            }
            _ => {
                let expected = if points == 1 {
                    "`name,row,col`, `name,x,y` or `name,x_m,y_m`"
                } else {
                    "names such as `from_row,from_col,to_row,to_col` or `x1,y1,x2,y2`"
                };
                Err(ReadError::new(ErrorKind::Unexpected, "the column names fit only in part")
                    .with_found_expected(quoted(line), expected))
            }
        }
    }

    pub(super) fn read(&self, line: &str) -> Result<Record> {
        let split = self
            .separator
            .map(|separator| fields(line, separator))
            .filter(|fields| fields.len() == self.count && !line.starts_with('('));
        let fields = split.unwrap_or_else(|| words(line).collect());
        let refuse = |cause, found, expected: &str| {
            ReadError::new(ErrorKind::Unexpected, cause)
                .with_found_expected(quoted(found), expected)
        };
        if fields.len() != self.count {
            return Err(refuse(
                "the line does not fit the column names",
                line,
                &format!("{} fields", self.count),
            ));
        }
        let whole = |field| {
            let (least, expected) = if self.axes == Axes::RowCol {
                (1, "a whole number from 1")
            } else {
                (0, "a whole number from 0; metres go under x_m and y_m")
            };
            let number = crate::token::whole_number(field)
                .and_then(|number| u32::try_from(number.checked_sub(least)?).ok());
            number
                .map(|number| number as usize)
                .ok_or_else(|| refuse("this does not fit its column", field, expected))
        };
        let metres = |field: &str| {
            let number = field
                .trim_end_matches('m')
                .trim_end()
                .replace(',', ".")
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite());
            number.ok_or_else(|| {
                ReadError::new(ErrorKind::Unexpected, "this does not fit its column")
                    .with_found_expected(quoted(field), "a number of metres")
            })
        };
        let point = |columns: &[usize; 2]| {
            let [first, second] = columns.map(|column| fields[column]);
            Ok(match self.axes {
                Axes::RowCol => Point::Cell(Cell::new(whole(first)?, whole(second)?)),
                Axes::Pixels => Point::Cell(Cell::new(whole(second)?, whole(first)?)),
                Axes::Metres => Point::World { x: metres(first)?, y: metres(second)? },
            })
        };
        let name = self
            .name
            .map(|column| fields[column].replace("\"\"", "\""))
            .filter(|name| !name.is_empty());
        Ok(Record { points: self.points.iter().map(point).collect::<Result<_>>()?, name })
    }
}

/// The place in [`ENDS`] of the end that `name` gives, as in `startx`, `x1` or `x1m`, if it is one of `spellings` of an axis.
fn end_of(name: &str, spellings: &[&str]) -> Option<usize> {
    ENDS.iter().position(|words| {
        words.iter().any(|word| {
            let inside = name
                .get(1..)
                .and_then(|rest| rest.strip_prefix(word))
                .map(|unit| format!("{}{unit}", &name[..1]));
            [name.strip_prefix(word), name.strip_suffix(word), inside.as_deref()]
                .into_iter()
                .flatten()
                .any(|axis| spellings.contains(&axis))
        })
    })
}

fn mentions_an_axis(name: &str) -> bool {
    let is_axis = |word: &str| {
        ["x", "y", "xy", "yx", "row", "col", "column", "rc"].contains(&word.to_lowercase().as_str())
    };
    let geographic =
        ["east", "north", "easting", "northing", "lat", "lon", "latitude", "longitude"];
    name.split(|c: char| !c.is_alphabetic()).any(is_axis)
        || geographic.iter().any(|word| name.eq_ignore_ascii_case(word))
        || name.ends_with(['X', 'Y']) && name.starts_with(char::is_lowercase)
}
