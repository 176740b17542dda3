//! `path`.

use gridreach::Waypoint;

use crate::error::Outcome;
use crate::expect::Expect;
use crate::map::{OneMap, POINT_HELP};
use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "POINT", help = format!("Where the route starts: {POINT_HELP}"))]
    from: Waypoint,
    /// Where it ends; of several cells, the nearest
    #[arg(long, value_name = "POINT")]
    to: Waypoint,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    expect: Expect,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let map = self.map.load([&self.from, &self.to])?;
        let report =
            map.route(&self.from, &self.to).map_err(|error| self.map.input().error(error))?;
        let report = if self.output.explain { report.explained() } else { report };
        self.expect.judge(&self.to, report.route().is_ok(), |shown| {
            self.output.emit_as(shown, &report, &report, &report)
        })
    }
}
