//! The map readers. One binary, so that it links once.

mod costs;
mod dressed;
mod formats;
mod images;
mod lists;
mod open;
mod points;
mod tables;
mod text_maps;
mod tiled;
mod written;

use gridreach_core::Grid;
use gridreach_maps::{Map, MapOptions};
use gridreach_testkit::check_map;

/// The map's rows joined by `/`, with `.` for open and `#` for wall; or its refusal.
fn sketch(bytes: impl AsRef<[u8]>, options: &MapOptions) -> String {
    match check_map(bytes.as_ref(), options) {
        Some(map) => sketch_of(map.open()),
        None => Map::read(bytes.as_ref(), options).unwrap_err().to_string(),
    }
}

fn sketch_of(maze: &Grid) -> String {
    maze.to_string().trim_end().replace('\n', "/")
}

fn notices(bytes: impl AsRef<[u8]>, options: &MapOptions) -> Vec<String> {
    Map::read(bytes.as_ref(), options).unwrap().notices.iter().map(ToString::to_string).collect()
}

fn walls(symbols: &str) -> MapOptions {
    MapOptions::default().with_walls(symbols)
}
