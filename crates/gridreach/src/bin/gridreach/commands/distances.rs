//! `distances`: how far each cell is.

use std::path::PathBuf;

use gridreach::Waypoint;

use crate::args::map::{Costs, OneMap, listed_point};
use crate::args::output::Output;
use crate::driver::answer::Answer;
use crate::driver::error::Outcome;
use crate::files::endings::expect_ending;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where walks start
    #[arg(long, value_name = "POINT", num_args = 1.., value_parser = listed_point, required = true)]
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
        let options = self.costs.added_to(self.map.options(&self.from));
        self.map.load_and_ask(&options, &self.output, |map, printer| {
            let report = map.distances(&self.from)?;
            if let Some(path) = &self.file {
                expect_ending(path, &["csv"])?;
                self.output.check_picture(path)?;
                self.output.overwrite.save(path, |out| report.write_csv(out))?;
            }
            printer.print(Answer { data_file: self.file.as_deref(), ..Answer::of(&report) })
        })
    }
}
