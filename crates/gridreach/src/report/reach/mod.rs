//! Which points are reached.

#[cfg(feature = "serde")]
mod json;
mod keys;
mod options;
#[cfg(feature = "render")]
mod picture;
mod search;

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use gridreach_core::Wording;
use gridreach_maps::Location;

use super::Explanation;
use crate::target::{Aim, Target};
use crate::{Cell, Grid, Obstacle, PreparedMap, Question, Unlocked, Waypoint};
pub use options::ReachOptions;

/// For each of some targets, whether it is reached, or else why not.
#[derive(Clone, Debug)]
pub struct ReachReport<'a> {
    map: &'a PreparedMap,
    walks: Vec<Walk>,
    form: Form,
    options: ReachOptions,
    /// For each door, the place of a rule that opens it.
    locks: HashMap<Cell, usize>,
    /// The keys and doors of the [shown walk](Self::shown_walk).
    unlocked: Option<Unlocked>,
    explanation: Option<Explanation>,
}

/// What a line names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Targets,
    /// A start and a target.
    Pairs,
}

/// Some starts, with what is reached from them.
#[derive(Clone, Debug)]
struct Walk {
    starts: Arc<[Cell]>,
    by_itself: Option<Start>,
    targets: Arc<[Target]>,
    /// In order of target. Any other target is not reached, for the plain reason that the terrain gives.
    findings: Arc<[Finding]>,
}

#[derive(Clone, Debug)]
struct Start {
    cell: Cell,
    location: Location,
    label: Option<String>,
}

#[derive(Clone, Copy, Debug)]
struct Finding {
    target: usize,
    aim: Aim,
    outcome: Result<(), Obstacle>,
}

/// One target of a [`ReachReport`]. `Display` names it as the report does.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Arrival<'r> {
    /// The start, if there is only one.
    pub from: Option<Cell>,
    /// The target's cell; of an object's, one that is reached. None, if it is off the map, or if this is
    /// about a start that reaches no target at all.
    pub to: Option<Cell>,
    /// The point that names the target, if this is about one.
    pub point: Option<&'r Waypoint>,
    /// Whether it is reached, or else why not.
    pub outcome: Result<(), Obstacle>,
    /// Where the walk has to get.
    stand: Option<Cell>,
    walk: &'r Walk,
    report: &'r ReachReport<'r>,
}

impl ReachReport<'_> {
    /// Each target, in the order given.
    pub fn arrivals(&self) -> impl Iterator<Item = Arrival<'_>> {
        self.walks.iter().flat_map(|walk| self.arrivals_of(walk))
    }

    /// Whether every target is reached.
    pub fn all_reached(&self) -> bool {
        self.arrivals().all(|arrival| arrival.outcome.is_ok())
    }

    /// Whether every target is reached; or if [any](ReachOptions::any) will do, whether one is.
    pub fn is_yes(&self) -> bool {
        self.walks.iter().all(|walk| self.passes(walk))
    }

    /// The targets that keep the answer from being yes, if `yes` is expected; or else from being no. A start that
    /// walks by itself, and needs any one target, fails in one line.
    pub fn unmet(&self, yes: bool) -> impl Iterator<Item = Arrival<'_>> {
        let is_summed_up = yes && self.options.each && self.options.any;
        let walks = self.walks.iter().filter(move |walk| !(yes && self.passes(walk)));
        walks.flat_map(move |walk| {
            let unmet =
                self.arrivals_of(walk).filter(move |arrival| arrival.outcome.is_ok() != yes);
            let summed_up = move |first| {
                if is_summed_up { Arrival { to: None, point: None, ..first } } else { first }
            };
            unmet.take(if is_summed_up { 1 } else { usize::MAX }).map(summed_up)
        })
    }

    /// The same, with the evidence in its text and its JSON. Of several walks, that is for the first
    /// that fails.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { explanation: self.explain(), ..self }
    }

    fn passes(&self, walk: &Walk) -> bool {
        let mut reached = walk.findings.iter().filter(|finding| finding.outcome.is_ok());
        if self.options.any {
            reached.any(|finding| self.counts(walk, &walk.targets[finding.target]))
        } else {
            walk.findings.len() == walk.targets.len() && reached.count() == walk.targets.len()
        }
    }

    /// A start that needs any one target is none for itself.
    fn counts(&self, walk: &Walk, target: &Target) -> bool {
        !(self.options.any
            && walk
                .by_itself
                .as_ref()
                .is_some_and(|start| target.location.is(&start.location, start.cell)))
    }

    fn arrivals_of<'r>(&'r self, walk: &'r Walk) -> impl Iterator<Item = Arrival<'r>> {
        let from = if let [start] = *walk.starts { Some(start) } else { None };
        let none = Arrival {
            from,
            to: None,
            point: None,
            outcome: Err(Obstacle::NoOtherTarget),
            stand: None,
            walk,
            report: self,
        };
        let arrival = move |(index, target): (usize, &'r Target)| {
            let (aim, outcome) = match (
                walk.findings.binary_search_by_key(&index, |finding| finding.target),
                target.fallback,
            ) {
                (Ok(at), _) => (Some(walk.findings[at].aim), walk.findings[at].outcome),
                (_, Some(aim)) => {
                    (Some(aim), Err(self.map.grounds.obstacle(&walk.starts, aim.stand)))
                }
                (_, None) => (None, Err(Obstacle::OffTheMap)),
            };
            Arrival {
                to: aim.map(|aim| aim.cell),
                stand: aim.map(|aim| aim.stand),
                point: Some(&target.point),
                outcome,
                ..none
            }
        };
        let mut counted = walk
            .targets
            .iter()
            .enumerate()
            .filter(move |(_, target)| self.counts(walk, target))
            .peekable();
        let lacks_any = self.options.any && counted.peek().is_none();
        counted.map(arrival).chain(lacks_any.then_some(none))
    }

    /// The walk that the evidence and the picture are about.
    fn shown_walk(&self) -> Option<&Walk> {
        self.walks.iter().find(|walk| !self.passes(walk)).or(self.walks.first())
    }

    fn explain(&self) -> Option<Explanation> {
        let walk = self.shown_walk()?;
        let stands = |is_missed| {
            let arrivals = self.arrivals_of(walk);
            arrivals
                .filter(move |arrival| arrival.outcome.is_err() == is_missed)
                .filter_map(|arrival| arrival.stand)
        };
        // With starts on both land and water, the evidence is about the ground of the deciding target.
        let is_yes = self.passes(walk);
        let grounds = &self.map.grounds;
        let ground = grounds.towards(&walk.starts, stands(!is_yes).next().unwrap_or_default());
        let terrain = self.unlocked.as_ref().map_or(ground, |unlocked| &unlocked.terrain).clone();
        let reached = stands(false).filter(|&stand| terrain.open().contains(stand));
        let targets = Grid::from_cells(terrain.size(), reached.chain(stands(true)));
        // With one target the two are the same question, and `any` has a route to show.
        let ask =
            if self.options.any || walk.targets.len() == 1 { Question::any } else { Question::all };
        let mut explanation =
            Explanation::new(ask(terrain, walk.starts.to_vec(), targets), Wording::PLAIN)
                .on(self.map);
        if self.unlocked.is_some() {
            // A route would skip the keys, and the wall to open would be the door.
            explanation.evidence.route = None;
            if walk
                .findings
                .iter()
                .any(|finding| matches!(finding.outcome, Err(Obstacle::Locked(_))))
            {
                explanation.evidence.repair = None;
            }
        }
        Some(explanation)
    }
}

impl Arrival<'_> {
    /// Why it is not reached, in words.
    pub fn reason(&self) -> Option<String> {
        Some(match self.outcome.err()? {
            obstacle @ (Obstacle::NoOtherTarget | Obstacle::Start(..)) => obstacle.to_string(),
            _ if self.point.is_none() => "it reaches no target".into(),
            obstacle @ Obstacle::Locked(door) => {
                let rule = &self.report.options.keys[self.report.locks[&door]];
                format!("{obstacle}, for which the key {} is not reached", rule.key)
            }
            obstacle => obstacle.to_string(),
        })
    }

    /// Its line of the report, without the line break.
    pub fn line(&self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.reason() {
            None => write!(f, "yes {self}"),
            Some(reason) => write!(f, "no {self}: {reason}"),
        })
    }
}

impl fmt::Display for Arrival<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let map = self.report.map;
        let start = match (&self.walk.by_itself, self.from) {
            (Some(start), _) => Some(map.place(start.cell, start.label.clone())),
            (None, from) => from.map(|cell| cell.to_string()),
        };
        let Some(point) = self.point else {
            return f.write_str(start.as_deref().unwrap_or("the starts"));
        };
        if let Some(start) = start.filter(|_| self.report.form == Form::Pairs) {
            write!(f, "{start} to ")?;
        }
        match self.to {
            Some(cell) => f.write_str(&map.place(cell, point.label())),
            None => f.write_str(&point.label().unwrap_or_default()),
        }
    }
}

impl fmt::Debug for Arrival<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}: {:?}", self.outcome)
    }
}

impl fmt::Display for ReachReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.arrivals().try_for_each(|arrival| writeln!(f, "{}", arrival.line()))?;
        let Some(explanation) = &self.explanation else { return Ok(()) };
        if let Some(unlocked) = &self.unlocked {
            let place = |(rule, cell): (&crate::maps::KeyRule, Cell)| {
                self.map.place(cell, self.map.label(cell, &rule.key))
            };
            let found: Vec<String> = keys::found(unlocked, &self.options.keys).map(place).collect();
            let found = if found.is_empty() { "none".into() } else { found.join(", ") };
            writeln!(f, "  keys found, in order: {found}")?;
        }
        explanation.fmt(f)
    }
}
