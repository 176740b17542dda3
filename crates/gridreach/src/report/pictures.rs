//! The picture of each report.

use gridreach_core::Wording;

use super::{ConnectReport, Explanation, ReachReport, RegionReport, RouteReport, Solution};
use crate::render::{Ink, Picture};
use crate::{Evidence, Need, Repair, Solver, Terrain};

/// What has a picture.
pub trait Draw {
    /// The map, with what is known drawn on it. For a report, that includes the evidence.
    fn picture(&self) -> Picture;
}

/// The walls, the floor, the hazards, and the cells that the clearance closes.
fn base(terrain: &Terrain, wording: Wording) -> Picture {
    let mut picture = Picture::new(terrain.open());
    if terrain.clearance() > 0.0 {
        picture = picture.with(
            Ink::Margin,
            "too near a wall",
            terrain.floor().difference(terrain.open()),
        );
    }
    match terrain.hazards() {
        Some(hazards) => picture.with(Ink::Hazard, wording.hazard, hazards.clone()),
        None => picture,
    }
}

fn with_repair(picture: Picture, repair: Option<&Repair>) -> Picture {
    picture.with_cells(Ink::Opening, "wall to open", repair.map_or(&[], |repair| &repair.walls))
}

impl Draw for Terrain {
    fn picture(&self) -> Picture {
        base(self, Wording::PLAIN)
    }
}

impl Explanation {
    pub(crate) fn picture(&self) -> Picture {
        let Evidence { reached, route, cut_off, warnings, repair, .. } = &self.evidence;
        let target = self.wording.target;
        let mut picture = with_repair(base(self.question.terrain(), self.wording), repair.as_ref())
            .with(Ink::Warning, "warning", warnings.clone())
            .with(Ink::Target, target, self.question.targets().clone().difference(cut_off))
            .with(Ink::CutOff, &format!("{target} cut off"), cut_off.clone());
        if self.question.need() != Need::Together {
            picture = picture.with_cells(Ink::Start, "start", self.question.starts());
        }
        match route {
            Some(route) => picture.with_route(route),
            None => picture.with(Ink::Reached, "reached", reached.clone()),
        }
    }
}

impl Draw for Solution {
    fn picture(&self) -> Picture {
        self.explanation.as_ref().map_or_else(|| self.explain().picture(), Explanation::picture)
    }
}

impl Draw for RouteReport<'_> {
    fn picture(&self) -> Picture {
        self.explanation.as_ref().map_or_else(|| self.explain().picture(), Explanation::picture)
    }
}

impl Draw for ReachReport<'_> {
    fn picture(&self) -> Picture {
        let known = self.explanation.as_ref().map(Explanation::picture);
        known
            .or_else(|| Some(self.explain()?.picture()))
            .unwrap_or_else(|| self.map.terrain().picture())
    }
}

impl Draw for RegionReport<'_> {
    fn picture(&self) -> Picture {
        let terrain = self.map.terrain();
        let picture = terrain.picture().with(
            Ink::Warning,
            "warning",
            terrain.open().clone().difference(terrain.safe()),
        );
        let Some(largest) = self.largest() else { return picture };
        let largest = self.regions().cells_joined_to(largest.first());
        picture
            .with(Ink::Island, "other regions", terrain.safe().clone().difference(&largest))
            .with(Ink::Reached, "largest region", largest)
    }
}

impl Draw for ConnectReport<'_> {
    fn picture(&self) -> Picture {
        let terrain = self.map.terrain();
        with_repair(terrain.picture(), self.repair())
            .with(Ink::Reached, "joined to a point", terrain.reached(&self.points, Solver::Auto))
            .with_cells(Ink::Target, "point", &self.points)
    }
}
