//! `path`: a shortest route.

use std::fmt;
use std::path::PathBuf;

use gridreach::Waypoint;
use gridreach::maps::Pair;

use crate::args::beside::Beside;
use crate::args::expect::Expect;
use crate::args::map::{Costs, OneMap};
use crate::args::output::Output;
use crate::driver::answer::Answer;
use crate::driver::error::{CliError, Outcome};
use crate::files::input::InputFile;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where the route starts
    #[arg(long, value_name = "POINT", required_unless_present = "pairs")]
    from: Option<Waypoint>,
    /// Where it ends. If this names several cells, the route goes to the nearest
    #[arg(long, value_name = "POINT", required_unless_present = "pairs")]
    to: Option<Waypoint>,
    /// If the end cannot be reached, go as near to it as possible
    #[arg(long)]
    nearest: bool,
    #[command(flatten)]
    beside: Beside,
    /// Find a route for each line of this file, which has two points a line or is a Moving AI scenario
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "nearest", "explain", "picture"])]
    pairs: Option<PathBuf>,
    #[command(flatten)]
    costs: Costs,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    expect: Expect,
    #[command(flatten)]
    map: OneMap,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        match (&self.from, &self.to) {
            (Some(from), Some(to)) => self.one(from, &self.beside.target(to.clone())),
            _ => self.many(&InputFile::named(self.pairs.as_deref())),
        }
    }

    fn one(&self, from: &Waypoint, to: &Waypoint) -> Outcome {
        let options = self.costs.added_to(self.map.options([from, to]));
        self.map.load_and_ask(&options, &self.output, |map, printer| {
            let mut report = map.route(from, to)?;
            if self.nearest {
                report = report.or_nearest();
            }
            if self.output.explain {
                report = report.explained();
            }
            let conclusion = self.expect.check(to, report.route().is_ok());
            printer.print(Answer { conclusion, ..Answer::of(&report) })
        })
    }

    fn many(&self, list: &InputFile) -> Outcome {
        let pairs = list.read_list(&[self.map.input()], |file| Pair::read_all(file))?;
        let pairs = self.beside.pairs(pairs);
        let options = self.map.options(pairs.iter().flat_map(|pair| [&pair.from, &pair.to]));
        self.map.load_and_ask(&self.costs.added_to(options), &self.output, |map, printer| {
            let report =
                map.route_pairs(&pairs).map_err(|error| CliError::about(list.name(), error))?;
            let wanted = self.expect.wanted();
            let unmet =
                || report.legs().iter().filter(|leg| wanted == Some(leg.length().is_none()));
            let failures =
                fmt::from_fn(|f| unmet().try_for_each(|leg| writeln!(f, "{}", report.line(leg))));
            let conclusion = self.expect.check_all(unmet());
            let text: &dyn fmt::Display = if conclusion.is_brief() { &failures } else { &report };
            printer.print(Answer { text, conclusion, ..Answer::of(&report) })
        })
    }
}
