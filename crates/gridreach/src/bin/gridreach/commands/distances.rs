//! `distances`.

use std::path::PathBuf;

use gridreach::Waypoint;

use crate::args::map::{Costs, OneMap, POINT_HELP, listed_point};
use crate::driver::error::Outcome;
use crate::driver::output::Output;
use crate::driver::status::Status;
use crate::files::endings::expect_ending;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "POINT", num_args = 1.., value_parser = listed_point, required = true)]
    #[arg(help = format!("Where walks start: {POINT_HELP}"))]
    from: Vec<Waypoint>,
    /// Write each cell's distance as CSV, with -1 where it is not reached
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    costs: Costs,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let map = self.map.load_with(&self.costs, &self.from)?;
        let report = map.distances(&self.from).map_err(|error| self.map.input().error(error))?;
        match &self.file {
            Some(path) => {
                expect_ending(path, &["csv"])?;
                self.output.check_picture(path)?;
                self.output.overwrite.save(path, |out| report.write_csv(out))?;
                self.output.emit_beside(path, &report)?;
            }
            None => self.output.emit(&report)?,
        }
        Ok(Status::Done)
    }
}
