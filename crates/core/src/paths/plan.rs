//! The methods of search, where each applies, and the one function that chooses among them.

use std::cell::LazyCell;

use super::methods::best_first::Queue;
use super::methods::corridors::Corridors;
use super::methods::jump_point::JumpSearch;
use super::methods::{best_first, breadth_first, direct, fast_sweep, hadlock};
use super::metric::Metric;
use super::neighbours::Orientation;
use crate::solve::backend::Open;
use crate::solve::sample::Sample;
use crate::tuning::Tuning;
use crate::{Cell, Grid, Moves, Route, Solver, Terrain};

crate::named_enum! {
    /// A way to find a route or a field of distances. All give equally good routes, and the same field.
    /// They are tried in this order.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Method {
        /// A walk on which each step closes the gap. It gives up where no such step is free.
        Direct = "direct",
        /// A* for two cells that are close together. It soon gives up.
        Nearby = "nearby",
        /// Dijkstra's search from junction to junction, where the ways are one cell wide.
        Corridors = "corridors",
        /// Vector sweeps over tiles, where there is room. It gives up on long or winding ways.
        Sweeps = "sweeps",
        /// Hadlock's search on tiles, for four moves.
        Detours = "detours",
        /// Jump point search, for diagonal moves.
        Jumps = "jumps",
        /// One step at a time, where all steps cost the same.
        BreadthFirst = "breadth-first",
        /// A* or Dijkstra's search, which does every job.
        BestFirst = "best-first",
    }
}

/// Why a [`Method`] gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declined {
    /// It is not for such a job, or such rules.
    DoesNotApply,
    /// It came to one of its limits.
    GaveUp,
}

#[derive(Clone, Copy)]
pub(super) enum Job<'a> {
    Route { from: Cell, to: Cell },
    RouteToAny { starts: &'a [Cell], targets: &'a Grid },
    Field,
}

/// Whether a [`Router`](crate::Router) asks. That knows there is a route, and keeps the tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Asker {
    Terrain,
    Router,
}

/// What one search makes that a later one can use.
pub(super) struct Tables {
    pub asker: Asker,
    pub jumps: Option<JumpSearch>,
    queue: Queue,
}

impl Tables {
    pub(super) fn new(asker: Asker) -> Self {
        Self { asker, jumps: None, queue: Queue::new() }
    }
}

/// The methods to try in turn, until one does not give up.
fn choose<'a>(terrain: &'a Terrain, job: Job<'a>, asker: Asker) -> impl Iterator<Item = Method> {
    let sample = LazyCell::new(|| Sample::of(Open::Bits(terrain.safe())));
    let suits = move |method: &Method| match (method, job) {
        (Method::Nearby, Job::Route { from, to }) => {
            let apart = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) as u64;
            // On a small map, the other methods have little to set up or to scan.
            apart.saturating_mul(apart) <= patience(terrain, asker).min(terrain.size().area() / 128)
        }
        (Method::Corridors, _) => sample.is_corridors(),
        (Method::Sweeps, _) => terrain.costs().is_some() || sample.is_roomy(),
        _ => true,
    };
    Method::ALL.iter().copied().filter(move |method| method.applies(terrain, job)).filter(suits)
}

/// How many cells are worth a visit before a search that first takes a pass over the whole map.
fn patience(terrain: &Terrain, asker: Asker) -> u64 {
    let set_up = if asker == Asker::Router { 0 } else { terrain.size().area() / 256 };
    Tuning::current().limits.patience + set_up
}

/// A best route, by the chosen method.
pub(super) fn route(terrain: &Terrain, job: Job, tables: &mut Tables) -> Option<Route> {
    for method in choose(terrain, job, tables.asker) {
        // These would take far longer than a solver to say no.
        if let (Method::Jumps | Method::BestFirst, Job::Route { from, to }) = (method, job)
            && tables.asker == Asker::Terrain
            && !terrain.reaches(from, to, Solver::Auto)
        {
            return None;
        }
        if let Ok(route) = method.route(terrain, job, tables) {
            return route;
        }
    }
    unreachable!("a best-first search never gives up on a route")
}

/// Writes a field, by the chosen method.
pub(super) fn field(terrain: &Terrain, starts: &[Cell], out: &mut [u32]) -> Result<(), Declined> {
    let mut methods = choose(terrain, Job::Field, Asker::Terrain);
    let is_written = methods.any(|method| method.field(terrain, starts, out).is_ok());
    if is_written { Ok(()) } else { Err(Declined::GaveUp) }
}

impl Method {
    pub(super) fn applies(self, terrain: &Terrain, job: Job) -> bool {
        let (moves, is_level) = (terrain.moves(), terrain.costs().is_none());
        let is_simple = moves == Moves::Four && terrain.hazards().is_none();
        let is_safe = |cell| terrain.safe().contains(cell);
        match (self, job) {
            (Self::BestFirst, _) | (Self::Direct | Self::Nearby, Job::Route { .. }) => true,
            (Self::Corridors, Job::Route { .. } | Job::Field) => {
                is_simple && terrain.has_whole_totals()
            }
            (Self::Sweeps, Job::Field) => is_simple,
            (Self::Detours, Job::Route { from, to }) => {
                moves == Moves::Four && is_level && is_safe(from) && is_safe(to)
            }
            (Self::Jumps, Job::Route { from, to }) => {
                moves != Moves::Four && is_level && is_safe(from) && is_safe(to)
            }
            (Self::BreadthFirst, Job::Field) => moves != Moves::Octile && is_level,
            (Self::BreadthFirst, _) => moves == Moves::Four && is_level,
            _ => false,
        }
    }

    pub(super) fn route(
        self,
        terrain: &Terrain,
        job: Job,
        tables: &mut Tables,
    ) -> Result<Option<Route>, Declined> {
        Ok(match (self, job) {
            (_, Job::Route { from, to })
                if !terrain.open().contains(from) || !terrain.open().contains(to) =>
            {
                None
            }
            (Self::Direct, Job::Route { from, to }) => Some(direct::route(terrain, from, to)?),
            (Self::Nearby, Job::Route { from, to }) => best_first::route(
                terrain,
                from,
                to,
                patience(terrain, tables.asker),
                &mut tables.queue,
            )?,
            (Self::Corridors, Job::Route { from, to }) => Corridors::new(terrain).route(from, to),
            (Self::Detours, Job::Route { from, to }) => hadlock::route(terrain.safe(), from, to),
            (Self::Jumps, Job::Route { from, to }) => {
                let make = || JumpSearch::new(terrain.safe(), Metric::of(terrain));
                tables.jumps.get_or_insert_with(make).route(from, to)
            }
            (Self::BreadthFirst, Job::Route { from, to }) => {
                breadth_first::route(terrain, &[from], &Grid::from_cells(terrain.size(), [to]))
            }
            (Self::BreadthFirst, Job::RouteToAny { starts, targets }) => {
                breadth_first::route(terrain, starts, targets)
            }
            (Self::BestFirst, Job::Route { from, to }) => {
                best_first::route(terrain, from, to, u64::MAX, &mut tables.queue)?
            }
            (Self::BestFirst, Job::RouteToAny { starts, targets }) => {
                best_first::route_to_any(terrain, starts, targets)
            }
            _ => return Err(Declined::DoesNotApply),
        })
    }

    pub(super) fn field(
        self,
        terrain: &Terrain,
        starts: &[Cell],
        out: &mut [u32],
    ) -> Result<(), Declined> {
        match self {
            Self::Corridors => {
                Corridors::new(terrain).search(terrain.open_among(starts), None, out)
            }
            Self::Sweeps => fast_sweep::write_distances(terrain, starts, out)?,
            Self::BreadthFirst => breadth_first::write_distances(terrain, starts, out),
            Self::BestFirst => {
                best_first::range(terrain, starts, Orientation::Forward, None)
                    .write(Metric::of(terrain), out)?;
            }
            Self::Direct | Self::Nearby | Self::Detours | Self::Jumps => {
                return Err(Declined::DoesNotApply);
            }
        }
        Ok(())
    }
}

impl Terrain {
    /// Whether every total is a whole number that fits in 32 bits.
    pub(super) fn has_whole_totals(&self) -> bool {
        let most = |costs: &[u8]| costs.iter().fold(1, |most, &cost| cost.max(most));
        let limit = u64::from(Tuning::current().limits.whole_total);
        let fits = |cost: u8| (self.size().area() + 1) * u64::from(cost) <= limit;
        let all_fit = match self.costs() {
            Some(costs) => fits(u8::MAX) || fits(most(costs)),
            None => fits(1),
        };
        all_fit && self.moves() != Moves::Octile
    }
}
