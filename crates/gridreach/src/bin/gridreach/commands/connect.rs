//! `connect`.

use gridreach::Waypoint;

use crate::args::map::{OneMap, POINT_HELP, listed_point};
use crate::driver::error::Outcome;
use crate::driver::output::Output;
use crate::driver::status::Status;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "POINT", num_args = 1.., value_parser = listed_point, required = true)]
    #[arg(help = format!("The points to join: {POINT_HELP}"))]
    at: Vec<Waypoint>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let map = self.map.load(&self.at)?;
        let report = map.connect(&self.at).map_err(|error| self.map.input().error(error))?;
        self.output.emit(&report)?;
        Ok(Status::Done)
    }
}
