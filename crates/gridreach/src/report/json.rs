//! Every JSON field. Fields are only ever added. Lists are written as they are made, since they may
//! have millions of items.

use std::borrow::Cow;
use std::path::Path;

use serde::{Serialize, Serializer};

use super::explanation::Extent;
use super::regions::Numbered;
use super::route::letters;
use super::{
    Arrival, ConnectReport, Explanation, ReachReport, RegionReport, RouteReport, Solution,
    Validation,
};
use crate::{Cell, Evidence, Region};

/// A report that serializes with a first field `file`: the name of its input, or null.
#[derive(Debug, Serialize)]
pub struct InFile<'a, R> {
    file: Option<Cow<'a, str>>,
    #[serde(flatten)]
    report: &'a R,
}

impl<'a, R> InFile<'a, R> {
    /// `report`, of the input at `path`.
    pub fn new(path: Option<&'a Path>, report: &'a R) -> Self {
        Self { file: path.map(Path::to_string_lossy), report }
    }
}

/// A cell, counted from one.
#[derive(Serialize)]
struct Position {
    row: usize,
    col: usize,
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row + 1, col: cell.col + 1 }
    }
}

/// An array of the items that a closure gives.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn positions<I: Iterator<Item = Cell>>(cells: impl Fn() -> I) -> impl Serialize {
    Streamed(move || cells().map(Position::from))
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<C, W, R> {
            route: Option<Walk>,
            region: Option<Reached>,
            cut_off: C,
            warnings: W,
            repair: Option<Walls<R>>,
        }
        #[derive(Serialize)]
        struct Walk {
            from: Position,
            to: Position,
            steps: usize,
            moves: String,
        }
        #[derive(Serialize)]
        struct Reached {
            cells: u64,
            top_left: Position,
            bottom_right: Position,
        }

        let Evidence { reached, route, cut_off, warnings, repair, .. } = &self.evidence;
        Json {
            route: route.as_ref().map(|route| Walk {
                from: route.start().into(),
                to: route.end().into(),
                steps: route.steps().len(),
                moves: letters(route),
            }),
            region: Extent::of(reached).map(|Extent { cells, top_left, bottom_right }| Reached {
                cells,
                top_left: top_left.into(),
                bottom_right: bottom_right.into(),
            }),
            cut_off: positions(|| cut_off.cells()),
            warnings: positions(|| warnings.cells()),
            repair: repair.as_ref().map(|repair| Walls {
                walls: positions(|| repair.walls.iter().copied()),
                exact: repair.exact,
            }),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct Walls<L> {
    walls: L,
    exact: bool,
}

impl Serialize for ConnectReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let walls = self.repair().map(|repair| positions(|| repair.walls.iter().copied()));
        Walls { walls, exact: self.repair().is_none_or(|repair| repair.exact) }
            .serialize(serializer)
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            problem: &'a str,
            answer: String,
            reachable: bool,
            value: Option<u64>,
            #[serde(skip_serializing_if = "Option::is_none")]
            evidence: Option<&'a Explanation>,
        }

        let reply = self.reply();
        Json {
            problem: self.problem.name(),
            answer: self.problem.judge_line(reply),
            reachable: reply.reachable,
            value: reply.value,
            evidence: self.explanation.as_ref(),
        }
        .serialize(serializer)
    }
}

impl Serialize for Validation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            valid: bool,
            error: Option<Violation<'a>>,
        }
        #[derive(Serialize)]
        struct Violation<'a> {
            line: Option<u64>,
            column: Option<u64>,
            cause: &'a str,
            found: Option<&'a str>,
            expected: Option<&'a str>,
        }

        let error = self.violation().map(|error| Violation {
            line: error.place().map(|place| place.line),
            column: error.place().map(|place| place.column),
            cause: error.cause(),
            found: error.found(),
            expected: error.expected(),
        });
        Json { valid: error.is_none(), error }.serialize(serializer)
    }
}

impl Serialize for RegionReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<L> {
            rows: usize,
            cols: usize,
            open: u64,
            regions: usize,
            largest: u64,
            list: L,
        }
        #[derive(Serialize)]
        struct Entry {
            region: usize,
            cells: u64,
            first: Position,
            top_left: Position,
            bottom_right: Position,
        }

        let entry = |Numbered { number, region }| Entry {
            region: number,
            cells: region.area(),
            first: region.first().into(),
            top_left: region.top_left().into(),
            bottom_right: region.bottom_right().into(),
        };
        let terrain = self.map.terrain();
        Json {
            rows: terrain.size().rows(),
            cols: terrain.size().cols(),
            open: terrain.safe().count(),
            regions: self.regions().list().len(),
            largest: self.largest().map_or(0, Region::area),
            list: Streamed(|| self.listed().map(entry)),
        }
        .serialize(serializer)
    }
}

impl Serialize for ReachReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a, L> {
            reachable: bool,
            targets: L,
            #[serde(skip_serializing_if = "Option::is_none")]
            evidence: Option<&'a Explanation>,
        }
        #[derive(Serialize)]
        struct Entry {
            from: Option<Position>,
            to: Position,
            reachable: bool,
            reason: Option<String>,
        }

        let entry = |Arrival { from, to, outcome, .. }| Entry {
            from: from.map(Position::from),
            to: to.into(),
            reachable: outcome.is_ok(),
            reason: outcome.err().map(|obstacle| obstacle.to_string()),
        };
        Json {
            reachable: self.all_reached(),
            targets: Streamed(|| self.arrivals().map(entry)),
            evidence: self.explanation.as_ref(),
        }
        .serialize(serializer)
    }
}

impl Serialize for RouteReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            reachable: bool,
            steps: Option<usize>,
            moves: Option<String>,
            from: Option<Position>,
            to: Option<Position>,
            reason: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            evidence: Option<&'a Explanation>,
        }

        let route = self.route().ok();
        Json {
            reachable: route.is_some(),
            steps: route.map(|route| route.steps().len()),
            moves: route.map(letters),
            from: route.map(|route| route.start().into()),
            to: route.map(|route| route.end().into()),
            reason: self.route().err().map(|obstacle| self.reason(obstacle)),
            evidence: self.explanation.as_ref(),
        }
        .serialize(serializer)
    }
}

#[cfg(feature = "stress")]
impl Serialize for crate::stress::StressReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        /// Characters of a program's output that are given.
        const OUTPUT_LENGTH: usize = 1 << 16;
        #[derive(Serialize)]
        struct Json<'a> {
            verdict: &'a str,
            input: Option<String>,
            expected: Option<&'a str>,
            output: Option<String>,
            stderr: Option<&'a str>,
            ended: Option<String>,
            runs: usize,
            seed: u64,
            cases: Vec<Cases>,
            causes: Vec<Cause>,
            saved: Option<Cow<'a, str>>,
            replay: Option<&'a str>,
            evidence: Option<&'a Explanation>,
        }
        #[derive(Serialize)]
        struct Cases {
            kind: &'static str,
            passed: usize,
            planned: usize,
        }
        #[derive(Serialize)]
        struct Cause {
            name: &'static str,
            text: String,
        }

        let (trial, report) = (self.trial(), &self.report);
        let causes = report.failure.iter().flat_map(|failure| &failure.diagnoses);
        Json {
            verdict: self.verdict().code(),
            input: self.failing_case().map(|case| case.input),
            expected: trial.map(|trial| &*trial.expected),
            output: trial.map(|trial| trial.run.stdout.chars().take(OUTPUT_LENGTH).collect()),
            stderr: trial.map(|trial| &*trial.run.stderr),
            ended: trial.map(|trial| self.ending(trial.run.ending)),
            runs: report.runs,
            seed: self.stress.check.seed,
            cases: report
                .tallies
                .iter()
                .map(|tally| Cases {
                    kind: tally.kind.name(),
                    passed: tally.passed,
                    planned: tally.planned,
                })
                .collect(),
            causes: causes
                .map(|cause| Cause { name: cause.name(), text: cause.to_string() })
                .collect(),
            saved: self.saved.as_ref().map(|saved| saved.path.to_string_lossy()),
            replay: self.saved.as_ref().map(|saved| &*saved.replay),
            evidence: self.explanation.as_ref(),
        }
        .serialize(serializer)
    }
}
