//! `chokepoints`.

use gridreach::Waypoint;

use crate::args::map::{OneMap, POINT_HELP};
use crate::driver::error::Outcome;
use crate::driver::output::Output;
use crate::driver::status::Status;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "POINT", requires = "to")]
    #[arg(help = format!("List only the cells that every route from here passes: {POINT_HELP}"))]
    from: Vec<Waypoint>,
    /// Where those routes end; of several cells, any
    #[arg(long, value_name = "POINT", requires = "from")]
    to: Option<Waypoint>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let map = self.map.load(self.from.iter().chain(&self.to))?;
        let report = match &self.to {
            Some(to) => map.chokepoints_between(&self.from, to),
            None => map.chokepoints(),
        };
        self.output.emit(&report.map_err(|error| self.map.input().error(error))?)?;
        Ok(Status::Done)
    }
}
