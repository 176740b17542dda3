//! `chokepoints`: the cells on which a wall would split a region.

use gridreach::Waypoint;

use crate::args::map::OneMap;
use crate::args::output::Output;
use crate::driver::answer::Answer;
use crate::driver::error::Outcome;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// List only the cells that every route from here passes; repeat it for several starts
    #[arg(long, value_name = "POINT", requires = "to")]
    from: Vec<Waypoint>,
    /// Where those routes end. If it names several cells, any of them will do
    #[arg(long, value_name = "POINT", requires = "from")]
    to: Option<Waypoint>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let options = self.map.options(self.from.iter().chain(&self.to));
        self.map.load_and_ask(&options, &self.output, |map, printer| {
            let report = match &self.to {
                Some(to) => map.chokepoints_between(&self.from, to)?,
                None => map.chokepoints()?,
            };
            printer.print(Answer::of(&report))
        })
    }
}
