//! Which points are reached.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use gridreach_core::{OneBased, Wording};

use super::Explanation;
use crate::{Cell, Engine, Error, Grid, Obstacle, Pair, Point, PreparedMap, Question};

/// For each of some targets, whether it is reached, or else why not.
#[derive(Clone, Debug)]
pub struct ReachReport<'a> {
    pub(super) map: &'a PreparedMap,
    walks: Vec<Walk>,
    /// Whether each line has to say where it starts.
    of_pairs: bool,
    pub(super) explanation: Option<Explanation>,
}

/// Some starts, and the cells of one point to reach from them.
#[derive(Clone, Debug)]
struct Walk {
    starts: Arc<[Cell]>,
    to: Point,
    targets: Arc<[Cell]>,
    outcomes: Vec<Result<(), Obstacle>>,
}

/// One target of a [`ReachReport`]. `Display` names it as the report does.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Arrival {
    /// The start, if there is only one.
    pub from: Option<Cell>,
    /// The target.
    pub to: Cell,
    /// Whether it is reached, or else why not.
    pub outcome: Result<(), Obstacle>,
    point: Point,
    of_pair: bool,
}

impl PreparedMap {
    /// Which cells of `to` are reached from some cell of `from`. Linear time.
    ///
    /// # Errors
    /// If a point names no cell, or a cross-check finds a difference.
    pub fn reach(
        &self,
        from: &[Point],
        to: &[Point],
        engine: Engine,
    ) -> Result<ReachReport<'_>, Error> {
        let starts: Arc<[Cell]> = self.locate(from)?.into();
        let targets =
            to.iter().map(|&point| self.locate(&[point])).collect::<Result<Vec<_>, _>>()?;
        let mut outcomes =
            engine.try_reach(self.terrain(), &starts, &targets.concat())?.into_iter();
        let walk = |(&to, targets): (&Point, Vec<Cell>)| Walk {
            starts: Arc::clone(&starts),
            to,
            outcomes: outcomes.by_ref().take(targets.len()).collect(),
            targets: targets.into(),
        };
        Ok(ReachReport {
            map: self,
            walks: to.iter().zip(targets).map(walk).collect(),
            of_pairs: false,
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
        let mut symbols: HashMap<char, Arc<[Cell]>> = HashMap::new();
        let mut walks = Vec::with_capacity(pairs.len());
        for &Pair { from, to, line, map_size, .. } in pairs {
            let found = self.terrain().size();
            if let Some(expected) = map_size.filter(|&size| size != found) {
                return Err(Error::OtherMap { line, expected, found });
            }
            // Finding a character takes a pass over the map, so it is done once for each.
            let mut locate = |point| -> Result<Arc<[Cell]>, Error> {
                let symbol = if let Point::Symbol(symbol) = point { Some(symbol) } else { None };
                if let Some(cells) = symbol.and_then(|symbol| symbols.get(&symbol)) {
                    return Ok(Arc::clone(cells));
                }
                let cells: Arc<[Cell]> =
                    self.locate(&[point]).map_err(|error| Error::Listed { line, error })?.into();
                symbols.extend(symbol.map(|symbol| (symbol, Arc::clone(&cells))));
                Ok(cells)
            };
            let (starts, targets) = (locate(from)?, locate(to)?);
            walks.push(Walk {
                outcomes: regions.try_reach(&starts, &targets),
                starts,
                to,
                targets,
            });
        }
        Ok(ReachReport { map: self, walks, of_pairs: true, explanation: None })
    }
}

impl ReachReport<'_> {
    /// Each target, in the order given.
    pub fn arrivals(&self) -> impl Iterator<Item = Arrival> {
        self.walks.iter().flat_map(move |walk| {
            let from = if let [start] = *walk.starts { Some(start) } else { None };
            let arrival = move |(&to, &outcome)| Arrival {
                from,
                to,
                outcome,
                point: walk.to,
                of_pair: self.of_pairs,
            };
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

    pub(super) fn explain(&self) -> Option<Explanation> {
        let starts = self.walks.first().filter(|_| !self.of_pairs)?.starts.to_vec();
        let terrain = self.map.terrain();
        let targets = Grid::from_cells(terrain.size(), self.arrivals().map(|arrival| arrival.to));
        // With one target the two are the same question, and `any` has a route to show.
        let ask = if self.arrivals().nth(1).is_none() { Question::any } else { Question::all };
        Some(Explanation::new(ask(terrain.clone(), starts, targets), Wording::PLAIN))
    }
}

impl fmt::Display for Arrival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(start) = self.from.filter(|_| self.of_pair) {
            write!(f, "{} to ", OneBased(start))?;
        }
        OneBased(self.to).fmt(f)?;
        if matches!(self.point, Point::Symbol(_)) { write!(f, " ({})", self.point) } else { Ok(()) }
    }
}

impl fmt::Display for ReachReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.arrivals().try_for_each(|arrival| match arrival.outcome {
            Ok(()) => writeln!(f, "yes {arrival}"),
            Err(obstacle) => writeln!(f, "no {arrival}: {obstacle}"),
        })?;
        self.explanation.iter().try_for_each(|explanation| explanation.fmt(f))
    }
}
