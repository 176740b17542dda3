//! `widest`.

use gridreach::Waypoint;

use crate::args::map::{OneMap, POINT_HELP};
use crate::driver::error::Outcome;
use crate::driver::expect::Expect;
use crate::driver::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "POINT", help = format!("Where the walker starts: {POINT_HELP}"))]
    from: Waypoint,
    /// Where it has to get to
    #[arg(long, value_name = "POINT")]
    to: Waypoint,
    #[command(flatten)]
    expect: Expect,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let map = self.map.load([&self.from, &self.to])?;
        let report =
            map.widest(&self.from, &self.to).map_err(|error| self.map.input().error(error))?;
        self.expect.judge(&self.to, report.widest().is_ok(), |shown| {
            self.output.emit_as(shown, &report, &report, &report)
        })
    }
}
