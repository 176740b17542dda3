//! `connect`: the fewest walls to open.

use gridreach::Waypoint;

use crate::args::map::{OneMap, listed_point};
use crate::args::output::Output;
use crate::driver::answer::Answer;
use crate::driver::error::Outcome;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The points to join
    #[arg(long, value_name = "POINT", num_args = 1.., value_parser = listed_point, required = true)]
    at: Vec<Waypoint>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        self.map.load_and_ask(&self.map.options(&self.at), &self.output, |map, printer| {
            printer.print(Answer::of(&map.connect(&self.at)?))
        })
    }
}
