//! The methods of search: the trait that each implements, and the list of them.

pub(super) mod best_first;
pub(crate) mod breadth_first;
mod canonical;
mod corridors;
mod dial;
mod direct;
mod fast_sweep;
mod hadlock;
mod jump_point;

use super::distance_table::DistanceTable;
use super::landmarks::Landmarks;
use crate::grid::window::Window;
use crate::solve::sample::Sample;
use crate::tuning::Tuning;
use crate::{Cell, Grid, Route, Solver, Terrain};

crate::named_enum! {
    /// A way to find a route or a field of distances. All give equally good routes, and the same
    /// field. They are tried in this order.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Method {
        /// Steps straight towards the goal, with no search. It gives up where no such step is free.
        Direct = "direct",
        /// Dijkstra's search from junction to junction, where the ways are one cell wide.
        Corridors = "corridors",
        /// Fast sweeping on tiles, where there is room. It gives up on long or winding ways.
        FastSweep = "fast-sweep",
        /// Hadlock's search on tiles, for four moves.
        Hadlock = "hadlock",
        /// Jump point search, for diagonal moves.
        JumpPoint = "jump-point",
        /// Canonical Dijkstra, for octile distances with uniform costs.
        Canonical = "canonical",
        /// Breadth-first search, where all steps cost the same.
        BreadthFirst = "breadth-first",
        /// Dial's algorithm, for distances with costs and four or eight moves.
        Dial = "dial",
        /// A* or Dijkstra's search, which does every job.
        BestFirst = "best-first",
    }
}

/// One of each method. Some build tables on their first search, and use them again in later ones.
#[derive(Default)]
pub(super) struct Algorithms {
    direct: direct::Direct,
    corridors: corridors::Corridors,
    fast_sweep: fast_sweep::FastSweep,
    hadlock: hadlock::Hadlock,
    jump_point: jump_point::JumpPoint,
    canonical: canonical::Canonical,
    breadth_first: breadth_first::BreadthFirst,
    dial: dial::Dial,
    best_first: best_first::BestFirst,
}

impl Algorithms {
    #[inline(always)]
    pub(super) fn get(&mut self, method: Method) -> &mut dyn Algorithm {
        match method {
            Method::Direct => &mut self.direct,
            Method::Corridors => &mut self.corridors,
            Method::FastSweep => &mut self.fast_sweep,
            Method::Hadlock => &mut self.hadlock,
            Method::JumpPoint => &mut self.jump_point,
            Method::Canonical => &mut self.canonical,
            Method::BreadthFirst => &mut self.breadth_first,
            Method::Dial => &mut self.dial,
            Method::BestFirst => &mut self.best_first,
        }
    }
}

/// A method of search. It implements the jobs that it can do, and declines the others.
pub(super) trait Algorithm {
    /// Whether it is likely to be quick on this map. An answer is right either way.
    fn suits(&self, _: &Terrain) -> bool {
        true
    }

    /// A brief try at a route, which sets up nothing for the whole map and soon gives up.
    fn quick_route(&mut self, _: &Query) -> Attempt<Option<Route>> {
        Err(Declined::DoesNotApply)
    }

    /// A best route between two cells, if there is one.
    fn route(&mut self, _: &Query) -> Attempt<Option<Route>> {
        Err(Declined::DoesNotApply)
    }

    /// A best route from any of the starts to any of the goals, if there is one.
    fn route_to_any(&self, _: &Terrain, _starts: &[Cell], _goals: &Grid) -> Attempt<Option<Route>> {
        Err(Declined::DoesNotApply)
    }

    /// The exact distance from the starts to every cell, in 64 bits.
    fn distance_table(&self, _: &Terrain, _starts: &[Cell]) -> Attempt<DistanceTable> {
        Err(Declined::DoesNotApply)
    }

    /// Writes the distance from the starts to every cell, rounded to a whole number.
    fn write_distances(&self, terrain: &Terrain, starts: &[Cell], out: &mut [u32]) -> Attempt<()> {
        self.distance_table(terrain, starts)?.write_rounded(out)
    }

    /// Brings any tables up to date, after the cells of the window have changed.
    fn update(&mut self, _: &Terrain, _: Window) {}
}

pub(super) type Attempt<T> = Result<T, Declined>;

/// Why a [`Method`] gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declined {
    /// The method cannot do this job, or cannot handle the terrain's rules.
    DoesNotApply,
    /// The method reached one of its limits, such as its budget.
    GaveUp,
}

/// Declines a job unless the method applies to it.
const fn only_if(applies: bool) -> Attempt<()> {
    if applies { Ok(()) } else { Err(Declined::DoesNotApply) }
}

/// A request for a route between two open cells.
#[derive(Clone, Copy)]
pub(super) struct Query<'a> {
    pub terrain: &'a Terrain,
    pub from: Cell,
    pub to: Cell,
    /// How many cells a quick try may visit.
    pub budget: u64,
    /// Whether the asker already knows that there is a route.
    pub is_known_to_exist: bool,
    pub landmarks: Option<&'a Landmarks>,
}

impl<'a> Query<'a> {
    /// A one-off query, with no tables to reuse. Building them takes a pass over the whole map, so
    /// the larger the map, the larger the budget for a quick try that may avoid it.
    pub(super) fn new(terrain: &'a Terrain, from: Cell, to: Cell) -> Self {
        let budget = Tuning::current().limits.budget + terrain.size().area() / 256;
        Self { terrain, from, to, budget, is_known_to_exist: false, landmarks: None }
    }

    /// Whether there is a route. A solver says no far sooner than most searches for a route do.
    fn has_route(&self) -> bool {
        self.is_known_to_exist || self.terrain.reaches(self.from, self.to, Solver::Auto)
    }

    /// Whether every step costs the same, and the route needs only safe cells. The search can then
    /// ignore the hazards.
    fn is_uniform_and_safe(&self) -> bool {
        let safe = self.terrain.safe();
        self.terrain.step_costs().is_none() && safe.contains(self.from) && safe.contains(self.to)
    }
}

/// A look at a few places of the map, to judge what suits it.
fn sample(terrain: &Terrain) -> Sample {
    Sample::of(crate::solve::backend::Open::Bits(terrain.safe()))
}
