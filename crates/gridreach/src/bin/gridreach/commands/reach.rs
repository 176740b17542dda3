//! `reach`: which targets are reached.

use std::fmt;
use std::path::PathBuf;

use gridreach::maps::{KeyRule, Pair};
use gridreach::report::{ReachOptions, ReachReport};
use gridreach::{Engine, Error, PreparedMap, Waypoint};

use crate::args::beside::Beside;
use crate::args::expect::Expect;
use crate::args::map::{MAP_HELP, MapArgs, listed_point};
use crate::args::output::Output;
use crate::args::values;
use crate::driver::Run;
use crate::driver::answer::{Answer, Printer};
use crate::driver::error::{CliError, Outcome};
use crate::files::input::InputFile;
use crate::terminal::console;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "MAP", help = MAP_HELP)]
    maps: Vec<PathBuf>,
    /// Where walks start; repeat it for several
    #[arg(long, value_name = "POINT", required_unless_present = "pairs")]
    from: Vec<Waypoint>,
    /// The points to reach
    #[arg(long, value_name = "POINT", num_args = 1.., value_parser = listed_point)]
    #[arg(required_unless_present_any = ["pairs", "targets"])]
    to: Vec<Waypoint>,
    /// A CSV file of more points to reach, with columns such as name,x_m,y_m
    #[arg(long, value_name = "FILE")]
    targets: Option<PathBuf>,
    /// A key and its door: with k:D, each D is a wall until some k is reached. In a Tiled level,
    /// write object=key:object=gate. Repeat it for several
    #[arg(long, value_name = "k:D", allow_hyphen_values = true, conflicts_with = "hazard", value_parser = key_rule)]
    key: Vec<KeyRule>,
    /// Check each start separately. Without this, it is enough that some start reaches a target
    #[arg(long)]
    each: bool,
    /// It is enough to reach one of the targets. With --each, a start does not count as reaching itself
    #[arg(long)]
    any: bool,
    #[command(flatten)]
    beside: Beside,
    /// Answer for each line of this file, which has two points a line or is a Moving AI scenario
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["from", "to", "targets", "key", "each", "any", "solver", "explain", "picture"])]
    pairs: Option<PathBuf>,
    /// The algorithm. `reference` is the naive solver. `all` compares every solver with it, and
    /// exits with 1 if one differs
    #[arg(long, default_value = "auto", value_parser = values::engine())]
    solver: Engine,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    expect: Expect,
    #[command(flatten)]
    map: MapArgs,
}

fn key_rule(text: &str) -> Result<KeyRule, &'static str> {
    text.parse()
        .map_err(|_| "write a key, a colon and its door, as in k:D or object=key:object=gate")
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let mut run = Run::new(&self.maps, &self.output)?;
        run.is_a_check = self.expect.wanted().is_some();
        let list =
            self.pairs.as_ref().or(self.targets.as_ref()).map(|path| InputFile::named(Some(path)));
        let (mut pairs, mut to) = (Vec::new(), self.to.clone());
        match &list {
            Some(list) if self.pairs.is_some() => {
                pairs = list.read_list(&run.inputs, |file| Pair::read_all(file))?
            }
            Some(list) => to.extend(list.read_list(&run.inputs, |file| Waypoint::read_all(file))?),
            None => {}
        }

        let pairs = self.beside.pairs(pairs);
        let to: Vec<Waypoint> = to.into_iter().map(|point| self.beside.target(point)).collect();
        let ends = pairs.iter().flat_map(|pair| [&pair.from, &pair.to]);
        let mut options =
            self.map.options().with_points(ends.cloned()).with_starts(&self.from).with_targets(&to);
        for rule in &self.key {
            options = options.with_key(&rule.key, &rule.door);
        }
        run.each_map(&self.map, &options, |map, printer| {
            let report = self.ask(map, &to, &pairs).map_err(|error| match &list {
                Some(list) if error.line().is_some() => CliError::about(list.name(), error),
                _ => error.into(),
            })?;
            if self.solver == Engine::CrossCheck {
                console::note("all solvers agree with the reference");
            }
            self.print(&if self.output.explain { report.explained() } else { report }, printer)
        })
    }

    fn ask<'m>(
        &self,
        map: &'m PreparedMap,
        to: &[Waypoint],
        pairs: &[Pair],
    ) -> Result<ReachReport<'m>, Error> {
        if !pairs.is_empty() {
            return map.reach_pairs(pairs);
        }
        let mut options = ReachOptions::default().keys(self.key.clone()).engine(self.solver);
        if self.each {
            options = options.each();
        }
        if self.any {
            options = options.any();
        }
        if self.expect.wanted().is_some() {
            options = options.as_a_check();
        }
        map.reach(&self.from, to, options)
    }

    fn print(&self, report: &ReachReport, printer: Printer) -> Outcome {
        let unmet = || self.expect.wanted().into_iter().flat_map(|yes| report.unmet(yes));
        let prefix = &printer.prefix();
        let subject = |target| fmt::from_fn(move |f| write!(f, "{prefix}{target}"));
        let conclusion = self.expect.check_all(unmet().map(subject));
        let failures =
            fmt::from_fn(|f| unmet().try_for_each(|target| writeln!(f, "{}", target.line())));
        let is_brief = conclusion.is_brief() && !self.output.explain;
        let text: &dyn fmt::Display = if is_brief { &failures } else { report };
        printer.print(Answer { text, conclusion, ..Answer::of(report) })
    }
}
