//! Draws a shortest route for a walker of some width, as SVG on stdout.
//!
//! `cargo run --example route_picture -- warehouse.yaml 0m,0m 9m,4m 0.3m > route.svg`

#![expect(clippy::print_stderr, reason = "it is a program")]

use std::error::Error;

use gridreach::report::Draw;
use gridreach::{Map, MapOptions, PreparedMap, Rules, Waypoint};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, from, to, clearance] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give a map, two points and a clearance".into());
    };
    let [from, to]: [Waypoint; 2] = [from.parse()?, to.parse()?];
    let map =
        Map::load(path, &MapOptions::default().with_points([from.clone(), to.clone()]))?.value;
    let map = PreparedMap::new(map, Rules::default().clearance(clearance.parse()?))?;

    let report = map.route(&from, &to)?;
    eprint!("{report}");
    Ok(report.picture().write_svg(&mut std::io::stdout().lock())?)
}
