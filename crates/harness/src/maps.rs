//! The map readers, on any bytes.

use gridreach_check::settings;
use gridreach_core::Grid;
use gridreach_parse::{Map, MapOptions, Pair, Point, printable};

use crate::OrFail;
use crate::chunked::read_every_way;

/// Asserts that `bytes` give one map, or one displayable error, however they are read.
pub fn check_map(bytes: &[u8], options: &MapOptions) -> Option<Map> {
    let read = read_every_way(bytes, settings(), |input| Map::read(input, options));
    read.map_err(|mut difference| {
        difference.notes.push(format!("on {:.600}", bytes.escape_ascii().to_string()));
        difference
    })
    .or_fail()
}

/// Asserts that `bytes` give one list of pairs, or one displayable error, however they are read;
/// and that each point is read back as it is written.
pub fn check_pairs(bytes: &[u8]) {
    let pairs = read_every_way(bytes, settings(), |input| Pair::read_all(input)).or_fail();
    for point in pairs.iter().flatten().flat_map(|pair| [pair.from, pair.to]) {
        let written = point.to_string();
        match point {
            // An invisible character is written as an escape.
            Point::Symbol(symbol) if printable(&symbol.to_string()).chars().count() > 1 => {
                assert!(written.starts_with('\\'), "{written}")
            }
            // A scenario's numbers may be past any map, and past what a point holds.
            Point::Cell(cell) if cell.row.max(cell.col) >= u32::MAX as usize => {
                assert!(written.parse::<Point>().is_err(), "{written}")
            }
            _ => assert_eq!(written.parse(), Ok(point)),
        }
    }
}

/// `maze` in one of the forms that gridreach reads but does not write. Any `form` picks one.
pub fn written_forms(maze: &Grid, form: usize) -> Vec<u8> {
    let rows = |wall: &str, open: &str, gap: &str| -> String {
        let row = |row: &str| {
            row.chars().map(|c| if c == '#' { wall } else { open }).collect::<Vec<_>>().join(gap)
                + "\n"
        };
        maze.to_string().lines().map(row).collect()
    };
    let size = format!("{} {}", maze.size().cols(), maze.size().rows());
    let samples = |header: String, wall: &[u8], open: &[u8]| {
        let pixels =
            maze.size().cells().flat_map(|cell| if maze.contains(cell) { open } else { wall });
        header.bytes().chain(pixels.copied()).collect()
    };
    match form % 10 {
        0 => rows("#", ".", " ").into(),
        1 => rows("#", ".", ",").into(),
        2 => rows("X", ".", "\t").into(),
        3 => rows("#", ".", "; ").replace('\n', "\r\n").into(),
        4 => format!("P1\n{size}\n{}", rows("1", "0", "")).into(),
        5 => format!("P2\n{size}\n9\n{}", rows("4", "5", " ")).into(),
        6 => format!("P3 {size} 2\n{}", rows("2 0 0", "1 1 1", "  ")).into(),
        7 => samples(format!("P5 {size} 255\n"), &[127], &[128]),
        8 => samples(format!("P5 {size} 65535\n"), &[0, 255], &[255, 0]),
        _ => samples(format!("P6 {size} 255\n"), &[255, 0, 0], &[0, 255, 255]),
    }
}
