//! `connect`.

use std::io::{self, Write};

use gridreach::{Cell, Point, Repair, Solver};
use gridreach_render::{Ink, Picture};
use serde_json::json;

use crate::console;
use crate::explain::{Words, repair_summary};
use crate::failure::{Outcome, Status};
use crate::map::{Ground, MapArgs, POINT_HELP, listed_point};
use crate::output::{Output, Report, point, positions};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "POINT", num_args = 1.., value_parser = listed_point, required = true, help = format!("The points to join: {POINT_HELP}"))]
    at: Vec<Point>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    map: MapArgs,
}

struct Works {
    ground: Ground,
    points: Vec<Cell>,
    repair: Option<Repair>,
}

impl Args {
    pub(crate) fn run(&self) -> Outcome {
        let chart = self.map.load(self.at.iter().copied())?;
        let points = chart.locate(&self.at)?;
        let ground = chart.into_ground()?;
        let repair = ground.terrain.connect(&points);
        if ground.has_margin() && repair.as_ref().is_some_and(|repair| !repair.walls.is_empty()) {
            console::note(
                "with --clearance, these are the cells to make passable: each needs the clearance around it",
            );
        }
        self.output.emit(&Works { ground, points, repair })?;
        Ok(Status::Done)
    }
}

impl Report for Works {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.repair {
            None => writeln!(out, "no opening joins them: hazards are in the way"),
            Some(repair) if repair.walls.is_empty() => {
                writeln!(out, "open 0 walls (they are joined already)")
            }
            Some(repair) => {
                writeln!(out, "{}", repair_summary(repair))?;
                repair.walls.iter().try_for_each(|&wall| writeln!(out, "{}", point(wall)))
            }
        }
    }

    fn json(&self) -> impl serde::Serialize {
        json!({
            "walls": self.repair.as_ref().map(|repair| positions(repair.walls.iter().copied())),
            "exact": self.repair.as_ref().is_none_or(|repair| repair.exact),
        })
    }

    fn picture(&self) -> Option<Picture> {
        let terrain = &self.ground.terrain;
        let picture = Words::MAP
            .base_picture(terrain)
            .with(Ink::Reached, "joined to a point", terrain.reached(&self.points, Solver::Auto))
            .with_cells(
                Ink::Opening,
                "wall to open",
                self.repair.as_ref().map_or(&[], |repair| &repair.walls),
            )
            .with_cells(Ink::Target, "point", &self.points);
        Some(self.ground.finish(picture))
    }
}
