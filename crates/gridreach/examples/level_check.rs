//! Fails unless every key `K` and goal `G` of a level is reached from its start `S`.
//!
//! `cargo run --example level_check -- level.txt`

#![expect(clippy::print_stdout, reason = "it is a program")]

use std::error::Error;
use std::process::ExitCode;

use gridreach::{Engine, Map, MapOptions, PreparedMap, Rules};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a level")?;
    let map = Map::load(path, &MapOptions::default().with_symbols("SKG"))?.value;
    let level = PreparedMap::new(map, Rules::default())?;

    let report = level.reach(&["S".parse()?], &["K".parse()?, "G".parse()?], Engine::default())?;
    print!("{}", report.clone().explained());
    Ok(if report.all_reached() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
