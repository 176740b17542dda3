//! Finds the cells of the starts and the targets, searches, and records which targets are reached.
//!
//! A [`Walk`] is one search, from one start or from several at once. It goes over a *ground*, which
//! is the land or else the water of a Moving AI map. To reach a target, it has to get to one of that
//! target's *stands*: a cell of the target, or a cell beside it if that is allowed.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gridreach_maps::Location;

use super::keys::Doors;
use super::labels::Labellings;
use super::options::ReachOptions;
use super::target::{Target, labelled};
use super::{Reached, Start, Walk};
use crate::maps::Pair;
use crate::report::ReachReport;
use crate::{Cell, Engine, Error, PreparedMap, Solver, Unlocked, Waypoint};

impl PreparedMap {
    /// Which cells of `to` are reached from some cell of `from`. `options` is an [`Engine`], or
    /// [`ReachOptions`] to add keys or to change what counts as a yes.
    ///
    /// It takes linear time. With [`ReachOptions::each`], the default engine makes one pass over
    /// the map for each set of keys that a start can collect. Another engine makes one for each start.
    ///
    /// # Errors
    /// - A point names no cell.
    /// - There are keys, and the map has hazards.
    /// - On a Moving AI map, some starts are on land and some on water.
    /// - With [`ReachOptions::as_a_check`], the answer is yes just because the targets are starts.
    /// - With [`Engine::CrossCheck`], a solver differs from the reference.
    pub fn reach(
        &self,
        from: &[Waypoint],
        to: &[Waypoint],
        options: impl Into<ReachOptions>,
    ) -> Result<ReachReport<'_>, Error> {
        let options = &options.into();
        let mut starts = Vec::new();
        // Skip the starts that this map lacks. If it lacks all, keep them, so that the lookup fails.
        let lacks_all = from.iter().all(|point| self.locator.lacks_start(point));
        for point in from.iter().filter(|point| lacks_all || !self.locator.lacks_start(point)) {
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

        let (doors, targets) = (self.doors(&options.keys)?, Arc::<[Target]>::from(targets));
        let walk = |starts, by_itself, reached| Walk {
            starts,
            by_itself,
            targets: targets.clone(),
            reached,
        };
        if !options.each {
            let starts: Arc<[Cell]> = starts.iter().map(|start| start.cell).collect();
            let (reached, unlocked) = self.search(&starts, &targets, &doors, options.engine)?;
            let walks = vec![walk(starts, None, reached)];
            return Ok(ReachReport::new(self, walks, options.clone(), doors).with_keys(unlocked));
        }

        let (mut labellings, mut walks) = (Labellings::new(self, &doors, &targets), Vec::new());
        for start in starts {
            let reached = if options.engine == Engine::default() {
                labellings.reached_from(start.cell)?
            } else {
                self.search(&[start.cell], &targets, &doors, options.engine)?.0
            };
            walks.push(walk([start.cell].into(), Some(start.into()), reached));
        }
        Ok(ReachReport::new(self, walks, options.clone(), doors))
    }

    /// One search from all of `starts`; and if there are keys, which of them it finds.
    fn search(
        &self,
        starts: &[Cell],
        targets: &[Target],
        doors: &Doors,
        engine: Engine,
    ) -> Result<(Arc<Reached>, Option<Unlocked>), Error> {
        let (ground, all) = (self.ground(starts)?, 0..targets.len());
        if !doors.keys.is_empty() {
            let unlocked = engine.unlock(&doors.sealed(ground), starts, &doors.keys)?;
            let reached = Reached::among(targets, all, |cell| unlocked.reached.contains(cell));
            if reached.hits.len() < targets.len() {
                reached.door_reasons.get_or_init(|| self.door_reasons(starts, targets, &unlocked));
            }
            return Ok((reached.into(), Some(unlocked)));
        }
        // The engine is asked about one stand of each target. Where there are several, a flood fill
        // picks one that is reached.
        let flood = LazyCell::new(|| ground.reached(starts, Solver::Auto));
        let stand = |target: &Target| {
            let chosen = target.has_a_choice().then(|| target.aim(|cell| flood.contains(cell)));
            Some(chosen.flatten().or(target.fallback)?.stand)
        };
        let stands: Vec<Cell> = targets.iter().filter_map(stand).collect();
        let outcomes = stands.iter().zip(engine.try_reach(ground, starts, &stands)?);
        let yes: HashSet<Cell> =
            outcomes.filter_map(|(&cell, it)| it.ok().map(|()| cell)).collect();
        Ok((Reached::among(targets, all, |cell| yes.contains(&cell)).into(), None))
    }

    /// For each of `pairs`, which cells of its end are reached from its start. The map is labelled
    /// once, and each pair is then answered by comparing labels.
    ///
    /// # Errors
    /// If a point names no cell, or a scenario is for another map.
    pub fn reach_pairs(&self, pairs: &[Pair]) -> Result<ReachReport<'_>, Error> {
        let (doors, mut walks) = (Doors::default(), Vec::with_capacity(pairs.len()));
        let mut labellings = Labellings::new(self, &doors, &[]);
        // A point such as `S` may have many cells and start many pairs, so its cells are found only once.
        let mut known: HashMap<String, Starts> = HashMap::new();
        for pair in pairs {
            self.expect_size_of(pair)?;
            let cached = if known.is_empty() { None } else { known.get(&pair.from.to_string()) };
            let Starts { all: starts, distinct } = match cached {
                Some(found) => found.clone(),
                None => Starts::of(self.starts_of(&pair.from)?.into(), &mut labellings)?,
            };
            let regions = &labellings.after_all_keys(&distinct)?.regions;
            let is_reached = |cell| distinct.iter().any(|&start| regions.reaches(start, cell));
            let targets: Arc<[Target]> = self.targets_of(&pair.to)?.into();
            let reached = Reached::among(&targets, 0..targets.len(), is_reached).into();
            if starts.len() > 1 {
                known.insert(pair.from.to_string(), Starts { all: starts.clone(), distinct });
            }
            walks.push(Walk { starts, by_itself: None, targets, reached });
        }
        // As with `each`, every line of the report names its start.
        Ok(ReachReport::new(self, walks, ReachOptions::default().each(), doors))
    }
}

/// The cells of the point from which a pair starts.
#[derive(Clone)]
struct Starts {
    all: Arc<[Cell]>,
    /// Only one cell of each region, since the others there reach nothing more.
    distinct: Arc<[Cell]>,
}

impl Starts {
    fn of(all: Arc<[Cell]>, labellings: &mut Labellings) -> Result<Self, Error> {
        if all.len() == 1 {
            return Ok(Self { distinct: all.clone(), all });
        }
        let (regions, mut seen) = (&labellings.after_all_keys(&all)?.regions, HashSet::new());
        let is_new = |&start: &Cell| regions.label(start).is_none_or(|label| seen.insert(label));
        Ok(Self { distinct: all.iter().copied().filter(is_new).collect(), all })
    }
}

/// Whether the starts pass the check just by being among its targets. With only one target, the
/// user has plainly asked whether that start reaches itself, which is allowed.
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
