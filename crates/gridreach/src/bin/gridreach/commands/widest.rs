//! `widest`: the largest walker that gets through.

use gridreach::Waypoint;

use crate::args::expect::Expect;
use crate::args::map::OneMap;
use crate::args::output::Output;
use crate::driver::answer::Answer;
use crate::driver::error::Outcome;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where the walker starts
    #[arg(long, value_name = "POINT")]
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
        self.map.load_and_ask(
            &self.map.options([&self.from, &self.to]),
            &self.output,
            |map, printer| {
                let report = map.widest(&self.from, &self.to)?;
                let conclusion = self.expect.check(&self.to, report.widest().is_ok());
                printer.print(Answer { conclusion, ..Answer::of(&report) })
            },
        )
    }
}
