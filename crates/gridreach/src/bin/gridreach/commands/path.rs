//! `path`.

use std::fmt;
use std::path::{Path, PathBuf};

use gridreach::Waypoint;
use gridreach::maps::Pair;

use crate::args::beside::Beside;
use crate::args::map::{Costs, OneMap, POINT_HELP};
use crate::driver::error::Outcome;
use crate::driver::expect::{Expect, Shown};
use crate::driver::output::Output;
use crate::files::input::InputFile;
use crate::terminal::console;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "POINT", required_unless_present = "pairs")]
    #[arg(help = format!("Where the route starts: {POINT_HELP}"))]
    from: Option<Waypoint>,
    /// Where it ends; of several cells, the nearest
    #[arg(long, value_name = "POINT", required_unless_present = "pairs")]
    to: Option<Waypoint>,
    /// If the end is not reached, go as near to it as can be
    #[arg(long)]
    nearest: bool,
    #[command(flatten)]
    beside: Beside,
    /// A Moving AI scenario, or a file with two points a line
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
        match (&self.from, &self.to, &self.pairs) {
            (Some(from), Some(to), _) => self.one(from, &self.beside.target(to.clone())),
            (_, _, pairs) => self.many(pairs.as_deref()),
        }
    }

    fn one(&self, from: &Waypoint, to: &Waypoint) -> Outcome {
        let map = self.map.load_with(&self.costs, [from, to])?;
        let mut report = map.route(from, to).map_err(|error| self.map.input().error(error))?;
        if self.nearest {
            report = report.or_nearest();
        }
        if self.output.explain {
            report = report.explained();
        }
        self.expect.judge(to, report.route().is_ok(), |shown| {
            self.output.emit_as(shown, &report, &report, &report)
        })
    }

    fn many(&self, path: Option<&Path>) -> Outcome {
        let list = InputFile::named(path);
        let pairs =
            self.beside.pairs(list.read_list(&[self.map.input()], |file| Pair::read_all(file))?);
        let map = self
            .map
            .load_with(&self.costs, pairs.iter().flat_map(|pair| [&pair.from, &pair.to]))?;
        let report = map.route_pairs(&pairs).map_err(|error| list.error(error))?;

        let wanted = self.expect.wanted();
        let unmet = || report.legs().iter().filter(|leg| wanted == Some(leg.length().is_none()));
        let text = fmt::from_fn(|f| {
            if wanted.is_some() && console::is_quiet() {
                unmet().try_for_each(|leg| writeln!(f, "{}", report.line(leg)))
            } else {
                write!(f, "{report}")
            }
        });
        let shown = Shown::of(wanted.map(|_| unmet().next().is_none()));
        self.expect.judge_all(self.output.emit_as(shown, text, &report, &report), unmet())
    }
}
