//! Evidence as sentences.

use std::fmt;

use gridreach_core::Wording;
use gridreach_maps::WorldFrame;
use gridreach_parse::counted;

use super::connect::repair_summary;
use super::route::letters;
use super::widest::describe;
use crate::{Bottleneck, Cell, Evidence, Grid, Need, PreparedMap, Question, Route, Solver};

/// A sentence lists this many cells, and spells out this many steps. JSON has them all.
const CELLS_LISTED: usize = 12;
const STEPS_SPELLED: usize = 200;

/// A question with its evidence. `Display` gives indented lines.
#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub question: Question,
    pub evidence: Evidence,
    pub wording: Wording,
    pub frame: Option<WorldFrame>,
    /// Where a clearance is the cause of a no, the place that is too narrow.
    pub narrows: Option<Narrows>,
}

#[derive(Clone, Debug)]
pub(crate) struct Narrows {
    #[cfg_attr(not(any(feature = "render", feature = "serde")), expect(dead_code))]
    pub bottleneck: Bottleneck,
    text: String,
}

/// How many cells a set has, and its bounding box.
pub(super) struct Extent {
    pub cells: u64,
    pub top_left: Cell,
    pub bottom_right: Cell,
}

impl Explanation {
    pub(crate) fn new(question: Question, wording: Wording) -> Self {
        Self { evidence: question.explain(), question, wording, frame: None, narrows: None }
    }

    /// The same, in the terms of `map`.
    pub(super) fn on(mut self, map: &PreparedMap) -> Self {
        let (terrain, starts) = (self.question.terrain(), self.question.starts());
        if terrain.clearance() > 0.0 && terrain.hazards().is_none() && !self.evidence.answer {
            let bare = terrain.clone().with_clearance(0.0).reached(starts, Solver::Auto);
            let is_sole_cause = self.question.need() == Need::Any
                || self.evidence.cut_off.first_outside(&bare).is_none();
            let too_far: Vec<Cell> = bare.intersection(&self.evidence.cut_off).cells().collect();
            let bottleneck = terrain.widest(starts, &too_far).and_then(|widest| widest.bottleneck);
            self.narrows = bottleneck
                .map(|bottleneck| Narrows { bottleneck, text: describe(map, bottleneck) });
            self.evidence.repair.take_if(|_| bottleneck.is_some() && is_sole_cause);
        }
        Self { frame: map.frame(), ..self }
    }

    fn headline(&self) -> String {
        let Evidence { answer, reached, route, .. } = &self.evidence;
        let target = self.wording.target;
        if let Some(route) = route {
            let (start, end) = (route.start(), route.end());
            return format!(
                "a shortest route from {start} to the {target} at {end} takes {}",
                spelled(route)
            );
        }
        match (self.question.need() == Need::Together, Extent::of(reached), answer) {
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
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Evidence { cut_off, warnings, repair, .. } = &self.evidence;
        let Wording { target, hazard, .. } = self.wording;
        writeln!(f, "  {}", self.headline())?;
        if self.question.targets().is_empty() {
            writeln!(f, "  there is no {target} on the map")?;
        }
        if !cut_off.is_empty() {
            writeln!(f, "  {target} cut off: {}", listed(cut_off.cells(), self.frame))?;
        }
        if !warnings.is_empty() {
            writeln!(
                f,
                "  stopped beside a {hazard} at: {}",
                listed(warnings.cells(), self.frame)
            )?;
        }
        if let Some(narrows) = &self.narrows {
            writeln!(f, "  too narrow: {}", narrows.text)?;
        }
        repair.iter().try_for_each(|repair| {
            writeln!(
                f,
                "  {}: {}",
                repair_summary(repair),
                listed(repair.walls.iter().copied(), self.frame)
            )
        })
    }
}

impl Extent {
    pub(super) fn of(set: &Grid) -> Option<Self> {
        let first = set.cells().next()?;
        let mut extent = Self { cells: set.count(), top_left: first, bottom_right: first };
        for cell in set.cells() {
            extent.top_left.col = extent.top_left.col.min(cell.col);
            extent.bottom_right = Cell::new(cell.row, extent.bottom_right.col.max(cell.col));
        }
        Some(extent)
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (top_left, bottom_right) = (self.top_left, self.bottom_right);
        match self.cells {
            1 => write!(f, "1 cell, at {top_left}"),
            cells => write!(f, "{cells} cells between {top_left} and {bottom_right}"),
        }
    }
}

/// The first few of `cells`, in metres if there is a `frame`.
pub(super) fn listed(mut cells: impl Iterator<Item = Cell>, frame: Option<WorldFrame>) -> String {
    let name =
        |cell: Cell| frame.map_or_else(|| cell.to_string(), |frame| frame.centre(cell).to_string());
    let mut names: Vec<String> = cells.by_ref().take(CELLS_LISTED).map(name).collect();
    let more = cells.count();
    if more > 0 {
        names.push(format!("and {more} more"));
    }
    names.join(" ")
}

fn spelled(route: &Route) -> String {
    let (steps, letters) = (counted(route.steps().len(), "step"), letters(route));
    match letters.len() {
        0 => steps,
        1..=STEPS_SPELLED => format!("{steps}: {letters}"),
        _ => format!("{steps}: {}...", &letters[..STEPS_SPELLED]),
    }
}
