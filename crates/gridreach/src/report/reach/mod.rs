//! Which points are reached.

mod json;

use std::fmt;
use std::sync::OnceLock;

use gridreach_parse::Wording;

use super::Explanation;
use super::picture::{Draw, with_map};
use crate::maps::KeyRule;
use crate::reach::keys::Doors;
pub use crate::reach::options::ReachOptions;
use crate::reach::target::{Aim, Target};
use crate::reach::{DoorReason, Start, Walk};
use crate::render::{Ink, Picture};
use crate::{Cell, Grid, Obstacle, PreparedMap, Question, Terrain, Unlocked, Waypoint};

/// For each of some targets, whether it is reached, or else why not.
#[derive(Clone, Debug)]
pub struct ReachReport<'a> {
    map: &'a PreparedMap,
    walks: Vec<Walk>,
    options: ReachOptions,
    doors: Doors,
    /// The keys and doors of the [shown walk](Self::shown_walk), once they are known.
    unlocked: OnceLock<Option<Unlocked>>,
    explanation: Option<Explanation>,
}

/// One target of a [`ReachReport`]. `Display` names it as the report does.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct TargetResult<'r> {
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
    /// The index of the rule whose key it lacks, if it is behind a locked door.
    lacks: Option<usize>,
    walk: &'r Walk,
    report: &'r ReachReport<'r>,
}

impl<'a> ReachReport<'a> {
    pub(crate) fn new(
        map: &'a PreparedMap,
        walks: Vec<Walk>,
        options: ReachOptions,
        doors: Doors,
    ) -> Self {
        Self { map, walks, options, doors, unlocked: OnceLock::new(), explanation: None }
    }

    /// With the keys that its only walk finds.
    pub(crate) fn with_keys(self, unlocked: Option<Unlocked>) -> Self {
        Self { unlocked: unlocked.into(), ..self }
    }

    /// Each target, in the order given.
    pub fn results(&self) -> impl Iterator<Item = TargetResult<'_>> {
        self.walks.iter().flat_map(|walk| self.results_of(walk))
    }

    /// Whether every target is reached.
    pub fn all_reached(&self) -> bool {
        self.results().all(|result| result.outcome.is_ok())
    }

    /// Whether every target is reached; or if [any](ReachOptions::any) will do, whether one is.
    pub fn is_yes(&self) -> bool {
        self.walks.iter().all(|walk| self.passes(walk))
    }

    /// The targets that keep the answer from being yes, if `yes` is expected; or else from being no. A start that
    /// walks by itself, and needs any one target, fails in one line.
    pub fn unmet(&self, yes: bool) -> impl Iterator<Item = TargetResult<'_>> {
        let is_summed_up = yes && self.options.each && self.options.any;
        let walks = self.walks.iter().filter(move |walk| !(yes && self.passes(walk)));
        walks.flat_map(move |walk| {
            let lines = (!is_summed_up).then(|| self.results_of(walk)).into_iter().flatten();
            let unmet = lines.filter(move |result| result.outcome.is_ok() != yes);
            unmet.chain(is_summed_up.then(|| self.reaches_none(walk)))
        })
    }

    /// The same, with the evidence in its text and its JSON. Of several walks, that is for the first
    /// that fails.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { explanation: self.explain(), ..self }
    }

    fn passes(&self, walk: &Walk) -> bool {
        let hits = &walk.reached.hits;
        if self.options.any {
            hits.iter().any(|hit| self.counts(walk, &walk.targets[hit.target]))
        } else {
            hits.len() == walk.targets.len()
        }
    }

    /// With `any`, a start that walks by itself does not count as reaching itself.
    fn counts(&self, walk: &Walk, target: &Target) -> bool {
        let is_own = |start: &Start| target.location.is(&start.location, start.cell);
        !(self.options.any && walk.by_itself.as_deref().is_some_and(is_own))
    }

    /// Why `walk` does not reach `target`, if no door is to blame.
    fn obstacle(&self, walk: &Walk, target: &Target) -> Obstacle {
        let obstacle = |aim: Aim| self.map.grounds.obstacle(&walk.starts, aim.stand);
        target.fallback.map_or(Obstacle::OffTheMap, obstacle)
    }

    /// The one line for a walk that needs any target, and reaches none.
    fn reaches_none<'r>(&'r self, walk: &'r Walk) -> TargetResult<'r> {
        let first = walk.targets.iter().find(|target| self.counts(walk, target));
        TargetResult {
            from: if let [start] = *walk.starts { Some(start) } else { None },
            to: None,
            point: None,
            outcome: Err(first.map_or(Obstacle::NoOtherTarget, |it| self.obstacle(walk, it))),
            stand: None,
            lacks: None,
            walk,
            report: self,
        }
    }

    fn results_of<'r>(&'r self, walk: &'r Walk) -> impl Iterator<Item = TargetResult<'r>> {
        let none = self.reaches_none(walk);
        let result = move |(index, target): (usize, &'r Target)| {
            let hits = &walk.reached.hits;
            let (aim, outcome, lacks) = match hits.binary_search_by_key(&index, |hit| hit.target) {
                Ok(at) => (Some(hits[at].aim), Ok(()), None),
                Err(_) => {
                    let reason = self.door_reason(walk, index);
                    let obstacle =
                        reason.map_or_else(|| self.obstacle(walk, target), |it| it.obstacle);
                    (target.fallback, Err(obstacle), reason.and_then(|it| it.rule))
                }
            };
            let (to, stand) = aim.map(|aim| (aim.cell, aim.stand)).unzip();
            TargetResult { to, stand, point: Some(&target.point), outcome, lacks, ..none }
        };
        let counted = walk.targets.iter().enumerate().filter(move |(_, it)| self.counts(walk, it));
        let lacks_any = self.options.any && none.outcome == Err(Obstacle::NoOtherTarget);
        counted.map(result).chain(lacks_any.then_some(none))
    }

    /// Why `walk` does not reach the target with this index, if doors have a part in that.
    fn door_reason(&self, walk: &Walk, target: usize) -> Option<DoorReason> {
        if self.doors.keys.is_empty() {
            return None;
        }
        let find = || self.map.door_reasons(&walk.starts, &walk.targets, &self.unlock(walk));
        let mut reason = *walk.reached.door_reasons.get_or_init(find).get(&target)?;
        // The reasons may have been found for another start in the same region.
        if let Obstacle::CutOffFrom(start) = &mut reason.obstacle {
            *start = walk.starts[0];
        }
        Some(reason)
    }

    fn ground(&self, walk: &Walk) -> &Terrain {
        self.map.ground(&walk.starts).expect("the walk was made on it")
    }

    fn unlock(&self, walk: &Walk) -> Unlocked {
        self.doors.sealed(self.ground(walk)).unlock(&walk.starts, &self.doors.keys)
    }

    /// The keys and doors of the shown walk, if there are keys.
    fn unlocked(&self) -> Option<&Unlocked> {
        if self.doors.keys.is_empty() {
            return None;
        }
        self.unlocked.get_or_init(|| Some(self.unlock(self.shown_walk()?))).as_ref()
    }

    /// Each key that the shown walk finds, in order, with its cell.
    fn keys_found(&self) -> impl Iterator<Item = (&KeyRule, Cell)> {
        let found = self.unlocked().into_iter().flat_map(|unlocked| &unlocked.found);
        found.map(|found| (&self.options.keys[found.index], found.cell))
    }

    /// The walk that the evidence and the picture are about.
    fn shown_walk(&self) -> Option<&Walk> {
        self.walks.iter().find(|walk| !self.passes(walk)).or(self.walks.first())
    }

    fn explain(&self) -> Option<Explanation> {
        let walk = self.shown_walk()?;
        let terrain = self.unlocked().map_or(self.ground(walk), |it| &it.terrain).clone();
        let mut targets = Grid::empty(terrain.size());
        for TargetResult { stand, outcome, .. } in self.results_of(walk) {
            if let Some(stand) = stand
                && (outcome.is_err() || terrain.open().contains(stand))
            {
                targets.insert(stand);
            }
        }
        // With one target the two are the same question, and `any` has a route to show.
        let ask =
            if self.options.any || walk.targets.len() == 1 { Question::any } else { Question::all };
        let question = ask(terrain, walk.starts.to_vec(), targets);
        let mut evidence = self.map.evidence(&question);
        if self.unlocked().is_some() {
            // A route would skip the keys, and the wall to open would be the door.
            evidence.route = None;
            if self.results_of(walk).any(|result| result.lacks.is_some()) {
                evidence.repair = None;
            }
        }
        Some(Explanation::new(question, evidence, Wording::PLAIN, self.map.scale()))
    }
}

impl TargetResult<'_> {
    /// Why it is not reached, in words.
    pub fn reason(&self) -> Option<String> {
        Some(match self.outcome.err()? {
            obstacle @ (Obstacle::NoOtherTarget | Obstacle::Start(..)) => obstacle.to_string(),
            _ if self.point.is_none() => "it reaches no target".into(),
            obstacle => match self.lacks {
                Some(rule) => {
                    let key = &self.report.options.keys[rule].key;
                    let is_absent = self.report.doors.keys[rule].cells.is_empty();
                    let fate = if is_absent { "is not on the map" } else { "is not reached" };
                    format!("{obstacle}, for which the key {key} {fate}")
                }
                None => obstacle.to_string(),
            },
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

impl fmt::Display for TargetResult<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scale = self.report.map.scale();
        let start = match (&self.walk.by_itself, self.from) {
            (Some(start), _) => Some(scale.position(start.cell).labelled(start.label.clone())),
            (None, from) => from.map(|cell| cell.to_string()),
        };
        let Some(point) = self.point else {
            return f.write_str(start.as_deref().unwrap_or("the starts"));
        };
        if let Some(start) = start.filter(|_| self.report.options.each) {
            write!(f, "{start} to ")?;
        }
        match self.to {
            Some(cell) => f.write_str(&scale.position(cell).labelled(point.label())),
            None => f.write_str(&point.label().unwrap_or_default()),
        }
    }
}

impl fmt::Debug for TargetResult<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}: {:?}", self.outcome)
    }
}

impl fmt::Display for ReachReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.results().try_for_each(|result| writeln!(f, "{}", result.line()))?;
        let Some(explanation) = &self.explanation else { return Ok(()) };
        if self.unlocked().is_some() {
            let place = |(rule, cell): (&KeyRule, Cell)| self.map.place(cell, &rule.key);
            let found: Vec<String> = self.keys_found().map(place).collect();
            let found = if found.is_empty() { "none".into() } else { found.join(", ") };
            writeln!(f, "  keys found, in order: {found}")?;
        }
        explanation.fmt(f)
    }
}

impl Draw for ReachReport<'_> {
    fn picture(&self) -> Picture {
        let known = self.explanation.as_ref().map(Explanation::picture);
        let mut picture = known
            .or_else(|| Some(self.explain()?.picture()))
            .unwrap_or_else(|| self.map.terrain().picture());
        if let Some(unlocked) = self.unlocked() {
            let keys: Vec<Cell> = self.keys_found().map(|(_, cell)| cell).collect();
            picture = picture.with_cells(Ink::Key, "key found", &keys);
            picture = picture.with(Ink::Chokepoint, "locked door", unlocked.locked.clone());
        }
        with_map(self.map, picture)
    }
}
