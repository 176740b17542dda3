//! Which points are reached.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use gridreach_core::Wording;

use super::Explanation;
use super::keys::Keyring;
use crate::{Cell, Engine, Error, Grid, KeyRule, Obstacle, Pair, PreparedMap, Question, Waypoint};

/// For each of some targets, whether it is reached, or else why not.
#[derive(Clone, Debug)]
pub struct ReachReport<'a> {
    map: &'a PreparedMap,
    walks: Vec<Walk>,
    /// Whether each line has to say where it starts.
    of_pairs: bool,
    keyring: Option<Keyring>,
    explanation: Option<Explanation>,
}

type Outcomes = Vec<Result<(), Obstacle>>;

/// Some starts, and the cells of one point to reach from them.
#[derive(Clone, Debug)]
struct Walk {
    starts: Arc<[Cell]>,
    to: Waypoint,
    targets: Vec<Cell>,
    outcomes: Outcomes,
}

/// One target of a [`ReachReport`]. `Display` names it as the report does.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Arrival<'r> {
    /// The start, if there is only one.
    pub from: Option<Cell>,
    /// The target.
    pub to: Cell,
    /// The point that names it.
    pub point: &'r Waypoint,
    /// Whether it is reached, or else why not.
    pub outcome: Result<(), Obstacle>,
    report: &'r ReachReport<'r>,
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
        self.reach_by(from, to, |starts, targets| engine.try_reach(self.terrain(), starts, targets))
    }

    /// [`Self::reach`], for a walker who picks up keys. Linear time.
    ///
    /// # Errors
    /// As for [`Self::reach`]; and if the map has hazards.
    pub fn reach_with_keys(
        &self,
        from: &[Waypoint],
        to: &[Waypoint],
        keys: &[KeyRule],
        engine: Engine,
    ) -> Result<ReachReport<'_>, Error> {
        if keys.is_empty() {
            return self.reach(from, to, engine);
        }
        let keyring = Keyring::gather(self, &self.locate(from)?, keys, engine)?;
        let report =
            self.reach_by(from, to, |_, targets| Ok(keyring.unlocked.try_reach(targets)))?;
        Ok(ReachReport { keyring: Some(keyring), ..report })
    }

    fn reach_by(
        &self,
        from: &[Waypoint],
        to: &[Waypoint],
        solve: impl FnOnce(&[Cell], &[Cell]) -> Result<Outcomes, Error>,
    ) -> Result<ReachReport<'_>, Error> {
        let starts: Arc<[Cell]> = self.locate(from)?.into();
        let targets = to.iter().map(|point| self.cells_of(point)).collect::<Result<Vec<_>, _>>()?;
        let mut outcomes = solve(&starts, &targets.concat())?.into_iter();
        let walk = |(to, targets): (&Waypoint, Vec<Cell>)| Walk {
            starts: Arc::clone(&starts),
            to: to.clone(),
            outcomes: outcomes.by_ref().take(targets.len()).collect(),
            targets,
        };
        Ok(ReachReport {
            map: self,
            walks: to.iter().zip(targets).map(walk).collect(),
            of_pairs: false,
            keyring: None,
            explanation: None,
        })
    }

    /// For each of `pairs`, which cells of its end are reached from its start. The map is labelled
    /// once, and a pair then takes constant time for each of its cells.
    ///
    /// # Errors
    /// If a point names no cell, or a scenario is for another map.
    pub fn reach_pairs(&self, pairs: &[Pair]) -> Result<ReachReport<'_>, Error> {
        let regions = self.terrain().regions();
        // A character may stand on many cells and start many pairs, so pairs are grouped by their start.
        let mut groups: HashMap<String, Vec<usize>> = HashMap::new();
        let mut starts_of: HashMap<String, Arc<[Cell]>> = HashMap::new();
        let mut walks = Vec::with_capacity(pairs.len());
        for pair in pairs {
            let found = self.terrain().size();
            if let Some(expected) = pair.map_size.filter(|&size| size != found) {
                return Err(Error::OtherMap { line: pair.line, expected, found });
            }
            let from = pair.from.to_string();
            if !starts_of.contains_key(&from) {
                starts_of.insert(from.clone(), self.cells_of(&pair.from)?.into());
            }
            let (starts, targets) = (Arc::clone(&starts_of[&from]), self.cells_of(&pair.to)?);
            groups.entry(from).or_default().push(walks.len());
            walks.push(Walk { starts, to: pair.to.clone(), targets, outcomes: Vec::new() });
        }
        for group in groups.values() {
            let targets: Vec<Cell> =
                group.iter().flat_map(|&index| &walks[index].targets).copied().collect();
            let mut outcomes = regions.try_reach(&walks[group[0]].starts, &targets).into_iter();
            for &index in group {
                walks[index].outcomes =
                    outcomes.by_ref().take(walks[index].targets.len()).collect();
            }
        }
        Ok(ReachReport { map: self, walks, of_pairs: true, keyring: None, explanation: None })
    }
}

impl ReachReport<'_> {
    /// Each target, in the order given.
    pub fn arrivals(&self) -> impl Iterator<Item = Arrival<'_>> {
        self.walks.iter().flat_map(move |walk| {
            let from = if let [start] = *walk.starts { Some(start) } else { None };
            let arrival =
                move |(&to, &outcome)| Arrival { from, to, outcome, point: &walk.to, report: self };
            walk.targets.iter().zip(&walk.outcomes).map(arrival)
        })
    }

    /// Whether every target is reached.
    pub fn all_reached(&self) -> bool {
        self.arrivals().all(|arrival| arrival.outcome.is_ok())
    }

    /// The same, with the evidence in its text and its JSON. Pairs have none, since each has its own start.
    #[must_use]
    pub fn explained(self) -> Self {
        Self { explanation: self.explain(), ..self }
    }

    fn explain(&self) -> Option<Explanation> {
        let starts = self.walks.first().filter(|_| !self.of_pairs)?.starts.to_vec();
        let terrain = match &self.keyring {
            Some(keyring) => keyring.unlocked.terrain.clone(),
            None => {
                self.map.terrain().underfoot(&starts).unwrap_or_else(|| self.map.terrain().clone())
            }
        };
        let targets = Grid::from_cells(terrain.size(), self.arrivals().map(|arrival| arrival.to));
        // With one target the two are the same question, and `any` has a route to show.
        let ask = if self.arrivals().nth(1).is_none() { Question::any } else { Question::all };
        let mut explanation =
            Explanation::new(ask(terrain, starts, targets), Wording::PLAIN).on(self.map);
        if self.keyring.is_some() {
            // A route would skip the keys, and the wall to open would be the door.
            let is_locked =
                self.arrivals().any(|arrival| matches!(arrival.outcome, Err(Obstacle::Locked(_))));
            explanation.evidence.route = None;
            explanation.evidence.repair.take_if(|_| is_locked);
        }
        Some(explanation)
    }
}

impl Arrival<'_> {
    /// Why it is not reached, in words.
    pub fn reason(&self) -> Option<String> {
        let obstacle = self.outcome.err()?;
        Some(match (obstacle, &self.report.keyring) {
            (Obstacle::Locked(door), Some(keyring)) => {
                format!("{obstacle}, for which {}", keyring.missing(door))
            }
            _ => obstacle.to_string(),
        })
    }
}

impl fmt::Display for Arrival<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(start) = self.from.filter(|_| self.report.of_pairs) {
            write!(f, "{start} to ")?;
        }
        f.write_str(&self.report.map.place(self.to, Some(self.point)))
    }
}

impl fmt::Debug for Arrival<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}: {:?}", self.outcome)
    }
}

impl fmt::Display for ReachReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.arrivals().try_for_each(|arrival| match arrival.reason() {
            None => writeln!(f, "yes {arrival}"),
            Some(reason) => writeln!(f, "no {arrival}: {reason}"),
        })?;
        let Some(explanation) = &self.explanation else { return Ok(()) };
        if let Some(keyring) = &self.keyring {
            let found: Vec<String> =
                keyring.found().map(|(rule, cell)| self.map.place(cell, Some(&rule.key))).collect();
            writeln!(
                f,
                "  keys found, in order: {}",
                if found.is_empty() { "none".into() } else { found.join(", ") }
            )?;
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
        to: Position,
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
                    to: frame.position(arrival.to),
                    reachable: arrival.outcome.is_ok(),
                    reason: arrival.reason(),
                    name: arrival.point.name(),
                })
            };
            let keys = self.keyring.as_ref().map(|keyring| {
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
            if let Some(keyring) = &self.keyring {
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
