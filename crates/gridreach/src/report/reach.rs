//! Which points are reached.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

use gridreach_core::Wording;

use super::keys::Keyring;
use super::{Explanation, ReachOptions};
use crate::{Cell, Engine, Error, Grid, Obstacle, Pair, PreparedMap, Question, Waypoint};

/// For each of some targets, whether it is reached, or else why not.
#[derive(Clone, Debug)]
pub struct ReachReport<'a> {
    map: &'a PreparedMap,
    walks: Vec<Walk>,
    /// Whether each line has to say where it starts.
    names_starts: bool,
    /// Whether one target of a walk is enough.
    needs_any: bool,
    explanation: Option<Explanation>,
}

/// Some starts, with what is reached from them.
#[derive(Clone, Debug)]
struct Walk {
    starts: Arc<[Cell]>,
    /// The point that names the start, if it walks by itself.
    from: Option<Waypoint>,
    lines: Vec<Line>,
    keyring: Option<Box<Keyring>>,
}

/// One cell to reach, or a Tiled object, of which any cell will do.
#[derive(Clone, Debug)]
enum Target {
    Cell(Arc<Waypoint>, Cell),
    Object(Arc<Waypoint>, Vec<Cell>),
}

#[derive(Clone, Debug)]
struct Line {
    point: Arc<Waypoint>,
    to: Option<Cell>,
    outcome: Result<(), Obstacle>,
}

/// One target of a [`ReachReport`]. `Display` names it as the report does.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Arrival<'r> {
    /// The start, if there is only one.
    pub from: Option<Cell>,
    /// The target's cell; of an object's, one that is reached. None, if it is off the map.
    pub to: Option<Cell>,
    /// The point that names it.
    pub point: &'r Waypoint,
    /// Whether it is reached, or else why not.
    pub outcome: Result<(), Obstacle>,
    walk: &'r Walk,
    report: &'r ReachReport<'r>,
}

impl Target {
    fn cells(&self) -> &[Cell] {
        match self {
            Self::Cell(_, cell) => std::slice::from_ref(cell),
            Self::Object(_, cells) => cells,
        }
    }

    /// Takes the outcome of each of its cells, and keeps the best.
    fn line(&self, outcomes: &mut impl Iterator<Item = Result<(), Obstacle>>) -> Line {
        let (Self::Cell(point, _) | Self::Object(point, _)) = self;
        let best =
            self.cells().iter().copied().zip(outcomes).min_by_key(|(_, outcome)| match outcome {
                Ok(()) => 0,
                Err(Obstacle::Locked(_)) => 1,
                Err(Obstacle::Target(_)) => 3,
                Err(_) => 2,
            });
        let (to, outcome) = best.unzip();
        Line { point: Arc::clone(point), to, outcome: outcome.unwrap_or(Err(Obstacle::OffTheMap)) }
    }
}

fn cells_of<'t>(targets: impl IntoIterator<Item = &'t Target>) -> Vec<Cell> {
    targets.into_iter().flat_map(Target::cells).copied().collect()
}

impl PreparedMap {
    /// Which cells of `to` are reached from some cell of `from`. Linear time.
    ///
    /// # Errors
    /// If a point names no cell, or a cross-check finds a difference.
    pub fn reach(
        &self,
        from: &[Waypoint],
        to: &[Waypoint],
        engine: Engine,
    ) -> Result<ReachReport<'_>, Error> {
        self.reach_with(from, to, &ReachOptions::default().engine(engine))
    }

    /// [`Self::reach`], with keys, or with another rule for a yes. Linear time; but for each start
    /// by itself, a step for each target, or with keys, a search.
    ///
    /// # Errors
    /// As for [`Self::reach`]; and if there are both keys and hazards.
    pub fn reach_with(
        &self,
        from: &[Waypoint],
        to: &[Waypoint],
        options: &ReachOptions,
    ) -> Result<ReachReport<'_>, Error> {
        let mut groups: Vec<(Option<Waypoint>, Vec<Cell>)> = Vec::new();
        if options.each {
            for point in from {
                let labels = self.areas_of(point)?.unwrap_or_default();
                for (index, start) in self.starts_of(point)?.into_iter().enumerate() {
                    let named =
                        labels.get(index).map_or(point.clone(), |area| named(point, &area.label));
                    groups.push((Some(named), vec![start]));
                }
            }
        } else {
            groups.push((None, self.locate(from)?));
        }
        let mut all_targets = Vec::new();
        for point in to {
            all_targets.extend(self.targets_of(point)?);
        }

        let labels_once =
            options.each && options.keys.is_empty() && options.engine == Engine::default();
        let regions = labels_once.then(|| self.terrain().regions());
        let mut walks = Vec::new();
        for (from, starts) in groups {
            let is_itself = |target: &&Target| {
                options.each && options.any && target.cells().contains(&starts[0])
            };
            let targets: Vec<&Target> =
                all_targets.iter().filter(|target| !is_itself(target)).collect();
            let cells = cells_of(targets.iter().copied());
            let mut keyring = None;
            let outcomes = if let Some(regions) = &regions {
                regions.try_reach(&starts, &cells)
            } else if options.keys.is_empty() {
                options.engine.try_reach(self.terrain(), &starts, &cells)?
            } else {
                keyring
                    .insert(Box::new(Keyring::gather(
                        self,
                        &starts,
                        &options.keys,
                        options.engine,
                    )?))
                    .unlocked
                    .try_reach(&cells)
            };
            let mut outcomes = outcomes.into_iter();
            let mut lines: Vec<Line> =
                targets.iter().map(|target| target.line(&mut outcomes)).collect();
            if let (true, Some(point)) = (lines.is_empty(), &from) {
                lines.push(Line {
                    point: Arc::new(point.clone()),
                    to: Some(starts[0]),
                    outcome: Err(Obstacle::NoOtherTarget),
                });
            }
            walks.push(Walk { starts: starts.into(), from, lines, keyring });
        }
        Ok(ReachReport {
            map: self,
            walks,
            names_starts: options.each,
            needs_any: options.any,
            explanation: None,
        })
    }

    /// For each of `pairs`, which cells of its end are reached from its start. The map is labelled
    /// once, and a pair then takes constant time for each of its cells.
    ///
    /// # Errors
    /// If a point names no cell, or a scenario is for another map.
    pub fn reach_pairs(&self, pairs: &[Pair]) -> Result<ReachReport<'_>, Error> {
        // A character may stand on many cells and start many pairs, so pairs are grouped by their start.
        let mut groups: HashMap<String, Vec<usize>> = HashMap::new();
        let (mut walks, mut targets) = (Vec::<Walk>::new(), Vec::new());
        for (index, pair) in pairs.iter().enumerate() {
            self.expect_size_of(pair)?;
            let group = groups.entry(pair.from.to_string()).or_default();
            let starts = match group.first() {
                Some(&first) => Arc::clone(&walks[first].starts),
                None => self.starts_of(&pair.from)?.into(),
            };
            group.push(index);
            targets.push(self.targets_of(&pair.to)?);
            walks.push(Walk { starts, from: None, lines: Vec::new(), keyring: None });
        }
        let regions = self.terrain().regions();
        for group in groups.values() {
            let cells = cells_of(group.iter().flat_map(|&index| &targets[index]));
            let mut outcomes = regions.try_reach(&walks[group[0]].starts, &cells).into_iter();
            for &index in group {
                walks[index].lines =
                    targets[index].iter().map(|target| target.line(&mut outcomes)).collect();
            }
        }
        Ok(ReachReport {
            map: self,
            walks,
            names_starts: true,
            needs_any: false,
            explanation: None,
        })
    }

    /// Whether `to` names several targets, and each is among the starts `from`. A check that all are
    /// reached from some start then cannot fail.
    ///
    /// # Errors
    /// If a point names no cell.
    pub fn are_all_starts(&self, from: &[Waypoint], to: &[Waypoint]) -> Result<bool, Error> {
        let starts: HashSet<Cell> = self.locate(from)?.into_iter().collect();
        let mut count = 0;
        for point in to {
            for target in self.targets_of(point)? {
                if !target.cells().iter().any(|cell| starts.contains(cell)) {
                    return Ok(false);
                }
                count += 1;
            }
        }
        Ok(count > 1)
    }

    fn targets_of(&self, point: &Waypoint) -> Result<Vec<Target>, Error> {
        if let Some(areas) = self.areas_of(point)? {
            return Ok(areas
                .into_iter()
                .map(|area| Target::Object(Arc::new(named(point, &area.label)), area.cells))
                .collect());
        }
        let shared = Arc::new(point.clone());
        Ok(self
            .cells_of(point)?
            .into_iter()
            .map(|cell| Target::Cell(Arc::clone(&shared), cell))
            .collect())
    }
}

fn named(point: &Waypoint, label: &str) -> Waypoint {
    point.clone().named(point.name().unwrap_or(label))
}

impl ReachReport<'_> {
    /// Each target, in the order given.
    pub fn arrivals(&self) -> impl Iterator<Item = Arrival<'_>> {
        self.walks.iter().flat_map(|walk| self.arrivals_of(walk))
    }

    /// Whether every target is reached; or if any will do, whether one is.
    pub fn all_reached(&self) -> bool {
        self.unmet(true).next().is_none()
    }

    /// The targets that keep the answer from being yes, if `yes` is expected; or else from being no.
    pub fn unmet(&self, yes: bool) -> impl Iterator<Item = Arrival<'_>> {
        let is_met = move |walk: &&Walk| {
            yes && self.needs_any && walk.lines.iter().any(|line| line.outcome.is_ok())
        };
        let walks = self.walks.iter().filter(move |walk| !is_met(walk));
        walks
            .flat_map(|walk| self.arrivals_of(walk))
            .filter(move |arrival| arrival.outcome.is_ok() != yes)
    }

    /// The same, with the evidence in its text and its JSON. Of several walks, that is for the first
    /// that fails.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { explanation: self.explain(), ..self }
    }

    fn arrivals_of<'r>(&'r self, walk: &'r Walk) -> impl Iterator<Item = Arrival<'r>> {
        let from = if let [start] = *walk.starts { Some(start) } else { None };
        walk.lines.iter().map(move |line| Arrival {
            from,
            to: line.to,
            outcome: line.outcome,
            point: &line.point,
            walk,
            report: self,
        })
    }

    /// The walk that the evidence and the picture are about.
    fn shown_walk(&self) -> Option<&Walk> {
        self.unmet(true).next().map(|arrival| arrival.walk).or(self.walks.first())
    }

    fn keyring(&self) -> Option<&Keyring> {
        self.shown_walk()?.keyring.as_deref()
    }

    fn explain(&self) -> Option<Explanation> {
        let walk = self.shown_walk()?;
        let terrain = match &walk.keyring {
            Some(keyring) => keyring.unlocked.terrain.clone(),
            None => self
                .map
                .terrain()
                .underfoot(&walk.starts)
                .unwrap_or_else(|| self.map.terrain().clone()),
        };
        let targets =
            Grid::from_cells(terrain.size(), walk.lines.iter().filter_map(|line| line.to));
        // With one target the two are the same question, and `any` has a route to show.
        let ask =
            if self.needs_any || walk.lines.len() == 1 { Question::any } else { Question::all };
        let mut explanation =
            Explanation::new(ask(terrain, walk.starts.to_vec(), targets), Wording::PLAIN)
                .on(self.map);
        if walk.keyring.is_some() {
            // A route would skip the keys, and the wall to open would be the door.
            explanation.evidence.route = None;
            if walk.lines.iter().any(|line| matches!(line.outcome, Err(Obstacle::Locked(_)))) {
                explanation.evidence.repair = None;
            }
        }
        Some(explanation)
    }
}

impl Arrival<'_> {
    /// Why it is not reached, in words.
    pub fn reason(&self) -> Option<String> {
        let obstacle = self.outcome.err()?;
        Some(match (obstacle, &self.walk.keyring) {
            (Obstacle::Locked(door), Some(keyring)) => {
                format!("{obstacle}, for which {}", keyring.missing(door))
            }
            _ => obstacle.to_string(),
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
        match (self.from, &self.walk.from) {
            _ if !self.report.names_starts || self.outcome == Err(Obstacle::NoOtherTarget) => {}
            (Some(start), Some(point)) => write!(f, "{} to ", map.place(start, Some(point)))?,
            (Some(start), None) => write!(f, "{start} to ")?,
            (None, _) => {}
        }
        match self.to {
            Some(cell) => f.write_str(&map.place(cell, Some(self.point))),
            None => f.write_str(&self.point.label().unwrap_or_default()),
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
        if let Some(keyring) = self.keyring() {
            let found: Vec<String> =
                keyring.found().map(|(rule, cell)| self.map.place(cell, Some(&rule.key))).collect();
            let found = if found.is_empty() { "none".into() } else { found.join(", ") };
            writeln!(f, "  keys found, in order: {found}")?;
        }
        explanation.fmt(f)
    }
}

#[cfg(feature = "serde")]
mod json {
    use super::ReachReport;
    use crate::report::Explanation;
    use crate::report::json::{JsonFrame, Position, Streamed};
    use serde::{Serialize, Serializer};

    #[derive(Serialize)]
    struct Json<'a, L> {
        reachable: bool,
        targets: L,
        #[serde(skip_serializing_if = "Option::is_none")]
        keys: Option<Vec<KeyJson>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        evidence: Option<&'a Explanation>,
    }

    #[derive(Serialize)]
    struct Item<'a> {
        from: Option<Position>,
        to: Option<Position>,
        reachable: bool,
        reason: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<&'a str>,
    }

    #[derive(Serialize)]
    struct KeyJson {
        key: String,
        door: String,
        at: Position,
    }

    impl Serialize for ReachReport<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let frame = JsonFrame(self.map.frame());
            let entries = || {
                self.arrivals().map(|arrival| Item {
                    from: arrival.from.map(|cell| frame.position(cell)),
                    to: arrival.to.map(|cell| frame.position(cell)),
                    reachable: arrival.outcome.is_ok(),
                    reason: arrival.reason(),
                    name: arrival.point.name(),
                })
            };
            let keys = self.keyring().map(|keyring| {
                keyring
                    .found()
                    .map(|(rule, cell)| KeyJson {
                        key: rule.key.to_string(),
                        door: rule.door.to_string(),
                        at: frame.position(cell),
                    })
                    .collect()
            });
            Json {
                reachable: self.all_reached(),
                targets: Streamed(entries),
                keys,
                evidence: self.explanation.as_ref(),
            }
            .serialize(serializer)
        }
    }
}

#[cfg(feature = "render")]
mod picture {
    use super::ReachReport;
    use crate::Cell;
    use crate::render::{Ink, Picture};
    use crate::report::Explanation;
    use crate::report::picture::{Draw, with_map};

    impl Draw for ReachReport<'_> {
        fn picture(&self) -> Picture {
            let known = self.explanation.as_ref().map(Explanation::picture);
            let mut picture = known
                .or_else(|| Some(self.explain()?.picture()))
                .unwrap_or_else(|| self.map.terrain().picture());
            if let Some(keyring) = self.keyring() {
                let keys: Vec<Cell> = keyring.found().map(|(_, cell)| cell).collect();
                picture = picture.with_cells(Ink::Key, "key found", &keys).with(
                    Ink::Chokepoint,
                    "locked door",
                    keyring.unlocked.locked.clone(),
                );
            }
            with_map(self.map, picture)
        }
    }
}
