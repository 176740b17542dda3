//! The evidence for an answer, as a report gives it.

use std::fmt;

use gridreach_parse::{Wording, counted};
use serde::Serialize;

use super::list::{List, first_few};
use super::parts::{Narrowest, Opening, SpelledRoute, repair_summary};
use super::picture::{base, with_repair};
use super::scale::{Position, Scale};
use crate::render::{Ink, Picture};
use crate::{Cell, Evidence, Grid, Need, Question, Route, Solver};

/// A sentence spells out this many steps. JSON has them all.
const STEPS_SPELLED: usize = 200;

/// A question with its evidence. `Display` gives indented lines.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Explanation {
    route: Option<SpelledRoute>,
    /// The cells that are reached.
    region: Option<Extent>,
    cut_off: List<Grid>,
    warnings: List<Grid>,
    repair: Option<Opening>,
    /// Where a clearance is the cause of a no, the place that is too narrow.
    #[serde(skip_serializing_if = "Option::is_none")]
    too_narrow: Option<Narrowest>,
    #[serde(skip)]
    subject: Subject,
}

/// What the sentences and the picture need, beyond the JSON.
#[derive(Clone, Debug)]
struct Subject {
    question: Question,
    wording: Wording,
    answer: bool,
    reached: Grid,
    route: Option<Route>,
}

/// How many cells a set has, and its bounding box.
#[derive(Clone, Debug, Serialize)]
struct Extent {
    cells: u64,
    top_left: Position,
    bottom_right: Position,
}

impl Explanation {
    pub(crate) fn new(
        question: Question,
        evidence: Evidence,
        wording: Wording,
        scale: Scale,
    ) -> Self {
        let Evidence { answer, reached, route, cut_off, warnings, mut repair, .. } = evidence;
        let (terrain, starts) = (question.terrain(), question.starts());
        let mut bottleneck = None;
        if terrain.clearance() > 0.0 && terrain.hazards().is_none() && !answer {
            let if_thin = terrain.clone().with_clearance(0.0).reached(starts, Solver::Auto);
            let is_sole_cause =
                question.need() == Need::Any || cut_off.first_outside(&if_thin).is_none();
            let barred: Vec<Cell> = if_thin.intersection(&cut_off).cells().collect();
            bottleneck = terrain.widest(starts, &barred).and_then(|widest| widest.bottleneck);
            // If only the walker's size is to blame, that says more than the walls to open.
            repair.take_if(|_| bottleneck.is_some() && is_sole_cause);
        }
        Self {
            route: route.as_ref().map(|route| SpelledRoute::of(route, scale)),
            region: Extent::of(&reached, scale),
            cut_off: scale.list(cut_off),
            warnings: scale.list(warnings),
            repair: repair.map(|repair| Opening::of(Some(repair), scale)),
            too_narrow: bottleneck.map(|bottleneck| Narrowest::of(bottleneck, scale)),
            subject: Subject { question, wording, answer, reached, route },
        }
    }

    pub(crate) const fn question(&self) -> &Question {
        &self.subject.question
    }

    fn headline(&self) -> String {
        let Subject { question, wording: Wording { target, .. }, answer, .. } = &self.subject;
        if let Some(SpelledRoute { from, to, steps, moves }) = &self.route {
            let (from, to, steps) = (from.cell, to.cell, counted(*steps, "step"));
            let moves = match moves.len() {
                0 => String::new(),
                1..=STEPS_SPELLED => format!(": {moves}"),
                _ => format!(": {}...", &moves[..STEPS_SPELLED]),
            };
            return format!(
                "a shortest route from {from} to the {target} at {to} takes {steps}{moves}"
            );
        }
        match (question.need() == Need::Together, &self.region, answer) {
            (true, None, true) => format!("every {target} is on the same cell"),
            (true, None, false) => format!("every {target} is on a wall"),
            (true, Some(region), true) => format!("one region holds every {target}: {region}"),
            (true, Some(region), false) => {
                format!("the region with the most {target}s has {region}")
            }
            (false, None, _) => "the start is closed, so nothing is reached".into(),
            (false, Some(region), true) => format!("the start reaches {region}"),
            (false, Some(region), false) => format!("the start reaches only {region}"),
        }
    }

    pub(crate) fn picture(&self) -> Picture {
        let Subject { question, wording, reached, route, .. } = &self.subject;
        let (Wording { target, hazard, .. }, cut_off) = (wording, &self.cut_off.source);
        let repair = self.repair.as_ref().and_then(Opening::repair);
        let mut picture = with_repair(base(question.terrain(), *wording), repair)
            .with(Ink::Warning, &format!("beside a {hazard}"), self.warnings.source.clone())
            .with(Ink::Target, target, question.targets().clone().difference(cut_off))
            .with(Ink::CutOff, &format!("{target} cut off"), cut_off.clone());
        if question.need() != Need::Together {
            picture = picture.with_cells(Ink::Start, "start", question.starts());
        }
        if let Some(Narrowest { bottleneck: Some(place), .. }) = self.too_narrow {
            picture = picture.with_cells(Ink::Chokepoint, "too narrow", &[place.cell]);
        }
        match route {
            Some(route) => picture.with_route(route),
            None => picture.with(Ink::Reached, "reached", reached.clone()),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Wording { target, hazard, .. } = self.subject.wording;
        writeln!(f, "  {}", self.headline())?;
        if self.question().targets().is_empty() {
            writeln!(f, "  there is no {target} on the map")?;
        }
        if !self.cut_off.source.is_empty() {
            writeln!(f, "  {target} cut off: {}", first_few(self.cut_off.entries()))?;
        }
        if !self.warnings.source.is_empty() {
            writeln!(f, "  stopped beside a {hazard} at: {}", first_few(self.warnings.entries()))?;
        }
        if let Some(narrowest) = &self.too_narrow {
            writeln!(f, "  too narrow: {}", narrowest.text)?;
        }
        if let Some(Opening { walls: Some(walls), .. }) = &self.repair {
            writeln!(f, "  {}: {}", repair_summary(&walls.source), first_few(walls.entries()))?;
        }
        Ok(())
    }
}

impl Extent {
    fn of(set: &Grid, scale: Scale) -> Option<Self> {
        let mut top_left = set.cells().next()?;
        let mut bottom_right = top_left;
        for cell in set {
            top_left.col = top_left.col.min(cell.col);
            bottom_right = Cell::new(cell.row, bottom_right.col.max(cell.col));
        }
        let [top_left, bottom_right] = [top_left, bottom_right].map(|cell| scale.position(cell));
        Some(Self { cells: set.count(), top_left, bottom_right })
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (top_left, bottom_right) = (self.top_left.cell, self.bottom_right.cell);
        match self.cells {
            1 => write!(f, "1 cell, at {top_left}"),
            cells => write!(f, "{cells} cells, in the box from {top_left} to {bottom_right}"),
        }
    }
}
