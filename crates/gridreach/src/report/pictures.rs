//! The picture of each report.

use gridreach_core::Wording;

use super::{
    ChokepointReport, CleanReport, ConnectReport, DistanceReport, Explanation, ReachReport,
    RegionReport, RouteReport, Solution, WidestReport,
};
use crate::render::{Ink, Picture};
use crate::{Cell, Evidence, Grid, Need, PreparedMap, Repair, Solver, Terrain};

/// What has a picture.
pub trait Draw {
    /// The map, with what is known drawn on it. For a report, that includes the evidence.
    fn picture(&self) -> Picture;
}

/// The walls, the floor, the hazards, and the cells that the clearance closes.
fn base(terrain: &Terrain, wording: Wording) -> Picture {
    let mut picture = Picture::new(terrain.open());
    if let Some(masked) = terrain.masked() {
        picture = picture.with(Ink::Masked, "masked", masked.clone());
    }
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

/// `picture` with the unknown cells and the scale of `map`.
fn on(map: &PreparedMap, mut picture: Picture) -> Picture {
    if let Some(unknown) = &map.unknown {
        picture = picture.with(Ink::Unknown, "unknown", unknown.clone());
    }
    match map.frame() {
        Some(frame) => picture.with_resolution(frame.resolution),
        None => picture,
    }
}

impl Draw for PreparedMap {
    fn picture(&self) -> Picture {
        on(self, self.terrain().picture())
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
        if let Some(narrows) = &self.narrows {
            picture = picture.with_cells(Ink::Chokepoint, "too narrow", &[narrows.bottleneck.cell]);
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
        on(
            self.map,
            self.explanation
                .as_ref()
                .map_or_else(|| self.explain().picture(), Explanation::picture),
        )
    }
}

impl Draw for ReachReport<'_> {
    fn picture(&self) -> Picture {
        let known = self.explanation.as_ref().map(Explanation::picture);
        let mut picture = known
            .or_else(|| Some(self.explain()?.picture()))
            .unwrap_or_else(|| self.map.terrain().picture());
        if let Some(keyring) = &self.keyring {
            let keys: Vec<Cell> = keyring.found().map(|(_, cell)| cell).collect();
            picture = picture.with_cells(Ink::Key, "key found", &keys).with(
                Ink::Chokepoint,
                "locked door",
                keyring.unlocked.locked.clone(),
            );
        }
        on(self.map, picture)
    }
}

impl Draw for RegionReport<'_> {
    fn picture(&self) -> Picture {
        let terrain = self.map.terrain();
        let picture = self.map.picture().with(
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
        with_repair(self.map.picture(), self.repair())
            .with(Ink::Reached, "joined to a point", terrain.reached(&self.points, Solver::Auto))
            .with_cells(Ink::Target, "point", &self.points)
    }
}

impl Draw for DistanceReport<'_> {
    fn picture(&self) -> Picture {
        let picture = self.map.picture().with_distances(self.distances());
        picture
            .with_cells(Ink::Target, "furthest", self.distances().furthest().as_slice())
            .with_cells(Ink::Start, "start", &self.starts)
    }
}

impl Draw for ChokepointReport<'_> {
    fn picture(&self) -> Picture {
        let cells = self.chokepoints().unwrap_or_default().iter().map(|point| point.cell);
        let picture = self.map.picture().with(
            Ink::Chokepoint,
            "chokepoint",
            Grid::from_cells(self.map.terrain().size(), cells),
        );
        self.ends.into_iter().fold(picture, |picture, [from, to]| {
            picture.with_cells(Ink::Start, "start", &[from]).with_cells(Ink::Target, "end", &[to])
        })
    }
}

impl Draw for WidestReport<'_> {
    fn picture(&self) -> Picture {
        let Ok(widest) = self.widest() else {
            let reached = self.map.terrain().reached(&self.starts, Solver::Auto);
            return self
                .map
                .picture()
                .with(Ink::Reached, "reached", reached)
                .with_cells(Ink::Start, "start", &self.starts)
                .with_cells(Ink::CutOff, "end cut off", &self.ends);
        };
        // The margin of the widest walker that passes.
        let radius =
            widest.bottleneck.map_or(0.0, |place| (place.radius.powi(2).round() - 1.0).sqrt());
        on(self.map, self.terrain.clone().with_clearance(radius).picture())
            .with_route(&widest.route)
            .with_cells(
                Ink::Chokepoint,
                "bottleneck",
                widest.bottleneck.map(|place| place.cell).as_slice(),
            )
            .with_cells(Ink::Start, "start", &[widest.route.start()])
            .with_cells(Ink::Target, "end", &[widest.route.end()])
    }
}

impl Draw for CleanReport<'_> {
    fn picture(&self) -> Picture {
        on(self.map, Picture::new(self.open())).with(Ink::Island, "closed", self.closed()).with(
            Ink::Reached,
            "opened",
            self.opened(),
        )
    }
}
