//! Checks that the readers of maps and of lists of points behave consistently on any bytes.

use gridreach_check::compare::settings;
use gridreach_maps::{Map, MapOptions, Pair, Point, Waypoint};
use gridreach_parse::printable;

use crate::OrFail;
use crate::chunked::read_every_way;

/// Asserts that `bytes` give the same map, or the same printable error, however they are split
/// into reads. Returns the map, if there is one.
pub fn check_map(bytes: &[u8], options: &MapOptions) -> Option<Map> {
    let read = read_every_way(bytes, settings(), |input| Map::read(input, options));
    read.map_err(|mut difference| {
        difference.notes.push(format!("on {:.600}", bytes.escape_ascii().to_string()));
        difference
    })
    .or_fail()
}

/// Asserts that `bytes` give the same list of points, or the same printable error, however they
/// are split into reads. Each point of a pair must also parse back from its own text, unless that
/// is escaped or too large.
pub fn check_pairs(bytes: &[u8]) {
    read_every_way(bytes, settings(), |input| Waypoint::read_all(input)).or_fail();
    let pairs = read_every_way(bytes, settings(), |input| Pair::read_all(input)).or_fail();
    for point in pairs.iter().flatten().flat_map(|pair| [pair.from.point(), pair.to.point()]) {
        let written = point.to_string();
        match *point {
            // A character that could steer a terminal is written as an escape.
            Point::Symbol(symbol) if printable(&symbol.to_string()).chars().count() > 1 => {
                assert!(written.starts_with('\\'), "{written}")
            }
            // A scenario file may give coordinates too large for a point's text, which must then be
            // refused.
            Point::Cell(cell) if cell.row.max(cell.col) >= u32::MAX as usize => {
                assert!(written.parse::<Point>().is_err(), "{written}")
            }
            Point::Cluster(ref text) | Point::Object(ref text) | Point::Term(ref text)
                if printable(text) != *text =>
            {
                assert!(written.contains('\\'), "{written}")
            }
            _ => assert_eq!(written.parse().as_ref(), Ok(point)),
        }
    }
}
