//! `reach`.

use std::fmt;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridreach::cross_check::{self, compare_walks, position, reference_map};
use gridreach::{Cell, Grid, Pair, Point, Question, Solver};
use gridreach_render::Picture;
use serde::Serialize;
use serde_json::Value;

use super::solve::{agreement, disagreement};
use crate::console;
use crate::explain::{Explanation, Words};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::map::{Ground, MapArgs, POINT_HELP, listed_point};
use crate::output::{Expect, Output, Position, Report, Streamed, point};
use crate::values::{self, Solving};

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
    #[arg(long, default_value = "auto", value_parser = values::solving())]
    solver: Solving,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    expect: Expect,
    #[command(flatten)]
    map: MapArgs,
}

/// Some targets, and whether each is reached from some starts.
struct Walk {
    starts: Vec<Cell>,
    targets: Vec<Target>,
}

#[derive(Clone, Copy)]
struct Target {
    cell: Cell,
    /// The character that named it.
    symbol: Option<Point>,
    reached: bool,
}

struct Answers<'a> {
    args: &'a Args,
    ground: Ground,
    walks: Vec<Walk>,
    explanation: Option<Explanation>,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let answers = match &self.pairs {
            Some(pairs) => self.of_pairs(pairs)?,
            None => self.of_points()?,
        };
        self.expect.judge(
            self.output.emit(&answers),
            answers.lines().map(|line| (line, line.target.reached)),
        )
    }

    fn of_points(&self) -> Outcome<Answers<'_>> {
        let chart = self.map.load(self.from.iter().chain(&self.to).copied())?;
        let mut walk = Walk { starts: chart.locate(&self.from)?, targets: Vec::new() };
        for &to in &self.to {
            walk.aim_at(to, chart.locate(&[to])?);
        }
        let ground = chart.into_ground()?;
        let (terrain, starts) = (&ground.terrain, walk.starts.clone());
        let wanted = walk.targets.iter().map(|target| target.cell).collect::<Vec<_>>();
        // With one target the two are the same question, and `any` has a route to show.
        let ask = if wanted.len() == 1 { Question::any } else { Question::all };
        let question = || {
            ask(
                terrain.clone(),
                starts.clone(),
                Grid::from_cells(terrain.size(), wanted.iter().copied()),
            )
        };

        match (self.solver, &starts[..], &wanted[..]) {
            (Solving::Fast(solver), &[from], [_]) => {
                walk.settle(|to| terrain.reaches(from, to, solver))
            }
            (Solving::Fast(Solver::Auto), &[from], _) => {
                let regions = terrain.regions();
                walk.settle(|to| regions.reaches(from, to));
            }
            (Solving::Fast(solver), ..) => {
                let reached = terrain.reached(&starts, solver);
                walk.settle(|to| reached.contains(to));
            }
            (Solving::Reference | Solving::All, ..) => {
                let map = reference_map(terrain);
                if self.solver == Solving::All {
                    compare_walks(terrain, &map, &starts, &cross_check::settings()).map_err(
                        |difference| disagreement(&self.map.input(), &question(), &difference),
                    )?;
                    console::note(agreement());
                }
                let distances =
                    map.distances(&starts.iter().copied().map(position).collect::<Vec<_>>());
                walk.settle(|to| distances[to.row][to.col].is_some());
            }
        }
        let explanation =
            self.output.wants_picture().then(|| Explanation::new(question(), Words::MAP));
        Ok(Answers { args: self, ground, walks: vec![walk], explanation })
    }

    fn of_pairs(&self, path: &Path) -> Outcome<Answers<'_>> {
        let input = Input::named(Some(path));
        if input == Input::Stdin && self.map.input() == Input::Stdin {
            return Err(Failure::new("the map and the pairs cannot both come from standard input"));
        }
        let parsed = input.read("pairs of points", |input| Pair::read_all(input))?;
        console::notices(&input.name(), &parsed.notices);
        let pairs = parsed.value;
        let chart = self.map.load(pairs.iter().flat_map(|pair| [pair.from, pair.to]))?;
        let mut walks = Vec::with_capacity(pairs.len());
        for pair in pairs {
            let fault = |cause: &dyn fmt::Display| {
                Failure::new(format!("{}:{}: {cause}", input.name(), pair.line))
            };
            if let Some(size) = pair.map_size.filter(|&size| size != chart.map.size()) {
                return Err(fault(&format_args!(
                    "the scenario is for a map of {size} cells, but this one has {}",
                    chart.map.size()
                )));
            }
            let locate = |point| chart.map.locate(point).map_err(|error| fault(&error));
            let mut walk = Walk { starts: locate(pair.from)?, targets: Vec::new() };
            walk.aim_at(pair.to, locate(pair.to)?);
            walks.push(walk);
        }
        let ground = chart.into_ground()?;
        let regions = ground.terrain.regions();
        for Walk { starts, targets } in &mut walks {
            targets.iter_mut().for_each(|to| {
                to.reached = starts.iter().any(|&from| regions.reaches(from, to.cell))
            });
        }
        Ok(Answers { args: self, ground, walks, explanation: None })
    }
}

impl Walk {
    fn aim_at(&mut self, point: Point, cells: Vec<Cell>) {
        let symbol = matches!(point, Point::Symbol(_)).then_some(point);
        self.targets.extend(cells.into_iter().map(|cell| Target { cell, symbol, reached: false }));
    }

    fn settle(&mut self, reaches: impl Fn(Cell) -> bool) {
        self.targets.iter_mut().for_each(|target| target.reached = reaches(target.cell));
    }
}

/// One line of the result. `Display` gives what it is about.
#[derive(Clone, Copy)]
struct Line<'a> {
    answers: &'a Answers<'a>,
    starts: &'a [Cell],
    target: &'a Target,
}

impl Line<'_> {
    fn reason(&self) -> Option<String> {
        (!self.target.reached).then(|| self.answers.ground.obstacle(self.starts, self.target.cell))
    }

    fn only_start(&self) -> Option<Cell> {
        (self.starts.len() == 1).then(|| self.starts[0])
    }
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(start) = self.only_start().filter(|_| self.answers.args.pairs.is_some()) {
            write!(f, "{} to ", point(start))?;
        }
        write!(f, "{}", point(self.target.cell))?;
        self.target.symbol.map_or(Ok(()), |symbol| write!(f, " ({symbol})"))
    }
}

#[derive(Serialize)]
struct Summary<L> {
    reachable: bool,
    targets: L,
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<Value>,
}

#[derive(Serialize)]
struct Entry {
    from: Option<Position>,
    to: Position,
    reachable: bool,
    reason: Option<String>,
}

impl Answers<'_> {
    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.walks.iter().flat_map(move |walk| {
            walk.targets.iter().map(move |target| Line {
                answers: self,
                starts: &walk.starts,
                target,
            })
        })
    }

    fn evidence(&self) -> Option<&Explanation> {
        self.explanation.as_ref().filter(|_| self.args.output.explain)
    }
}

impl Report for Answers<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.lines().try_for_each(|line| match line.reason() {
            None => writeln!(out, "yes {line}"),
            Some(reason) => writeln!(out, "no {line}: {reason}"),
        })?;
        self.evidence().map_or(Ok(()), |explanation| write!(out, "{}", explanation.text()))
    }

    fn json(&self) -> impl Serialize {
        let entry = |line: Line| Entry {
            from: line.only_start().map(Position::from),
            to: line.target.cell.into(),
            reachable: line.target.reached,
            reason: line.reason(),
        };
        Summary {
            reachable: self.lines().all(|line| line.target.reached),
            targets: Streamed(move || self.lines().map(entry)),
            evidence: self.evidence().map(Explanation::json),
        }
    }

    fn picture(&self) -> Option<Picture> {
        self.explanation.as_ref().map(|explanation| self.ground.finish(explanation.picture()))
    }
}
