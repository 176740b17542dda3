//! Evidence as sentences.

use std::fmt;

use gridreach_core::Wording;
use gridreach_maps::WorldFrame;
use gridreach_parse::counted;

use super::words::{describe, letters, listed, repair_summary};
use crate::{Bottleneck, Cell, Evidence, Grid, PreparedMap, Question, Route, Solver};
use gridreach_core::Need;

/// A sentence spells out this many steps. JSON has them all.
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
    pub bottleneck: Bottleneck,
    text: String,
}

/// How many cells a set has, and its bounding box.
struct Extent {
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
    fn of(set: &Grid) -> Option<Self> {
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

fn spelled(route: &Route) -> String {
    let (steps, letters) = (counted(route.len(), "step"), letters(route));
    match letters.len() {
        0 => steps,
        1..=STEPS_SPELLED => format!("{steps}: {letters}"),
        _ => format!("{steps}: {}...", &letters[..STEPS_SPELLED]),
    }
}

mod json {
    use super::{Explanation, Extent};
    use crate::Evidence;
    use crate::report::json::{JsonFrame, Narrowest, Position, RouteJson, Walls};
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json<C, W, R> {
        route: Option<RouteJson>,
        region: Option<Reached>,
        cut_off: C,
        warnings: W,
        repair: Option<Walls<R>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        too_narrow: Option<Narrowest>,
    }

    #[derive(Serialize)]
    struct Reached {
        cells: u64,
        top_left: Position,
        bottom_right: Position,
    }

    impl Serialize for Explanation {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let Evidence { reached, route, cut_off, warnings, repair, .. } = &self.evidence;
            let frame = JsonFrame(self.frame);
            Json {
                too_narrow: self
                    .narrows
                    .as_ref()
                    .map(|narrows| frame.narrowest(Some(narrows.bottleneck))),
                route: route.as_ref().map(|route| frame.walk(route)),
                region: Extent::of(reached).map(|Extent { cells, top_left, bottom_right }| {
                    Reached {
                        cells,
                        top_left: frame.position(top_left),
                        bottom_right: frame.position(bottom_right),
                    }
                }),
                cut_off: frame.positions(|| cut_off.cells()),
                warnings: frame.positions(|| warnings.cells()),
                repair: repair.as_ref().map(|repair| Walls {
                    walls: frame.positions(|| repair.walls.iter().copied()),
                    exact: repair.exact,
                }),
            }
            .serialize(serializer)
        }
    }
}

mod picture {
    use super::Explanation;
    use gridreach_core::Need;

    use crate::Evidence;
    use crate::render::{Ink, Picture};
    use crate::report::picture::{base, with_repair};

    impl Explanation {
        pub(crate) fn picture(&self) -> Picture {
            let Evidence { reached, route, cut_off, warnings, repair, .. } = &self.evidence;
            let target = self.wording.target;
            let mut picture =
                with_repair(base(self.question.terrain(), self.wording), repair.as_ref())
                    .with(
                        Ink::Warning,
                        &format!("beside a {}", self.wording.hazard),
                        warnings.clone(),
                    )
                    .with(Ink::Target, target, self.question.targets().clone().difference(cut_off))
                    .with(Ink::CutOff, &format!("{target} cut off"), cut_off.clone());
            if self.question.need() != Need::Together {
                picture = picture.with_cells(Ink::Start, "start", self.question.starts());
            }
            if let Some(narrows) = &self.narrows {
                picture =
                    picture.with_cells(Ink::Chokepoint, "too narrow", &[narrows.bottleneck.cell]);
            }
            match route {
                Some(route) => picture.with_route(route),
                None => picture.with(Ink::Reached, "reached", reached.clone()),
            }
        }
    }
}
