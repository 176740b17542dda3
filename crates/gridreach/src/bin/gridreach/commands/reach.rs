//! `reach`.

use std::path::{Path, PathBuf};

use gridreach::report::ReachReport;
use gridreach::{Engine, Pair, Point};

use crate::error::{CliError, Outcome};
use crate::expect::Expect;
use crate::input::Input;
use crate::map::{MapArgs, POINT_HELP, listed_point};
use crate::output::Output;
use crate::{console, values};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "POINT", required_unless_present = "pairs", help = format!("Where walks start: {POINT_HELP}"))]
    from: Vec<Point>,
    /// The points to reach
    #[arg(long, value_name = "POINT", num_args = 1.., value_parser = listed_point, required_unless_present = "pairs")]
    to: Vec<Point>,
    /// A Moving AI scenario, or a file with two points a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "solver", "explain", "picture"])]
    pairs: Option<PathBuf>,
    /// The solver; `all` compares every one with the reference, and exits with 1 if they differ
    #[arg(long, default_value = "auto", value_parser = values::engine())]
    solver: Engine,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    expect: Expect,
    #[command(flatten)]
    map: MapArgs,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        if let Some(pairs) = &self.pairs {
            return self.run_pairs(pairs);
        }
        let map = self.map.load(self.from.iter().chain(&self.to).copied())?;
        let report = map
            .reach(&self.from, &self.to, self.solver)
            .map_err(|error| self.map.input().error(error))?;
        if self.solver == Engine::CrossCheck {
            console::note("all solvers agree with the reference");
        }
        self.finish(&if self.output.explain { report.explained() } else { report })
    }

    fn run_pairs(&self, path: &Path) -> Outcome {
        let input = Input::named(Some(path));
        if input == Input::Stdin && self.map.input() == Input::Stdin {
            return Err(CliError::new(
                "the map and the pairs cannot both come from standard input",
            ));
        }
        let pairs = input.read("pairs of points", |input| Pair::read_all(input))?;
        console::notices(&input.name(), &pairs.notices);
        let map = self.map.load(pairs.value.iter().flat_map(|pair| [pair.from, pair.to]))?;
        self.finish(&map.reach_pairs(&pairs.value).map_err(|error| input.error(error))?)
    }

    fn finish(&self, report: &ReachReport) -> Outcome {
        let answers = report.arrivals().map(|arrival| (arrival, arrival.outcome.is_ok()));
        self.expect.judge(self.output.emit(report), answers)
    }
}
