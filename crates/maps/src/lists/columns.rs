//! Column names in a list of points, which are obeyed in any order and case.

use gridreach_core::Cell;
use gridreach_parse::{ErrorKind, ReadError, Result, quoted};

use super::words;
use crate::read::split::{FIELD_SEPARATORS, fields};
use crate::select::token::whole_number;
use crate::{Point, Waypoint};

/// How two columns give a point.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Axes {
    RowCol,
    Xy,
    Metres,
}

/// The column names for each pair of axes, in lower case and without punctuation. `_` stands for a
/// word of `ENDS`, so `_row` covers `row`, `from_row` and `Start Row`.
const AXES: [(Axes, [&str; 2]); 3] = [
    (Axes::RowCol, ["_row row_ _r r_", "_col col_ _column column_ _c c_"]),
    (Axes::Xy, ["_x x_", "_y y_"]),
    (Axes::Metres, ["_xm x_m xm_ _xmetres _xmeters", "_ym y_m ym_ _ymetres _ymeters"]),
];
/// The words that say which end of a pair a column belongs to. Of two points, the one whose word
/// comes earlier here is the start. So `x1` is the goal beside `x0`, and the start beside `x2`.
const ENDS: [&str; 5] = [
    "start from source src begin origin s a",
    "0",
    "",
    "1",
    "2 to end goal target destination dest dst finish t g e b",
];
/// The words that mark the column with a point's name, in order of preference.
const NAMES: [&str; 5] = ["name", "label", "waypoint", "title", "id"];
/// Axes that no map has. A line such as `lat,lon` is still a header, and must be refused, not
/// skipped as a title.
const FOREIGN: [&str; 8] =
    ["east", "north", "easting", "northing", "lat", "lon", "latitude", "longitude"];

/// Which columns hold what.
pub(super) struct Columns {
    separator: Option<char>,
    count: usize,
    axes: Axes,
    /// The two columns of each point.
    points: Vec<[usize; 2]>,
    name: Option<usize>,
}

impl Columns {
    /// Parses `line` as the header of a list with `points` points a line. `stated` is the separator
    /// that the file states. `None` if the line is no header.
    pub(super) fn of(line: &str, stated: Option<char>, points: usize) -> Result<Option<Self>> {
        let separator =
            stated.or(FIELD_SEPARATORS.into_iter().find(|&separator| line.contains(separator)));
        let line = line.trim_start_matches('#');
        let given =
            separator.map_or_else(|| words(line).collect(), |separator| fields(line, separator));
        let names: Vec<String> = given
            .iter()
            .map(|name| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), ""))
            .collect();

        let found = AXES
            .map(|(axes, aliases)| (axes, aliases.map(|aliases| columns_named(&names, aliases))));
        let known: usize = found.iter().flat_map(|(_, columns)| columns).map(Vec::len).sum();
        let mentions = known.max(given.iter().filter(|name| mentions_an_axis(name)).count());
        if mentions < if separator.is_some() { 1 } else { 2 } || line.contains('=') {
            return Ok(None);
        }
        for (axes, [firsts, seconds]) in found {
            let are_paired =
                firsts.iter().map(|found| found.end).eq(seconds.iter().map(|found| found.end));
            let are_ordered = firsts.windows(2).all(|two| {
                two[0].end != two[1].end || names[two[0].column] == names[two[1].column]
            });
            if firsts.len() == points && known == 2 * points && are_paired && are_ordered {
                let points = firsts
                    .iter()
                    .zip(seconds)
                    .map(|(first, second)| [first.column, second.column])
                    .collect();
                let name = NAMES
                    .iter()
                    .find_map(|word| given.iter().position(|name| is_called(name, word)));
                return Ok(Some(Self { separator, count: names.len(), axes, points, name }));
            }
        }
        let expected = match points {
            1 => "`name,row,col`, `name,x,y` or `name,x_m,y_m`",
            _ => "names such as `from_row,from_col,to_row,to_col` or `x1,y1,x2,y2`",
        };
        Err(unexpected("the column names fit only in part", line, expected))
    }

    /// The points on `line`, each with the line's name.
    pub(super) fn read(&self, line: &str) -> Result<Vec<Waypoint>> {
        let split = self.separator.map(|separator| fields(line, separator));
        // `(1, 2) (3, 4)` has its own brackets and separators.
        let is_bracketed =
            line.starts_with('(') && words(line).all(|word| word.parse::<f64>().is_ok());
        let fields = match split {
            Some(fields) if fields.len() == self.count && !is_bracketed => fields,
            _ => words(line).collect(),
        };
        if fields.len() != self.count {
            return Err(unexpected(
                "the line does not fit the column names",
                line,
                &format!("{} fields", self.count),
            ));
        }
        let name = self
            .name
            .map(|column| fields[column].replace("\"\"", "\""))
            .filter(|name| !name.is_empty());
        let waypoint = |&[first, second]: &[usize; 2]| {
            let point = self.axes.point(fields[first], fields[second])?;
            Ok(Waypoint {
                name: name.clone(),
                has_bare_axes: self.axes == Axes::Xy,
                ..point.into()
            })
        };
        self.points.iter().map(waypoint).collect()
    }
}

impl Axes {
    fn point(self, first: &str, second: &str) -> Result<Point> {
        let misfit = |field, expected| unexpected("this does not fit its column", field, expected);
        let from_one = |field| {
            let number =
                whole_number(field).and_then(|number| u32::try_from(number).ok()?.checked_sub(1));
            number
                .map(|number| number as usize)
                .ok_or_else(|| misfit(field, "a whole number from 1"))
        };
        let whole = |field| {
            whole_number(field)
                .ok_or_else(|| misfit(field, "a whole number; metres go under x_m and y_m"))
        };
        let metres = |field| {
            let number =
                str::trim_end_matches(field, 'm').trim_end().replace(',', ".").parse::<f64>();
            number
                .ok()
                .filter(|number| number.is_finite())
                .ok_or_else(|| misfit(field, "a number of metres"))
        };
        Ok(match self {
            Self::RowCol => Point::Cell(Cell::new(from_one(first)?, from_one(second)?)),
            Self::Xy => Point::Xy { x: whole(first)?, y: whole(second)? },
            Self::Metres => Point::World { x: metres(first)?, y: metres(second)? },
        })
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Named {
    /// The index in [`ENDS`] of the word in the column's name.
    end: usize,
    column: usize,
}

/// The columns whose names are among `aliases`, with a start's before a goal's.
fn columns_named(names: &[String], aliases: &str) -> Vec<Named> {
    let mut found = Vec::new();
    for (column, name) in names.iter().enumerate() {
        let fits = |word| aliases.split(' ').any(|alias| alias.replace('_', word) == *name);
        found.extend(
            ENDS.iter()
                .position(|words| words.split(' ').any(fits))
                .map(|end| Named { end, column }),
        );
    }
    found.sort_unstable();
    found
}

/// Whether `word` is the last word of a column's `name`: `id` is that of `Room ID`, but not of
/// `valid`.
fn is_called(name: &str, word: &str) -> bool {
    let last = name.split(|c: char| !c.is_alphabetic()).rfind(|part| !part.is_empty());
    last.is_some_and(|last| last.eq_ignore_ascii_case(word))
}

fn mentions_an_axis(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_axis = |word| ["x", "y", "xy", "yx", "row", "col", "column", "rc"].contains(&word);
    FOREIGN.contains(&name.as_str())
        || name.split(|c: char| !c.is_alphabetic()).any(is_axis)
        || name.starts_with("pos")
}

fn unexpected(cause: &str, found: &str, expected: &str) -> ReadError {
    ReadError::new(ErrorKind::Unexpected, cause).with_found_expected(quoted(found), expected)
}
