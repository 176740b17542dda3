//! Finds what each walk reaches. Starts in one region share the work, and the result.

use std::cell::{LazyCell, OnceCell};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gridreach_maps::Location;

use super::keys::locks;
use super::{Finding, Form, ReachOptions, ReachReport, Start, Walk};
use crate::maps::Pair;
use crate::target::{Target, labelled};
use crate::{
    Cell, CellKind, Engine, Error, Key, Label, Moves, Obstacle, PreparedMap, Regions, Terrain,
    Unlocked, Waypoint,
};

impl PreparedMap {
    /// Which cells of `to` are reached from some cell of `from`. `options` is an [`Engine`], or else
    /// [`ReachOptions`] for keys or another rule for a yes. Linear time; and for each start by itself, one
    /// more search for each region that has a key or a door.
    ///
    /// # Errors
    /// If a point names no cell, there are both keys and hazards, a check cannot fail, or a cross-check
    /// finds a difference.
    pub fn reach(
        &self,
        from: &[Waypoint],
        to: &[Waypoint],
        options: impl Into<ReachOptions>,
    ) -> Result<ReachReport<'_>, Error> {
        let options = &options.into();
        let mut starts = Vec::new();
        for point in from {
            for location in self.locations_of(point)? {
                starts.push(Start {
                    cell: self.start_on(&location, point)?,
                    label: labelled(point, &location).label(),
                    location,
                });
            }
        }
        let mut targets = Vec::new();
        for point in to {
            targets.extend(self.targets_of(point)?);
        }
        if options.is_a_check && !options.each && cannot_fail(&starts, &targets, options) {
            return Err(Error::CannotFail);
        }

        let keys = self.keys(&options.keys)?;
        let sealed = self.sealing(&keys);
        let search =
            Search { map: self, targets: targets.into(), keys, sealed, engine: options.engine };
        let (walks, mut unlocked) = if options.each {
            (search.each(starts)?, None)
        } else {
            let starts: Arc<[Cell]> = starts.iter().map(|start| start.cell).collect();
            let unlocked = search.unlock(&starts)?;
            let findings = search.findings(&starts, unlocked.as_ref())?;
            (
                vec![Walk {
                    starts,
                    by_itself: None,
                    targets: Arc::clone(&search.targets),
                    findings,
                }],
                unlocked,
            )
        };
        let mut report = ReachReport {
            map: self,
            walks,
            form: if options.each { Form::Pairs } else { Form::Targets },
            options: options.clone(),
            locks: locks(&search.keys),
            unlocked: None,
            explanation: None,
        };
        if let Some(shown) = report.shown_walk().filter(|_| options.each) {
            unlocked = search.unlock(&shown.starts)?;
        }
        report.unlocked = unlocked;
        Ok(report)
    }

    /// For each of `pairs`, which cells of its end are reached from its start. The map is labelled
    /// once, and a pair then takes constant time for each of its cells.
    ///
    /// # Errors
    /// If a point names no cell, or a scenario is for another map.
    pub fn reach_pairs(&self, pairs: &[Pair]) -> Result<ReachReport<'_>, Error> {
        // A character may stand on many cells and start many pairs, so pairs are grouped by their start.
        let mut groups: HashMap<String, Vec<usize>> = HashMap::new();
        let mut walks = Vec::<Walk>::new();
        for (index, pair) in pairs.iter().enumerate() {
            self.expect_size_of(pair)?;
            let group = groups.entry(pair.from.to_string()).or_default();
            let starts = match group.first() {
                Some(&first) => Arc::clone(&walks[first].starts),
                None => self.starts_of(&pair.from)?.into(),
            };
            group.push(index);
            walks.push(Walk {
                starts,
                by_itself: None,
                targets: self.targets_of(&pair.to)?.into(),
                findings: [].into(),
            });
        }
        let on_land = self.terrain().regions();
        let on_water = OnceCell::new();
        let regions_of = |ground: &Terrain| {
            if std::ptr::eq(ground, self.terrain()) {
                &on_land
            } else {
                on_water.get_or_init(|| ground.regions())
            }
        };
        for group in groups.values() {
            let starts = Arc::clone(&walks[group[0]].starts);
            let mut seen = HashSet::new();
            let distinct: Vec<Cell> = starts
                .iter()
                .copied()
                .filter(|&start| on_land.label(start).is_none_or(|label| seen.insert(label)))
                .collect();
            let is_reached = |cell| {
                distinct
                    .iter()
                    .any(|&start| regions_of(self.grounds.under(start)).reaches(start, cell))
            };
            let mut aimed: Vec<Vec<Finding>> =
                group.iter().map(|&index| aims(&walks[index].targets, is_reached)).collect();
            let stands: Vec<Cell> =
                aimed.iter().flatten().map(|finding| finding.aim.stand).collect();
            let outcomes = self.grounds.try_reach(&starts, &stands, |ground| {
                Ok::<_, Error>(regions_of(ground).try_reach(&starts, &stands))
            })?;
            for (finding, outcome) in aimed.iter_mut().flatten().zip(outcomes) {
                finding.outcome = outcome;
            }
            group
                .iter()
                .zip(aimed)
                .for_each(|(&index, findings)| walks[index].findings = findings.into());
        }
        Ok(ReachReport {
            map: self,
            walks,
            form: Form::Pairs,
            options: ReachOptions::default(),
            locks: HashMap::new(),
            unlocked: None,
            explanation: None,
        })
    }
}

/// Whether the starts pass the check just by being among its several targets.
fn cannot_fail(starts: &[Start], targets: &[Target], options: &ReachOptions) -> bool {
    let cells: HashSet<Cell> = starts.iter().map(|start| start.cell).collect();
    let is_a_start = |target: &Target| match target.location {
        Location::Cell(cell) => cells.contains(&cell),
        Location::Object(_) => {
            starts.iter().any(|start| target.location.is(&start.location, start.cell))
        }
    };
    targets.len() > 1
        && if options.any { targets.iter().any(is_a_start) } else { targets.iter().all(is_a_start) }
}

/// For each of `targets` that is on the map, a cell to ask about: one that `is_reached`, if it has a choice.
fn aims(targets: &[Target], is_reached: impl Fn(Cell) -> bool) -> Vec<Finding> {
    let finding = |(index, target): (usize, &Target)| {
        let chosen = if target.has_a_choice() { target.aim(&is_reached) } else { None };
        Some(Finding { target: index, aim: chosen.or(target.fallback)?, outcome: Ok(()) })
    };
    targets.iter().enumerate().filter_map(finding).collect()
}

struct Search<'s> {
    map: &'s PreparedMap,
    targets: Arc<[Target]>,
    keys: Vec<Key>,
    /// The cells that are closed, lest a door lead through a thin wall.
    sealed: Vec<Cell>,
    engine: Engine,
}

impl Search<'_> {
    /// None, if there are no keys.
    fn unlock(&self, starts: &[Cell]) -> Result<Option<Unlocked>, Error> {
        if self.keys.is_empty() {
            return Ok(None);
        }
        let mut ground = self.map.safe_ground(starts, "keys")?;
        self.sealed.iter().for_each(|&cell| ground.set(cell, CellKind::Wall));
        self.engine.unlock(&ground, starts, &self.keys).map(Some)
    }

    /// One search from all of `starts`.
    fn findings(
        &self,
        starts: &[Cell],
        unlocked: Option<&Unlocked>,
    ) -> Result<Arc<[Finding]>, Error> {
        let grounds = &self.map.grounds;
        let reached = LazyCell::new(|| match unlocked {
            Some(unlocked) => unlocked.reached.clone(),
            None => grounds.reached(starts),
        });
        let aimed = aims(&self.targets, |cell| reached.contains(cell));
        let stands: Vec<Cell> = aimed.iter().map(|finding| finding.aim.stand).collect();
        let outcomes = match unlocked {
            Some(unlocked) => grounds
                .try_reach(starts, &stands, |_| Ok::<_, Error>(unlocked.try_reach(&stands)))?,
            None => grounds.try_reach(starts, &stands, |ground| {
                self.engine.try_reach(ground, starts, &stands)
            })?,
        };
        let findings = aimed
            .into_iter()
            .zip(outcomes)
            .map(|(finding, outcome)| Finding { outcome, ..finding });
        let is_plain = |finding: &Finding| {
            let plain: Result<(), Obstacle> = Err(grounds.obstacle(starts, finding.aim.stand));
            finding.outcome == plain && Some(finding.aim) == self.targets[finding.target].fallback
        };
        Ok(findings.filter(|finding| !is_plain(finding)).collect())
    }

    /// A walk for each of `starts`.
    fn each(&self, starts: Vec<Start>) -> Result<Vec<Walk>, Error> {
        let terrain = self.map.terrain();
        let regions = match self.unlock(&[])? {
            Some(locked) => locked.terrain.regions(),
            None => terrain.regions(),
        };
        let key_cells = self.keys.iter().flat_map(|key| key.cells.iter().chain(&key.doors));
        let with_keys: HashSet<Label> =
            key_cells.flat_map(|&cell| labels_near(&regions, cell, self.map)).collect();
        // A door that opens frees cells as far off as the clearance.
        let is_plain = |label| {
            self.engine == Engine::default()
                && !with_keys.contains(&label)
                && (self.keys.is_empty() || terrain.clearance() == 0.0)
        };

        let mut near: HashMap<Label, Vec<usize>> = HashMap::new();
        for (index, target) in self.targets.iter().enumerate() {
            let mut last = None;
            for label in target.stands().flat_map(|cell| labels_near(&regions, cell, self.map)) {
                if last.replace(label) != Some(label) {
                    let targets = near.entry(label).or_default();
                    targets.extend(Some(index).filter(|index| targets.last() != Some(index)));
                }
            }
        }

        let (mut walks, mut by_label) = (Vec::new(), HashMap::<Label, Arc<[Finding]>>::new());
        for start in starts {
            let (cell, label) = (start.cell, regions.label(start.cell));
            let findings = match label {
                Some(label) if by_label.contains_key(&label) => Arc::clone(&by_label[&label]),
                Some(label) if is_plain(label) => {
                    let reached = |&target: &usize| {
                        let aim = self.targets[target].aim(|stand| regions.reaches(cell, stand))?;
                        Some(Finding { target, aim, outcome: Ok(()) })
                    };
                    near.get(&label).into_iter().flatten().filter_map(reached).collect()
                }
                None if self.keys.is_empty()
                    && self.engine == Engine::default()
                    && !self.map.grounds.is_water(cell) =>
                {
                    let aimed =
                        aims(&self.targets, |stand| regions.reaches(cell, stand)).into_iter();
                    aimed.filter(|finding| regions.reaches(cell, finding.aim.stand)).collect()
                }
                _ => self.findings(&[cell], self.unlock(&[cell])?.as_ref())?,
            };
            by_label.extend(label.map(|label| (label, Arc::clone(&findings))));
            walks.push(Walk {
                starts: [cell].into(),
                by_itself: Some(start),
                targets: Arc::clone(&self.targets),
                findings,
            });
        }
        Ok(walks)
    }
}

/// The region of `cell`; or if it is in none, those from which a step could lead to it.
fn labels_near(regions: &Regions, cell: Cell, map: &PreparedMap) -> impl Iterator<Item = Label> {
    let own = regions.label(cell);
    let around =
        cell.neighbours(Moves::Eight, map.terrain().size()).take_while(move |_| own.is_none());
    own.into_iter().chain(around.filter_map(|next| regions.label(next)))
}
