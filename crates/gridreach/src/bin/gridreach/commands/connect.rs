//! `connect`.

use gridreach::Waypoint;

use crate::args::map::{OneMap, POINT_HELP, listed_point};
use crate::args::output::Output;
use crate::driver::answer::Answer;
use crate::driver::error::Outcome;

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
        self.map.answer(&self.map.options(&self.at), &self.output, |map, printer| {
            printer.print(Answer::of(&map.connect(&self.at)?))
        })
    }
}
