//! The list of solvers, and the choice between them.

use crate::Grid;
use crate::flood::{self, Flooding};
use crate::regions::Labelling;
use crate::sample::Sample;
use crate::search::{Backend, Goal, Search};

/// How to find what is reachable. All solvers give the same results, in time linear in the area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Chooses from a sample of the map.
    #[default]
    Auto,
    /// Floods towards the target and stops there. Best where there are many ways round.
    Flood,
    /// Labels every region of the map. Best in corridors, and for many targets.
    Regions,
}

crate::known_by_name!(Solver);

impl Solver {
    /// Every solver. What is listed here is offered, cross-checked, fuzzed and benchmarked.
    pub const ALL: &[Self] = &[Self::Auto, Self::Flood, Self::Regions];

    /// Its name, which `Display` and `FromStr` use too.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Flood => "flood",
            Self::Regions => "regions",
        }
    }

    pub(crate) fn backend(self) -> &'static dyn Backend {
        match self {
            Self::Auto => &Auto,
            Self::Flood => &Flooding,
            Self::Regions => &Labelling,
        }
    }
}

/// Floods first, since that may end early, but wanders for no longer than labelling would take.
///
/// In one-cell corridors a flood has to follow every bend, so there it goes on only while it
/// heads straight for its target.
struct Auto;

const CORRIDOR_BUDGET: u64 = 6;

impl Backend for Auto {
    fn meets(&self, search: Search, goal: Goal) -> bool {
        if matches!(goal, Goal::AllOf(targets) if targets.cells().nth(2).is_some()) {
            return Labelling.meets(search, goal);
        }
        let wandering = std::iter::once_with(|| {
            let sample = Sample::of(search.open);
            if sample.is_corridors() { 0 } else { sample.labelling_nanos() / flood::VISIT_NANOS }
        });
        let budget = &mut std::iter::once(CORRIDOR_BUDGET).chain(wandering);
        flood::meets_within(search, goal, budget).unwrap_or_else(|| Labelling.meets(search, goal))
    }

    fn reached(&self, search: Search) -> Grid {
        Labelling.reached(search)
    }
}
