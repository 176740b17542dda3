//! `path`.

use std::io::{self, Write};

use gridreach::{Grid, Point, Question, Route};
use gridreach_render::Picture;
use serde_json::json;

use crate::console::counted;
use crate::explain::{Explanation, Words, letters};
use crate::failure::Outcome;
use crate::map::{Ground, MapArgs, POINT_HELP};
use crate::output::{Expect, Output, Position, Report, point};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "POINT", help = format!("Where the route starts: {POINT_HELP}"))]
    from: Point,
    /// Where it ends; of several cells, the nearest
    #[arg(long, value_name = "POINT")]
    to: Point,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    expect: Expect,
    #[command(flatten)]
    map: MapArgs,
}

struct Search<'a> {
    output: &'a Output,
    ground: Ground,
    /// The route, or why there is none.
    route: Result<Route, String>,
    explanation: Option<Explanation>,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let chart = self.map.load([self.from, self.to])?;
        let (starts, ends) = (chart.locate(&[self.from])?, chart.locate(&[self.to])?);
        let ground = chart.into_ground()?;
        let targets = Grid::from_cells(ground.terrain.size(), ends.iter().copied());
        let route = ground.terrain.route_to_any(&starts, &targets);
        let route = route
            .ok_or_else(|| format!("{}: {}", point(ends[0]), ground.obstacle(&starts, ends[0])));
        let question = Question::any(ground.terrain.clone(), starts, targets);
        let explanation =
            self.output.wants_picture().then(|| Explanation::new(question, Words::MAP));
        let search = Search { output: &self.output, ground, route, explanation };
        self.expect.judge(self.output.emit(&search), [(self.to, search.route.is_ok())].into_iter())
    }
}

impl Report for Search<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.route {
            Ok(route) => {
                let (steps, from, to) = (
                    counted(route.steps().len(), "step"),
                    point(route.start()),
                    point(route.end()),
                );
                writeln!(out, "yes {steps} from {from} to {to}")?;
                route.steps().first().map_or(Ok(()), |_| writeln!(out, "{}", letters(route)))
            }
            Err(reason) => {
                writeln!(out, "no {reason}")?;
                let explanation = self.explanation.as_ref().filter(|_| self.output.explain);
                explanation.map_or(Ok(()), |explanation| write!(out, "{}", explanation.text()))
            }
        }
    }

    fn json(&self) -> impl serde::Serialize {
        let route = self.route.as_ref().ok();
        let mut report = json!({
            "reachable": route.is_some(),
            "steps": route.map(|route| route.steps().len()),
            "moves": route.map(letters),
            "from": route.map(|route| Position::from(route.start())),
            "to": route.map(|route| Position::from(route.end())),
            "reason": self.route.as_ref().err(),
        });
        if let Some(explanation) = self.explanation.as_ref().filter(|_| self.output.explain) {
            report["evidence"] = explanation.json();
        }
        report
    }

    fn picture(&self) -> Option<Picture> {
        self.explanation.as_ref().map(|explanation| self.ground.finish(explanation.picture()))
    }
}
